// The story of the game, and its latest dice over the table.

import { openAbility } from "../cards/ability-dialog.js";
import { namedIn } from "../cards/lookup.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pieceName, sideColour, unbroken } from "../game/names.js";
import { iconButton } from "../ui/buttons.js";
import { diceOf } from "../ui/dice.js";
import { ruleMark } from "../ui/rules.js";

const LATEST_ROLLS = 3;
const NEAR_THE_END = 60;

export class Log {
  entries = h("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": t("game-log"),
    "data-empty": t("game-empty-log"),
  });
  element = h("section", { class: "log-panel" }, h("h2", {}, t("game-log")), this.entries);
  latest = h("div", { class: "latest-rolls", "aria-hidden": true });
  /** @type {LogEntry[] | null} */
  #shown = null;
  /** Whether the reader is at the end, and so wants to stay there. */
  #following = true;
  #scrolled = 0;

  /** @param {import("../game/presenter.js").Presenter} presenter */
  constructor(presenter) {
    this.presenter = presenter;
    this.entries.addEventListener("keydown", (event) => this.#step(event));
    this.entries.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.entries;
      const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      if (atEnd || scrollTop < this.#scrolled) this.#following = atEnd;
      this.#scrolled = scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(this.entries);
  }

  #follow() {
    if (this.#following) this.entries.scrollTo(0, this.entries.scrollHeight);
  }

  show() {
    const { entries } = this;
    const { log } = this.presenter;
    const before = this.#shown;
    const differs = (before ?? []).findIndex((entry, index) => entry !== log[index]);
    const kept = differs < 0 ? (before?.length ?? 0) : differs;

    while (entries.children.length > kept) entries.lastChild?.remove();
    entries.append(...log.slice(kept).map((entry) => this.#line(entry)));
    requestAnimationFrame(() => this.#follow());
    const rolls = before ? log.slice(kept).filter(({ args }) => args.faces?.length) : [];
    if (rolls.length || differs >= 0)
      fill(
        this.latest,
        rolls.slice(-LATEST_ROLLS).map((entry) => this.#roll(entry)),
      );
    this.#shown = log;
  }

  /** @param {LogEntry} entry */
  #line(entry) {
    if (entry.key === "round-begins") return h("p", { class: "round" }, entry.text);
    const text = h("span", { class: "grow" }, entryContent(entry));
    const mark = this.#cardMark(entry) ?? ruleMark(entry.rule, { tabindex: -1 });
    return h("p", { "data-colour": this.#colour(entry) }, text, mark);
  }

  /** @param {LogEntry} entry One that names a card or an ability leads to it, rather than to a rule. */
  #cardMark(entry) {
    const { owner, id } = namedIn(this.presenter.view, entry) ?? {};
    if (!owner || !id) return null;
    const look = { class: "rule-mark", tabindex: -1 };
    return iconButton("cards", t("cards-open"), () => openAbility(this.presenter, owner, id), look);
  }

  /** @param {LogEntry} entry */
  #roll(entry) {
    const { view, glossary } = this.presenter;
    const { piece = "", side = "", purpose, ability } = entry.args;
    const abilities = [...Object.values(view.pieces), ...Object.values(view.sides)].flatMap(
      (it) => it.abilities,
    );
    const caption = [
      piece in view.pieces ? pieceName(view, piece) : view.sides[side]?.name,
      abilities.find(({ id }) => id === ability)?.name ?? (purpose && glossary.word(purpose)),
    ];
    return h(
      "div",
      { "data-colour": this.#colour(entry) },
      h("small", {}, caption.filter(Boolean).join(" · ")),
      diceOf(entry),
    );
  }

  /** @param {LogEntry} entry */
  #colour({ args }) {
    const { view } = this.presenter;
    const side = view.pieces[args.piece ?? ""]?.side ?? args.side;
    return side && side in view.sides && sideColour(view, side);
  }

  /**
   * The log is one stop for the Tab key, and the arrows go through its rules.
   * @param {KeyboardEvent} event
   */
  #step(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const marks = [...this.entries.querySelectorAll("button")];
    const at = marks.findIndex((mark) => mark.matches(":focus"));
    marks[at < 0 ? marks.length - 1 : at + step]?.focus();
  }
}

/**
 * An entry's text, with its faces as dice.
 * @param {LogEntry} entry
 */
function entryContent(entry) {
  const { faces = [] } = entry.args;
  const text = unbroken(entry.text);
  const written = faces.length > 1 ? text.lastIndexOf(faces.join(" ")) : -1;
  if (written < 0) return [text, " ", diceOf(entry)];
  return [text.slice(0, written), diceOf(entry), text.slice(written + faces.join(" ").length)];
}
