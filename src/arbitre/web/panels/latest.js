// Under the table: what has just happened, in a line, and its dice.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sideOf } from "../game/actions.js";
import { pieceName, sideColour, unbroken } from "../game/names.js";
import { diceOf } from "../ui/dice.js";
import { lossMarks } from "./losses.js";

const LATEST_ROLLS = 3;

export class Latest {
  element = h("div", { class: "latest" });
  /** @type {WeakSet<LogEntry>} Dice tumble only once. */
  #thrown = new WeakSet();

  /** @param {import("../game/presenter.js").Presenter} presenter */
  constructor(presenter) {
    this.presenter = presenter;
  }

  show() {
    const { view } = this.presenter;
    const actions = this.#news();
    const main =
      actions.findLast(({ sentence, lines }) => sentence.args.target || lines.some(({ loss }) => loss)) ??
      actions.at(-1);
    this.element.dataset.colour = main?.side ? sideColour(view, main.side) : "";
    if (!main) return fill(this.element, h("p", { class: "sentence" }, t("game-empty-log")));
    const count = actions.length - 1;
    const more = count > 0 && h("small", { title: t("game-more", { count }) }, `+${count}`);
    const losses = lossMarks(
      view,
      actions.flatMap(({ lines }) => lines),
    );
    const rolls = main.rolls.slice(-LATEST_ROLLS).map((entry) => this.#roll(entry));
    fill(
      this.element,
      h("p", { class: "sentence" }, h("span", {}, unbroken(main.sentence.text)), more),
      losses,
      rolls.length > 0 && h("div", { class: "rolls", "aria-hidden": true }, rolls),
    );
  }

  /** All that the other side has done since the player last played, once it has been shown; else the last action. */
  #news() {
    const { actions, latestAction, session, pending } = this.presenter;
    const { seats } = session.game.you;
    const theirs = actions.filter(
      ({ end, side, isSeen }) => end > session.seen && isSeen && side !== seats[0],
    );
    const summed = seats.length === 1 && pending?.seat === seats[0];
    if (summed && theirs.length) return theirs;
    return latestAction ? [latestAction] : [];
  }

  /** @param {LogEntry} entry */
  #roll(entry) {
    const { view, glossary } = this.presenter;
    const { piece = "", purpose, ability } = entry.args;
    const side = sideOf(view, entry);
    const abilities = [...Object.values(view.pieces), ...Object.values(view.sides)].flatMap(
      (it) => it.abilities,
    );
    const caption = [
      piece in view.pieces ? pieceName(view, piece) : side && view.sides[side].name,
      abilities.find(({ id }) => id === ability)?.name ?? (purpose && glossary.word(purpose)),
    ];
    const look = {
      class: !this.#thrown.has(entry) && "fresh",
      "data-colour": side && sideColour(view, side),
    };
    this.#thrown.add(entry);
    return h("div", look, h("small", {}, caption.filter(Boolean).join(" · ")), diceOf(entry));
  }
}
