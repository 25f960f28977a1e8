// A unit's sizes and options, each as the control that its limits call for.

import { costText } from "../armies/prices.js";
import { classes, h, styled } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @typedef {(path: string[], count: (option: ListOption) => number) => unknown} Choose */

/**
 * @param {ListOption[]} options
 * @param {Choose} choose
 */
export function optionRows(options, choose) {
  return options.map((option, rank) => {
    const { path, group } = option;
    const sibling = options.slice(0, rank).findLast((other) => other.path.length <= path.length);
    const opensGroup = group && !(sibling?.path.length === path.length && sibling.group?.name === group.name);
    const heading = opensGroup && h("p", { class: "option-group" }, group.name, " ", boundsNote(group));
    return styled(h("li", {}, heading, control(option, choose)), { "--depth": path.length - 1 });
  });
}

/**
 * What was chosen, in one line.
 * @param {ListOption[]} options
 */
export function optionSummary(options) {
  const parts = options.filter((it) => it.number > 0 && (!isFixed(it) || isPart(it) || it.number > 1));
  return parts.map((it) => (it.number > 1 || isPart(it) ? `${it.number}\u00a0×\u00a0${it.name}` : it.name));
}

/** @param {ListOption} option */
function isFixed({ least, most, number }) {
  return least === most && most === number;
}

/** @param {ListOption} option Companies or models, and not what they carry. */
function isPart({ kind }) {
  return kind !== "upgrade";
}

/**
 * @param {ListOption} option
 * @param {Choose} choose
 */
function control(option, choose) {
  const { name, number, most, each, path, group } = option;
  const price = each !== 0 && h("span", { class: "cost" }, costText(each));
  if (isFixed(option)) {
    const label = h("span", { class: "grow" }, number > 1 && `${number} × `, name);
    return h("div", { class: "option fixed" }, label, price);
  }
  if (number > 1 || (most ?? (isPart(option) ? 2 : 1)) > 1) return stepper(option, choose);
  const radio = group?.most === 1;
  const staysOn = radio && group.least > 0;
  const mark = h("span", { class: classes({ mark: true, round: radio }) }, number > 0 && icon("check"));
  return button(
    [mark, h("span", { class: "grow" }, name), price],
    () => choose(path, () => (number && !staysOn ? 0 : 1)),
    { class: "flat option", "aria-pressed": number > 0, "data-key": `option ${path}` },
  );
}

/**
 * It goes past a limit, which then warns.
 * @param {ListOption} option
 * @param {Choose} choose
 */
function stepper(option, choose) {
  const { name, number, each, path } = option;
  const step = (/** @type {number} */ by) => () => choose(path, (now) => Math.max(now.number + by, 0));
  const price = each !== 0 && t("builder-each", { price: costText(each) });
  const facts = [price, boundsText(option)].filter(Boolean).join(" · ");
  return h(
    "div",
    { class: "option" },
    h("span", { class: "grow" }, name, h("small", {}, facts)),
    h(
      "span",
      { class: "counter", "data-repeats": true },
      iconButton("minus", t("armies-fewer", { name }), step(-1), {
        "aria-disabled": number === 0,
        "data-key": `fewer ${path}`,
      }),
      h("b", {}, number),
      iconButton("plus", t("armies-more", { name }), step(1), { "data-key": `more ${path}` }),
    ),
  );
}

/** @param {Bounds} bounds */
function boundsNote(bounds) {
  return h("small", {}, boundsText(bounds));
}

/** @param {Bounds} bounds */
function boundsText({ least, most }) {
  if (most === null) return least > 0 && t("builder-at-least", { least });
  if (least === most) return t("builder-exactly", { most });
  return least > 0 ? t("builder-between", { least, most }) : t("builder-at-most", { most });
}
