// A side's chance at the start, what decisions and dice added to it, and what it came to.

import { classes, h, styled } from "../core/dom.js";
import { formatNumber, formatPercent, t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";

/**
 * @param {Review.Account} account
 * @param {View} view
 * @param {string} side
 */
export function accountTable({ start, changes, end }, view, side) {
  const rows = changes.flatMap((change) => [change, ...change.parts]);
  const most = Math.max(50, ...rows.map(({ amount }) => Math.abs(amount)));
  const changeRow = (/** @type {Review.Row} */ row) => {
    const bar = styled(h("i", { class: classes({ loss: row.amount < 0 }) }), {
      "--share": Math.abs(row.amount) / most,
    });
    const amount = `${row.amount > 0 ? "+" : ""}${formatNumber(row.amount)}`;
    return line(changes.includes(row) ? "change" : "part", row.label, bar, amount);
  };
  const total = (/** @type {Review.Row} */ row) =>
    line("total", row.label, null, formatPercent(row.amount / 100));
  return h(
    "figure",
    {},
    h(
      "table",
      { class: "account", "data-colour": sideColour(view, side) },
      h("tbody", {}, total(start), rows.map(changeRow), total(end)),
    ),
    h("figcaption", {}, t("review-account-caption")),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Child} bar
 * @param {string} amount
 */
function line(kind, label, bar, amount) {
  return h(
    "tr",
    { class: kind },
    h("th", { scope: "row" }, label),
    h("td", { class: "bar" }, bar),
    h("td", {}, amount),
  );
}
