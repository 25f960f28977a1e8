// Questions about the real table. Those that bear on a roll or an order stand above it, with their usual answer.

import { numberPad } from "../controls/number-pad.js";
import { h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { pieceName, unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { pieceButton } from "./armies.js";

/** @typedef {import("./answer-pad.js").AnswerPad} AnswerPad */

const MOST_IN_LINE = 4;

/**
 * @param {AnswerPad} pad
 * @param {Controls} controls
 */
export function questionPad(pad, { question, depth }) {
  if (!question) return null;
  if (question.kind === "number")
    return numberPad(t("controls-number"), question.low, question.high, (value) =>
      answer(pad, depth, [`${value}`]),
    );
  if (question.kind === "choice")
    return h(
      "div",
      { class: "choices wide" },
      question.choices.map((choice) => answerButton(pad, depth, choice)),
    );
  const among = question.choices.map(({ value }) => value);
  return ticks(pad, among, t("controls-confirm"), (ticked) =>
    answer(pad, depth, ticked.length ? ticked : ["none"]),
  );
}

/**
 * An order that names several pieces.
 * @param {AnswerPad} pad
 */
export function severalPiecesPad(pad) {
  const { intent } = pad;
  const [{ verb, args, several, depth, heading }] = intent.matching;
  const filled = Object.fromEntries(args.map(({ slot, value }) => [slot, value]));
  return ticks(pad, [...intent.candidates], heading, (ticked) =>
    intent.give({ verb, args: { ...filled, [`${several?.name}`]: ticked }, depth }),
  );
}

/**
 * @param {AnswerPad} pad
 * @param {string[]} among
 * @param {string} label
 * @param {(ticked: string[]) => unknown} send
 */
function ticks(pad, among, label, send) {
  const { ticked } = pad.taps;
  const tick = (/** @type {string} */ id) =>
    pad.tap({ ticked: ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id] });
  const buttons = among.map((id) =>
    pieceButton(pad.presenter, id, () => tick(id), {
      "aria-pressed": ticked.includes(id),
      "data-tick": id,
      "data-key": `tick ${id}`,
    }),
  );
  return [
    h("div", { class: "piece-buttons" }, buttons),
    button(ticked.length ? `${label} (${ticked.length})` : t("companion-none"), () => send(ticked), {
      class: "primary confirm",
      "data-key": "gathered",
    }),
  ];
}

/**
 * @param {AnswerPad} pad
 * @param {import("../game/decision.js").Decision} decision
 */
export function assumptions(pad, { windows }) {
  const lines = windows.flatMap(({ pending, controls }) => {
    if (!controls.question) return [];
    const prompt = unbroken(pending.prompt);
    const answers = h("div", { class: "answer-row" }, answerRow(pad, controls));
    return h("div", { class: "assumed", role: "group", "aria-label": prompt }, h("p", {}, prompt), answers);
  });
  return lines.length > 0 && h("div", { class: "assumptions" }, lines);
}

/**
 * The usual answer, shown as given, then the others.
 * @param {AnswerPad} pad
 * @param {Controls} controls
 */
function answerRow(pad, { question, depth }) {
  if (!question || question.kind === "number") return null;
  const pieces = question.kind === "pieces";
  const [usual, ...others] = pieces
    ? [{ value: "none", label: t("companion-none") }, ...question.choices]
    : question.choices;
  const unfold = () => pad.tap({ question: depth });
  return [
    answerButton(pad, depth, usual, true),
    others.length < (pieces ? 2 : MOST_IN_LINE)
      ? others.map((choice) => answerButton(pad, depth, choice, false))
      : button(t("companion-other"), unfold, { "data-question": depth }),
  ];
}

/**
 * @param {AnswerPad} pad
 * @param {number} depth
 * @param {Choice} choice
 * @param {boolean} [pressed]
 */
function answerButton(pad, depth, { value, label }, pressed) {
  const { view } = pad.presenter;
  return button(
    Object.hasOwn(view.pieces, value) ? pieceName(view, value) : capitalise(label),
    () => answer(pad, depth, [value]),
    {
      "aria-pressed": pressed,
      "data-answer": value,
    },
  );
}

/**
 * @param {AnswerPad} pad
 * @param {number} depth
 * @param {string[]} said
 */
function answer({ intent }, depth, said) {
  return intent.give({ verb: "answer", args: { answer: said }, depth });
}
