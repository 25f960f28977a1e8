// Questions about the real table, and choices of several pieces.

import { h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { numberPad } from "./number-pad.js";

/** @typedef {import("../game/intent.js").Intent} Intent */

/**
 * @param {Intent} intent
 * @param {import("../game/decision.js").Decision} decision
 * @param {Question} question
 */
export function questionPad(intent, { depth }, question) {
  const answer = (/** @type {string[]} */ words) =>
    intent.give({ verb: "answer", args: { answer: words }, depth });
  if (question.kind === "number")
    return numberPad(t("controls-number"), question.low, question.high, (value) => answer([`${value}`]));
  if (question.kind === "choice") {
    const buttons = question.choices.map(({ value, label }) =>
      button(capitalise(label), () => answer([value]), { "data-answer": value }),
    );
    return h("div", { class: "choices" }, buttons);
  }
  const ticked = [...(intent.ticked ?? [])];
  return ticks(intent, ticked.length ? t("controls-confirm") : t("controls-none"), () =>
    answer(ticked.length ? ticked : ["none"]),
  );
}

/**
 * The chosen family's slot for several pieces.
 * @param {Intent} intent
 */
export function severalPiecesPad(intent) {
  const [{ verb, args, several, depth, heading }] = intent.matching;
  const ticked = [...(intent.ticked ?? [])];
  const filled = {
    ...Object.fromEntries(args.map(({ slot, value }) => [slot, value])),
    [`${several?.name}`]: ticked,
  };
  const send = () => intent.give({ verb, args: filled, depth });
  return ticks(intent, `${heading} (${ticked.length})`, send, several?.required && !ticked.length);
}

/**
 * @param {Intent} intent
 * @param {string} label
 * @param {() => unknown} send
 */
function ticks(intent, label, send, disabled = false) {
  const { view } = intent.session.game;
  const shown = [...new Set([...intent.candidates, ...(intent.ticked ?? [])])].filter(
    (id) => id in view.pieces,
  );
  const tick = (/** @type {string} */ id) =>
    button([icon("check"), pieceName(view, id)], () => intent.toggle(id), {
      class: "tick",
      "aria-pressed": !!intent.ticked?.has(id),
      "data-key": `tick ${id}`,
      "data-tick": id,
    });
  return [
    h("div", { class: "choices" }, shown.map(tick)),
    h(
      "div",
      { class: "choices" },
      button(label, send, {
        class: intent.ticked?.size ? "primary" : null,
        "data-key": "gathered",
        disabled,
      }),
    ),
  ];
}
