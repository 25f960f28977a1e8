// How the game ended: who won and why, the score, and what each side has left.

import { classes, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { addressOfRoute, navigate } from "../core/router.js";
import { sideColour, unbroken } from "../game/names.js";
import { hidesFigures, ownSide } from "../game/roles.js";
import { openMaster } from "../game-master/tools.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { luckReport } from "./luck.js";

/**
 * @param {Game} game
 * @param {import("./replay.js").Replay} replay
 */
export function resultCard(game, replay) {
  const { view, result } = game;
  const winner = result?.winner ?? null;
  return h(
    "div",
    { class: "result" },
    h(
      "div",
      { class: "turn highlighted", "data-colour": winner && sideColour(view, winner) },
      h("h2", {}, winner && icon("trophy"), verdict(view, winner, ownSide(game))),
      h("p", {}, unbroken(result?.reason ?? "")),
    ),
    h(
      "ul",
      { class: "final-scores" },
      Object.keys(view.sides).map((side) => finalScore(view, side, side === winner)),
    ),
    h(
      "div",
      { class: "row" },
      game.you.master &&
        button(t("master-next"), () => openMaster(replay.presenter.session), { class: "primary" }),
      !game.master && h("a", { class: "button primary", href: addressOfRoute("") }, t("game-new-game")),
      button([icon("replay"), t("game-replay")], () => replay.open()),
      reviewButton(replay.presenter.session),
    ),
    luckReport(game),
  );
}

/** @param {import("../game/session.js").Session} session */
function reviewButton({ id, token, game }) {
  if (game.view.table?.measured === false || hidesFigures(game)) return null;
  const open = (/** @type {MouseEvent} */ { detail }) => detail < 2 && navigate(`review/${id}`, { token });
  return button([icon("graph"), t("review-title")], open, { "data-key": "open-review" });
}

/**
 * @param {View} view
 * @param {string | null} winner
 * @param {string | null} own
 */
function verdict(view, winner, own) {
  if (!winner) return t("common-draw");
  return own === winner ? t("game-you-won") : t("common-won", { side: view.sides[winner].name });
}

/**
 * @param {View} view
 * @param {string} side
 * @param {boolean} won
 */
function finalScore(view, side, won) {
  const pieces = Object.values(view.pieces).filter((piece) => piece.side === side);
  const lost = pieces.filter(({ removed }) => removed).length;
  return h(
    "li",
    { class: classes({ won }), "data-colour": sideColour(view, side) },
    h("b", {}, view.sides[side].score),
    h("strong", {}, view.sides[side].name),
    h("small", {}, t("game-pieces-lost", { lost, count: pieces.length })),
  );
}
