// Whose turn it is, and what is asked.

import { classes, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { addressOfRoute } from "../core/router.js";
import { sideColour, unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { ruleMark } from "../ui/rules.js";
import { luckReport } from "./luck.js";

/**
 * @param {import("../game/presenter.js").Presenter} presenter
 * @param {import("./replay.js").Replay} replay
 */
export function turnBanner({ session, pending, view, past }, replay) {
  const { result, controls, you } = session.game;
  const offline = !session.connected && h("p", { class: "offline" }, t("game-offline"));
  if (past) return banner(view, null, false, t("game-replay"), null);
  if (!pending) {
    const winner = result?.winner ?? null;
    const ways = h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: addressOfRoute("") }, t("game-new-game")),
      button(t("game-replay"), () => replay.open()),
    );
    return h(
      "div",
      { class: "result" },
      banner(view, winner, true, resultText(view, winner, you.seats), result?.reason),
      ways,
      luckReport(session.game),
    );
  }
  const asked = [unbroken(pending.prompt), " ", ruleMark(pending.rule)];
  return [
    offline,
    banner(view, pending.seat, !!controls, headline(session.game, pending.seat), asked),
    isAway(session.game, pending.seat) &&
      h("p", { class: "aside" }, t("game-not-here", { side: view.sides[pending.seat].name })),
    !session.token && h("p", { class: "aside" }, t("game-watching")),
  ];
}

/**
 * @param {View} view
 * @param {string | null} side
 * @param {boolean} highlighted
 * @param {string} title
 * @param {Child} text
 */
function banner(view, side, highlighted, title, text) {
  const look = { class: classes({ turn: true, highlighted }), "data-colour": side && sideColour(view, side) };
  return h("div", look, h("h2", {}, title), text && h("p", {}, text));
}

/**
 * @param {Game} game
 * @param {string} seat
 */
function headline({ controls, you, bots, view }, seat) {
  const side = view.sides[seat].name;
  if (controls) return you.seats.length > 1 ? t("game-side-to-play", { side }) : t("common-your-turn");
  return seat in bots ? t("game-thinking", { side }) : t("common-waiting", { side });
}

/**
 * @param {View} view
 * @param {string | null} winner
 * @param {string[]} held
 */
function resultText(view, winner, held) {
  if (!winner) return t("common-draw");
  return `${held}` === winner ? t("game-you-won") : t("common-won", { side: view.sides[winner].name });
}

/**
 * @param {Game} game
 * @param {string} side
 */
export function isAway({ online, you }, side) {
  return !online.includes(side) && !you.seats.includes(side);
}
