// The turning points, one at a time: on the board, in words, and as a place to play on from.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { currentRoute, replaceRoute } from "../core/router.js";
import { sitsAtTheTop } from "../game/join.js";
import { sideColour, unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { openPlayOn } from "./play-on.js";
import { PositionBoard } from "./position-board.js";

export class TurningPoints {
  #choices = h("div", { class: "point-choices" });
  #words = h("div", { class: "stack point-words", "aria-live": "polite" });
  #table = h("div", { class: "point-table" });

  /**
   * @param {Review.Findings} review
   * @param {import("../game/session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(review, session, signal) {
    this.review = review;
    this.session = session;
    const points = review.turning_points;
    const { table } = session.game.view;
    this.board =
      table && points[0] && new PositionBoard(table, sitsAtTheTop(session), session.glossary, signal);
    fill(this.#table, this.board?.element);
    const shown = h("div", { class: "point" }, this.board && this.#table, this.#words);
    this.element = h(
      "section",
      { class: "turning-points" },
      h("h2", {}, t("review-turning-points", { count: points.length })),
      points.length ? [this.#choices, shown] : h("p", {}, t("review-no-turning-point")),
    );
    if (points.length) this.#show(Math.min(history.state?.point ?? 0, points.length - 1));
  }

  /** @param {number} number */
  reveal(number) {
    this.#show(number);
    this.element.scrollIntoView({ block: "start" });
  }

  /** @param {number} chosen */
  #show(chosen) {
    const { review, session } = this;
    const point = review.turning_points[chosen];
    replaceRoute(currentRoute(), { ...history.state, point: chosen });
    const choices = review.turning_points.map(({ title, side, view }, number) =>
      button(
        [h("b", { "data-colour": sideColour(view, side) }, number + 1), unbroken(title)],
        () => this.#show(number),
        { "aria-pressed": number === chosen, "data-key": `point ${number}` },
      ),
    );
    fill(this.#choices, choices);
    this.board?.show(point);
    const playOn = () => openPlayOn(session, review.version, point);
    // Dice that fall at the end of a phase owe nothing to the “end” that came before them.
    const matters = point.better || point.played.pieces.length > 0 || point.log.length === 0;
    fill(
      this.#words,
      matters &&
        told("played", t("review-played-by", { side: point.view.sides[point.seat].name }), point.played.text),
      point.better && told("better", t("review-better"), point.better.text, point.reason),
      point.log.length > 0 &&
        h(
          "ul",
          { class: "point-log" },
          point.log.map((line) => h("li", {}, unbroken(line))),
        ),
      h("p", {}, unbroken(point.text)),
      button(t("review-play-on"), playOn, { class: "primary", "data-key": "play-on" }),
    );
  }
}

/**
 * @param {"played" | "better"} kind
 * @param {string} heading
 * @param {string} text
 */
function told(kind, heading, text, reason = "") {
  return h(
    "div",
    { class: "told", "data-told": kind },
    h("small", {}, heading),
    h("strong", {}, unbroken(text)),
    reason && h("p", {}, unbroken(reason)),
  );
}
