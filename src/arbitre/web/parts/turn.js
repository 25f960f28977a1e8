// Whose turn it is, and what is asked.

import { classes, h } from "../core/dom.js";
import { colourOf, plainly } from "../game/terms.js";
import { t as common } from "../text/common.js";
import { t } from "../text/game.js";
import { button } from "../ui/buttons.js";
import { ruleMark } from "../ui/rules.js";
import { luckReport } from "./luck.js";

/**
 * @param {import("../game/presenter.js").Presenter} presenter
 * @param {import("./replay.js").Replay} replay
 */
export function turnBanner({ session, pending, view, past }, replay) {
  const { result, controls, you } = session.game;
  const offline = !session.connected && h("p", { class: "offline" }, t("offline"));
  if (past) return banner(view, null, false, t("replay"), null);
  if (!pending) {
    const winner = result?.winner ?? null;
    const ways = h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "/" }, t("newGame")),
      button(t("replay"), () => replay.open()),
    );
    return h(
      "div",
      { class: "result" },
      banner(view, winner, true, verdict(view, winner, you.seats), t("over")),
      ways,
      luckReport(session.game),
    );
  }
  const asked = [plainly(view, pending.prompt), " ", ruleMark(pending.rule)];
  return [
    offline,
    banner(view, pending.seat, !!controls, headline(session.game, pending.seat), asked),
    isAway(session.game, pending.seat) &&
      h("p", { class: "aside" }, t("notHere", { side: view.sides[pending.seat].name })),
    !session.token && h("p", { class: "aside" }, t("watching")),
  ];
}

/**
 * @param {View} view
 * @param {string | null} side
 * @param {boolean} loud
 * @param {string} title
 * @param {Child} text
 */
function banner(view, side, loud, title, text) {
  const look = { class: classes({ turn: true, loud }), "data-colour": side && colourOf(view, side) };
  return h("div", look, h("h2", {}, title), text && h("p", {}, text));
}

/**
 * @param {Game} game
 * @param {string} seat
 */
function headline({ controls, you, bots, view }, seat) {
  const side = view.sides[seat].name;
  if (controls) return you.seats.length > 1 ? t("sideToPlay", { side }) : common("yourTurn");
  return seat in bots ? t("thinking", { side }) : common("waiting", { side });
}

/**
 * @param {View} view
 * @param {string | null} winner
 * @param {string[]} held
 */
function verdict(view, winner, held) {
  if (!winner) return common("draw");
  return `${held}` === winner ? t("youWon") : common("won", { side: view.sides[winner].name });
}

/**
 * @param {Game} game
 * @param {string} side
 */
export function isAway({ online, you }, side) {
  return !online.includes(side) && !you.seats.includes(side);
}
