// How much of an army the referee applies, rule by rule.

import { h } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";

/** @param {ReportedRule[]} rules */
export function appliedShare(rules) {
  const applied = rules.filter(({ status }) => status === "applied").length;
  const share = formatPercent(applied / rules.length);
  return t("armies-applied-share", { applied, count: rules.length, share });
}

/**
 * First those that the players must see to.
 * @param {ReportedRule[]} rules
 */
export function ruleList(rules) {
  const labels = {
    reminder: t("armies-rule-reminder"),
    partial: t("armies-rule-partial"),
    applied: t("armies-rule-applied"),
  };
  const rank = (/** @type {ReportedRule} */ { status }) => Object.keys(labels).indexOf(status);
  const items = rules
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ name, status, reading }) => {
      const mark = h("span", { class: status === "applied" ? "chip" : "chip state" }, labels[status]);
      const heading = h("div", { class: "row top" }, h("strong", { class: "grow" }, name), mark);
      return h("li", {}, heading, h("p", {}, reading));
    });
  return h("ul", { class: "rule-report" }, items);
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
