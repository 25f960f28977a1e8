// The games that this browser has a seat in.

import { classes, h } from "../core/dom.js";
import { capitalise, language, t } from "../core/i18n.js";
import { addressOfRoute, refresh } from "../core/router.js";
import { forgetSeat, heldSeats, seatRoute } from "../core/seats.js";
import { request } from "../host.js";
import { iconButton } from "../ui/buttons.js";
import { askToConfirm } from "../ui/dialog.js";

/** @param {Ruleset[]} rulesets */
export async function gamesInProgress(rulesets) {
  const held = heldSeats();
  /** @type {Summary[]} */
  const games = held.length
    ? await request("games", { query: { ids: held.map(({ game }) => game).join(",") } })
    : [];
  const rows = held.flatMap((seat) =>
    games.filter(({ id }) => id === seat.game).map((game) => row(seat, game, rulesets)),
  );
  return (
    rows.length > 0 && h("section", {}, h("h2", {}, t("home-your-games")), h("ul", { class: "games" }, rows))
  );
}

/**
 * @param {import("../core/seats.js").Seat} seat
 * @param {Summary} game
 * @param {Ruleset[]} rulesets
 */
function row(seat, game, rulesets) {
  const yours = !game.result && !!seat.sides?.includes(game.awaited ?? "");
  const { round, rounds } = game;
  const details = [
    rulesets.find(({ id }) => id === game.ruleset)?.name,
    round ? t("common-round", { word: capitalise(game.round_word), round, rounds }) : t("common-setup"),
    new Date(1000 * game.updated).toLocaleDateString(language(), { day: "numeric", month: "short" }),
  ];
  const title = t("home-forget", { name: game.name });
  const drop = async () => {
    if (!(await askToConfirm({ title, text: t("home-forget-text"), yes: t("home-forget-yes") }))) return;
    forgetSeat(seat.token);
    refresh();
  };
  return h(
    "li",
    {},
    h(
      "a",
      { href: addressOfRoute(seatRoute(seat)) },
      h("span", { class: "grow" }, h("strong", {}, game.name), h("small", {}, details.join(" · "))),
      h(
        "span",
        { class: classes({ chip: true, strong: yours }) },
        yours ? t("common-your-turn") : gameStatus(game),
      ),
    ),
    iconButton("close", title, drop),
  );
}

/** @param {Summary} game */
function gameStatus({ result, awaited, sides }) {
  const side = sides.find(({ id }) => id === (result ? result.winner : awaited))?.name;
  if (!side) return t("common-draw");
  return result ? t("common-won", { side }) : t("common-waiting", { side });
}
