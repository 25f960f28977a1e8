// Conditions: the game's words, comparisons of two amounts, and tables that combine them.

import { focus, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { iconButton } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { amountRow } from "./amounts.js";
import { groupedSelect, removableWord } from "./menus.js";

const SIGN = /(<=|>=|!=|<|>|=)/;
/** What each kind of table begins with, and the fields that it shows at once. */
const TABLES = {
  keyword: [{}, ["keyword"]],
  has: [{}, ["has"]],
  some: [{ some: "enemy" }, ["within"]],
  fallen: [{ fallen: "friend" }, []],
  of: [{ of: "other" }, ["all"]],
  any: [{}, ["any"]],
  not: [{}, ["not"]],
};

/** @param {RuleField} slot */
export function conditions({ form, label, value, set }) {
  /** @type {{condition: FieldValue, element: HTMLElement}[]} */
  let rows = [];
  const list = h("div", { class: "conditions" });
  const changed = () => set(rows.length ? rows.map(({ condition }) => condition) : undefined);
  const add = (/** @type {FieldValue} */ condition, /** @type {string[]} */ shown = []) => {
    const remove = () => {
      rows = rows.filter((other) => other !== row);
      row.element.remove();
      changed();
      focus(adder);
    };
    const replace = (/** @type {string} */ text) => {
      row.condition = text;
      changed();
    };
    const body =
      typeof condition === "object"
        ? requirementForm(form.nested(changed), condition, shown)
        : SIGN.test(condition) && comparison(form, condition, replace);
    const element = body
      ? h("div", { class: "condition" }, body, iconButton("close", t("rules-remove-condition"), remove))
      : removableWord(wordLabel(form, condition), remove);
    const row = { condition, element };
    rows.push(row);
    list.append(element);
    return element;
  };
  const kinds = {
    "=keyword": t("rules-if-keyword"),
    "=has": t("rules-if-has"),
    "=compare": t("rules-if-compare"),
    "=some": t("rules-if-some"),
    "=fallen": t("rules-if-fallen"),
    "=of": t("rules-if-of"),
    "=any": t("rules-if-any"),
    "=not": t("rules-if-not"),
  };
  /** @type {Group[]} */
  const groups = [
    [t("rules-if-kinds"), kinds],
    [t("rules-if-words"), form.army.conditions ?? {}],
  ];
  const adder = groupedSelect(t("armies-add-to", { list: label }), t("armies-add"), groups, "", (choice) => {
    adder.value = "";
    if (!choice || rows.some(({ condition }) => condition === choice)) return;
    const [table, shown] = /** @type {Fields} */ (TABLES)[choice.slice(1)] ?? [];
    const compared = `${Object.keys(form.army.numbers?.[0][1] ?? {})[0] ?? 1} >= 1`;
    const element =
      choice === "=compare" ? add(compared) : choice in kinds ? add({ ...table }, shown) : add(choice);
    changed();
    focus(element.querySelector("input, select"));
  });
  adder.className = "adder";
  for (const condition of [value ?? []].flat()) add(condition);
  return h("fieldset", { class: "whole" }, h("legend", {}, label), list, adder);
}

/**
 * One of the game's conditions, as a rule's parameter.
 * @param {RuleField} slot
 */
export function condition({ form, label, schema, value, set }) {
  /** @type {[string, string][]} */
  const words = Object.entries(form.army.conditions ?? {}).map(([word, said]) => [word, capitalise(said)]);
  return h("div", { class: "broad" }, field(label, select(words, value ?? schema.default, set)));
}

/**
 * The pieces to count.
 * @param {RuleField} slot
 */
export function requirement({ form, label, value, set }) {
  const record = value ?? {};
  const inner = form.nested(() => set(Object.keys(record).length ? record : undefined));
  const body = requirementForm(inner, record, value ? [] : ["some", "within"]);
  return h("fieldset", { class: "whole" }, h("legend", {}, label), body);
}

/**
 * @param {RuleField["form"]} form
 * @param {Fields} record
 * @param {string[]} shown
 */
function requirementForm(form, record, shown) {
  const fields = Object.entries(form.army.$defs?.Requirement.properties ?? {});
  return h("div", { class: "record" }, form.menu(fields, record, t("rules-narrow"), shown));
}

/**
 * @param {RuleField["form"]} form
 * @param {string} text
 * @param {(text: string) => void} set
 */
function comparison(form, text, set) {
  const parts = text.split(SIGN).map((part) => part.trim());
  const change = (/** @type {number} */ place) => (/** @type {FieldValue} */ part) => {
    parts[place] = `${part ?? 0}`;
    set(parts.join(" "));
  };
  /** @type {[string, string][]} */
  const signs = [
    ["<", t("rules-less")],
    ["<=", t("rules-at-most")],
    ["=", t("rules-equal")],
    ["!=", t("rules-unequal")],
    [">=", t("rules-at-least")],
    [">", t("rules-more")],
  ];
  const sign = select(signs, parts[1], change(1));
  sign.setAttribute("aria-label", t("rules-if-compare"));
  const numbers = form.army.numbers ?? [];
  return h(
    "div",
    { class: "record" },
    amountRow(t("rules-first-amount"), parts[0], change(0), numbers),
    sign,
    amountRow(t("rules-second-amount"), parts[2], change(2), numbers),
  );
}

/**
 * @param {RuleField["form"]} form
 * @param {string} written It may begin with the party that it is about.
 */
function wordLabel({ army }, written) {
  const [word, party] = written.split(".").reverse();
  const said = army.conditions?.[word] ?? word;
  const parties = {
    ...army.$defs?.Clause.properties?.around.labels,
    ...army.$defs?.Requirement.properties?.of.labels,
  };
  return party ? `${parties[party] ?? party} ${said}` : said;
}
