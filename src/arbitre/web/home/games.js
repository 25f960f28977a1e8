// The games that this browser has a seat in.

import { api } from "../core/api.js";
import { classes, h } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { addressOf, forget, seats } from "../core/seats.js";
import { t as common } from "../text/common.js";
import { t } from "../text/home.js";
import { iconButton } from "../ui/buttons.js";
import { confirmed } from "../ui/dialog.js";

/** @param {Ruleset[]} rulesets */
export async function gamesInProgress(rulesets) {
  const held = seats();
  /** @type {Summary[]} */
  const games = held.length
    ? await api("games", { query: { ids: held.map(({ game }) => game).join(",") } })
    : [];
  const rows = held.flatMap((seat) =>
    games.filter(({ id }) => id === seat.game).map((game) => row(seat, game, rulesets)),
  );
  return rows.length > 0 && h("section", {}, h("h2", {}, t("yourGames")), h("ul", { class: "games" }, rows));
}

/**
 * @param {import("../core/seats.js").Seat} seat
 * @param {Summary} game
 * @param {Ruleset[]} rulesets
 */
function row(seat, game, rulesets) {
  const yours = !game.result && !!seat.sides?.includes(game.awaited ?? "");
  const details = [
    rulesets.find(({ id }) => id === game.ruleset)?.name,
    game.round ? common("round", { round: game.round, rounds: game.rounds }) : common("setup"),
    new Date(1000 * game.updated).toLocaleDateString(language(), { day: "numeric", month: "short" }),
  ];
  const title = t("forget", { name: game.name });
  const drop = async () => {
    if (!(await confirmed({ title, text: t("forgetText"), yes: t("forgetYes") }))) return;
    forget(seat.token);
    refresh();
  };
  return h(
    "li",
    {},
    h(
      "a",
      { href: addressOf(seat) },
      h("span", { class: "grow" }, h("strong", {}, game.name), h("small", {}, details.join(" · "))),
      h(
        "span",
        { class: classes({ chip: true, strong: yours }) },
        yours ? common("yourTurn") : standing(game),
      ),
    ),
    iconButton("close", title, drop),
  );
}

/** @param {Summary} game */
function standing({ result, awaited, sides }) {
  const side = sides.find(({ id }) => id === (result ? result.winner : awaited))?.name;
  if (!side) return common("draw");
  return common(result ? "won" : "waiting", { side });
}
