// Questions about the real table. Those that bear on a roll stand above it, with their usual answer.

import { numberPad } from "../controls/numbers.js";
import { h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { nameOf, plainly } from "../game/terms.js";
import { t } from "../text/companion.js";
import { t as words } from "../text/controls.js";
import { button } from "../ui/buttons.js";
import { plaque } from "./armies.js";

/** @typedef {import("./pad.js").Pad} Pad */

const MOST_IN_LINE = 4;

/**
 * @param {Pad} pad
 * @param {Controls} controls
 */
export function questionPad(pad, { question, depth }) {
  if (!question) return null;
  if (question.kind === "number")
    return numberPad(words("number"), question.low, question.high, (value) =>
      answer(pad, depth, [`${value}`]),
    );
  if (question.kind === "choice")
    return h(
      "div",
      { class: "choices wide" },
      question.choices.map((choice) => answerButton(pad, depth, choice)),
    );
  const among = question.choices.map(({ value }) => value);
  return ticks(pad, among, words("confirm"), (ticked) =>
    answer(pad, depth, ticked.length ? ticked : ["none"]),
  );
}

/**
 * An order that names several pieces.
 * @param {Pad} pad
 */
export function gathering(pad) {
  const { intent } = pad;
  const [{ verb, args, several, depth, heading }] = intent.matching;
  const filled = Object.fromEntries(args.map(({ slot, value }) => [slot, value]));
  return ticks(pad, [...intent.candidates], heading, (ticked) =>
    intent.give({ verb, args: { ...filled, [`${several?.name}`]: ticked }, depth }),
  );
}

/**
 * @param {Pad} pad
 * @param {string[]} among
 * @param {string} label
 * @param {(ticked: string[]) => unknown} send
 */
function ticks(pad, among, label, send) {
  const { ticked } = pad.steps;
  const tick = (/** @type {string} */ id) =>
    pad.step({ ticked: ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id] });
  const plaques = among.map((id) =>
    plaque(pad.outlook, id, () => tick(id), {
      "aria-pressed": ticked.includes(id),
      "data-tick": id,
      "data-key": `tick ${id}`,
    }),
  );
  return [
    h("div", { class: "plaques" }, plaques),
    button(ticked.length ? `${label} (${ticked.length})` : t("none"), () => send(ticked), {
      class: "primary done",
      "data-key": "gathered",
    }),
  ];
}

/**
 * @param {Pad} pad
 * @param {import("../game/decision.js").Decision} decision
 */
export function assumptions(pad, { windows }) {
  const lines = windows.flatMap(({ pending, controls }) => {
    if (!controls.question) return [];
    const prompt = plainly(pad.outlook.view, pending.prompt);
    const answers = h("div", { class: "segments" }, segments(pad, controls));
    return h("div", { class: "assumed", role: "group", "aria-label": prompt }, h("p", {}, prompt), answers);
  });
  return lines.length > 0 && h("div", { class: "assumptions" }, lines);
}

/**
 * The usual answer, shown as given, then the others.
 * @param {Pad} pad
 * @param {Controls} controls
 */
function segments(pad, { question, depth }) {
  if (!question || question.kind === "number") return null;
  const pieces = question.kind === "pieces";
  const [usual, ...others] = pieces
    ? [{ value: "none", label: t("none") }, ...question.choices]
    : question.choices;
  const unfold = () => pad.step({ question: depth });
  return [
    answerButton(pad, depth, usual, true),
    others.length < (pieces ? 2 : MOST_IN_LINE)
      ? others.map((choice) => answerButton(pad, depth, choice, false))
      : button(t("other"), unfold, { "data-question": depth }),
  ];
}

/**
 * @param {Pad} pad
 * @param {number} depth
 * @param {Choice} choice
 * @param {boolean} [pressed]
 */
function answerButton(pad, depth, { value, label }, pressed) {
  const { view } = pad.outlook;
  return button(
    Object.hasOwn(view.pieces, value) ? nameOf(view, value) : capital(label),
    () => answer(pad, depth, [value]),
    {
      "aria-pressed": pressed,
      "data-answer": value,
    },
  );
}

/**
 * @param {Pad} pad
 * @param {number} depth
 * @param {string[]} said
 */
function answer({ intent }, depth, said) {
  return intent.give({ verb: "answer", args: { answer: said }, depth });
}
