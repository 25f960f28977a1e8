// A roll in which natural 6s or 1s count: a tap for each count, rather than for each die.

import { numberPad } from "../controls/number-pad.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/**
 * @param {import("./answer-pad.js").AnswerPad} pad
 * @param {import("../game/decision.js").Decision} decision
 */
export function naturalsPad(pad, { pending, controls, depth }) {
  const send = (/** @type {Record<string, number>} */ args) => pad.intent.give({ verb: "roll", args, depth });
  const { counts } = pad.taps;
  const toCount = (/** @type {number} */ successes) =>
    naturalsToCount(pending, controls.roll?.watched ?? [], successes);
  const give = (/** @type {number} */ count) => {
    const [total, ...given] = [...counts, count];
    const all = toCount(total);
    if (given.length < all.filter(({ known }) => !known).length)
      return pad.tap({ counts: [total, ...given] });
    const naturals = all.map(({ slot, most, known }) => [slot, known ? most : given.shift()]);
    return send({ total, ...Object.fromEntries(naturals) });
  };
  if (counts.length) {
    const { slot, most } = toCount(counts[0]).filter(({ known }) => !known)[counts.length - 1];
    return numberPad(slot === "sixes" ? t("companion-sixes") : t("companion-ones"), 0, most, give);
  }
  const leave = button([icon("die"), t("controls-roll-for-me")], () => send({}), {
    class: "primary",
    "data-key": "roll",
  });
  return [
    numberPad(t("controls-successes"), 0, pending.dice ?? 0, give),
    h("div", { class: "choices" }, leave),
  ];
}

/**
 * The 6s are among the successes, and the 1s among the failures. `known` if they can only be all of those.
 * @param {Pending} pending
 * @param {number[]} watched
 * @param {number} successes
 * @returns {{slot: "sixes" | "ones", most: number, known: boolean}[]}
 */
function naturalsToCount({ dice, need }, watched, successes) {
  const failures = (dice ?? 0) - successes;
  return watched.map((face) =>
    face === 6
      ? { slot: "sixes", most: successes, known: !successes || need === 6 }
      : { slot: "ones", most: failures, known: !failures || need === 2 },
  );
}
