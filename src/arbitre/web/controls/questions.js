// Questions about the real table, and choices of several pieces.

import { h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { nameOf } from "../game/terms.js";
import { t } from "../text/controls.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { numberPad } from "./numbers.js";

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
    return numberPad(t("number"), question.low, question.high, (value) => answer([`${value}`]));
  if (question.kind === "choice") {
    const buttons = question.choices.map(({ value, label }) =>
      button(capital(label), () => answer([value]), { "data-answer": value }),
    );
    return h("div", { class: "choices" }, buttons);
  }
  const ticked = [...(intent.gathered ?? [])];
  return ticks(intent, ticked.length ? t("confirm") : t("none"), () =>
    answer(ticked.length ? ticked : ["none"]),
  );
}

/**
 * The chosen family's slot for several pieces.
 * @param {Intent} intent
 */
export function gathering(intent) {
  const [{ verb, args, several, depth, heading }] = intent.matching;
  const ticked = [...(intent.gathered ?? [])];
  const filled = {
    ...Object.fromEntries(args.map(({ slot, value }) => [slot, value])),
    [`${several?.name}`]: ticked,
  };
  return ticks(intent, `${heading} (${ticked.length})`, () => intent.give({ verb, args: filled, depth }));
}

/**
 * @param {Intent} intent
 * @param {string} label
 * @param {() => unknown} send
 */
function ticks(intent, label, send) {
  const { view } = intent.session.game;
  const shown = [...new Set([...intent.candidates, ...(intent.gathered ?? [])])].filter(
    (id) => id in view.pieces,
  );
  const tick = (/** @type {string} */ id) =>
    button([icon("check"), nameOf(view, id)], () => intent.toggle(id), {
      class: "tick",
      "aria-pressed": !!intent.gathered?.has(id),
      "data-key": `tick ${id}`,
      "data-tick": id,
    });
  return [
    h("div", { class: "choices" }, shown.map(tick)),
    h(
      "div",
      { class: "choices" },
      button(label, send, { class: intent.gathered?.size ? "primary" : null, "data-key": "gathered" }),
    ),
  ];
}
