// What the referee makes of a rule, kept up to date as it is typed.

import { fill, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { latestAnswer } from "../core/latest-answer.js";

/** @param {Reading} rule */
export function statusMark({ status }) {
  const words = { applied: t("rules-applied"), partial: t("game-partial"), reminder: t("game-reminder") };
  return h("span", { class: `ability-mark ${status}` }, words[status]);
}

/** @param {Reading} rule */
export function sentenceOf({ status, text, reading }) {
  return status === "reminder" && text ? capitalise(text) : reading;
}

/**
 * @param {() => Promise<Reading>} ask
 * @param {(rule: Reading) => void} [onread]
 */
export function liveReading(ask, onread) {
  const element = h("span", { class: "reading", "aria-live": "polite" });
  const asking = latestAnswer(ask, (rule, error) => {
    // A rule that has only just been begun is not yet wrong.
    const tone = error?.key === "form-ability-empty" ? "muted unfinished" : "refusal";
    fill(
      element,
      rule
        ? [statusMark(rule), " ", sentenceOf(rule)]
        : h("span", { class: tone }, capitalise(error?.message ?? "")),
    );
    if (rule) onread?.(rule);
  });
  return { element, ...asking };
}
