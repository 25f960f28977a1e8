// How much of an army the referee applies, rule by rule.

import { h } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { correctionButtons } from "../rules/corrections.js";

/** @type {Map<string, number>} A rule keeps its place when it is changed, so that no other slips under the finger. */
const firstRanks = new Map();

/** @param {ReportedRule[]} rules */
export function appliedShare(rules) {
  const applied = rules.filter(({ status }) => status === "applied").length;
  const share = formatPercent(applied / rules.length);
  return t("armies-applied-share", { applied, count: rules.length, share });
}

/**
 * First those that the players must see to.
 * @param {Imported["preview"]} preview
 * @param {() => unknown} reread For when the player has changed a rule.
 */
export function ruleList({ rules, ruleset }, reread) {
  const labels = {
    reminder: t("armies-rule-reminder"),
    partial: t("armies-rule-partial"),
    applied: t("armies-rule-applied"),
  };
  const rank = (/** @type {ReportedRule} */ { name, status }) => {
    if (!firstRanks.has(name)) firstRanks.set(name, Object.keys(labels).indexOf(status));
    return firstRanks.get(name) ?? 0;
  };
  const items = rules
    .toSorted((a, b) => rank(a) - rank(b))
    .map((rule) => {
      const { name, status, reading, own } = rule;
      const tag = own && h("span", { class: "chip" }, t("rules-yours"));
      const mark = h("span", { class: status === "applied" ? "chip" : "chip state" }, labels[status]);
      const heading = h("div", { class: "row top" }, h("strong", { class: "grow" }, name), tag, mark);
      return h("li", {}, heading, h("p", {}, reading), ruleset && correctionButtons(ruleset, rule, reread));
    });
  return (
    items.length > 0 && [
      h("p", { class: "muted" }, t("rules-report-help")),
      h("ul", { class: "rule-report" }, items),
    ]
  );
}

/**
 * @param {string[]} sentences
 * @param {boolean} open
 */
export function unreadList(sentences, open) {
  const items = sentences.map((sentence) => h("li", {}, sentence));
  const summary = h("summary", {}, t("armies-unread", { count: items.length }));
  return items.length > 0 && h("details", { class: "unread", open }, summary, h("ul", {}, items));
}
