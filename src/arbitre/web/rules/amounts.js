// An amount: numbers and dice are typed, and what it counts is chosen from a menu.

import { fill, focus, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { groupedSelect } from "./menus.js";

const WORD = /(?<![\w$.])[a-z][\w.-]*/g;

/**
 * @param {string} label
 * @param {FieldValue} value
 * @param {(value: number | string | undefined) => void} set
 * @param {Group[]} numbers What it may count.
 */
export function amountRow(label, value, set, numbers) {
  const row = h("div", { class: "amount" });
  /** Typed text and chosen words by turns, with text at both ends. */
  const parts = partsOf(`${value ?? ""}`, numbers);
  const changed = () => set(amountOf(parts));
  const box = (/** @type {number} */ place) => {
    const placeholder = parts.length === 1 ? "" : place === 0 ? "2 ×" : "+ 1";
    const name = place === 0 ? label : t("rules-after-count", { label });
    const element = h("input", { value: parts[place], placeholder, autocomplete: "off", "aria-label": name });
    element.addEventListener("input", () => {
      parts[place] = element.value;
      changed();
    });
    return element;
  };
  const count = (/** @type {number} */ place) =>
    groupedSelect(t("rules-count"), t("rules-no-count"), numbers, parts[place], (word) => {
      if (word) parts[place] = word;
      else parts.splice(place - 1, 3, parts[place - 1].replace(/[-+×*\s]+$/, "") + parts[place + 1]);
      redraw();
    });
  const more = () =>
    groupedSelect(t("rules-add-count"), t("rules-add-count"), numbers, "", (word) => {
      const last = parts.length - 1;
      if (last > 0 ? !/[-+×*]\s*$/.test(parts[last]) : /\w\s*$/.test(parts[last])) parts[last] += " + ";
      parts.push(word, "");
      redraw();
    });
  const draw = () => {
    row.classList.toggle("counted", parts.length > 1);
    fill(
      row,
      parts.map((_, place) => (place % 2 ? count(place) : box(place))),
      Object.assign(more(), { className: "adder" }),
    );
  };
  const redraw = () => {
    changed();
    draw();
    focus(row.querySelector("input"));
  };
  draw();
  return row;
}

/** @param {RuleField} slot */
export function amount({ form, label, value, set }) {
  const row = amountRow(label, value, set, form.army.numbers ?? []);
  return h("div", { class: "field whole" }, h("span", {}, label), row);
}

/**
 * An amount for any of some words, such as the figures to change.
 * @param {RuleField} slot
 */
export function amounts({ form, name, label, schema, value, set }) {
  const labels = Object.entries(schema.labels ?? {});
  // A bare number need not mean what a table would.
  if (typeof value === "number" || !labels.length) {
    const title = labels.length ? `${label} (${labels[0][1]})` : label;
    return form.field(name, { title, minimum: 0 }, { [name]: value }, set);
  }
  const record = { ...value };
  const inner = form.nested(() => set(Object.keys(record).length ? record : undefined));
  /** @type {[string, Schema][]} */
  const fields = labels.map(([word, title]) => [word, { title: capitalise(title), control: "amount" }]);
  const menu = inner.menu(fields, record, t("rules-choose"), fields.length === 1 ? [labels[0][0]] : []);
  return h("fieldset", { class: "whole" }, h("legend", {}, label), menu);
}

/**
 * @param {string} text
 * @param {Group[]} numbers
 */
function partsOf(text, numbers) {
  const parts = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!numbers.some(([, labels]) => Object.hasOwn(labels, word))) continue;
    parts.push(text.slice(done, index), word);
    done = index + word.length;
  }
  const typed = (/** @type {string} */ part) => part.trim().replaceAll("*", "×").replaceAll("/", "÷");
  return [...parts, text.slice(done)].map((part, place) => (place % 2 ? part : typed(part)));
}

/** @param {string[]} parts A number just before a count multiplies it, and one just after adds to it. */
function amountOf(parts) {
  const pieces = parts.map((part, place) => {
    if (place % 2) return part;
    const text = part
      .trim()
      .replace(/×|(?<=\d\s*)x$/g, "*")
      .replaceAll("÷", "/")
      .replaceAll("−", "-");
    const [follows, precedes] = [place > 0, place < parts.length - 1];
    const opened = follows && (text ? /^\w/.test(text) : precedes) ? `+ ${text}` : text;
    return precedes && /\w$/.test(opened) ? `${opened} *` : opened;
  });
  const text = pieces.filter(Boolean).join(" ").replace(/\s+/g, " ");
  return /^[+-]?\d{1,9}([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : text || undefined;
}
