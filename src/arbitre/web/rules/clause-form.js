// An ability, or one of its clauses: when it acts, then only the fields that it uses, with menus of the rest.

import { fill, focus, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { groupedSelect } from "./menus.js";

/** @typedef {"ability" | "clause" | "branch" | "row"} ClauseKind */

const APART = ["name", "text", "copies", "clauses", "from"];
const NOT_IN_A_BRANCH = ["who", "within", "again", "uses", "per"];

/**
 * @param {RuleField["form"]} outer
 * @param {Schema} schema
 * @param {Fields} record
 * @param {ClauseKind} kind
 */
export function clauseForm(outer, schema, record, kind) {
  const fields = outer.resolved(schema).properties ?? {};
  const isBranch = kind === "branch" || kind === "row";
  const unsuited = isBranch ? NOT_IN_A_BRANCH : ["by"];
  const element = h("div", { class: "record clause" });
  // What one menu offers depends on what is set under another.
  const form = outer.nested(() => {
    for (const menu of menus) menu.dispatchEvent(new Event("offer"));
    outer.changed();
  });
  const apart = (/** @type {string[]} */ ...names) =>
    names.filter((name) => name in fields).map((name) => form.field(name, fields[name], record));
  const menu = (/** @type {string} */ invitation, /** @type {string[]} */ ...groups) => {
    const chosen = Object.entries(fields).filter(
      ([name, { group }]) =>
        groups.includes(group ?? "") && !APART.includes(name) && (name in record || !unsuited.includes(name)),
    );
    return form.menu(chosen, record, invitation);
  };
  // A file may gather the game's own effects, which the form has as fields.
  Object.assign(record, record.do);
  delete record.do;
  const menus = [
    menu(t("rules-add-effect"), "effects", "branches"),
    menu(t("rules-add-condition"), "conditions"),
    menu(t("rules-add-limit"), "limits"),
  ];
  const head = [
    apart("name", "copies"),
    kind === "row" && apart("from"),
    !isBranch && timing(form, fields, record, kind),
  ];
  const tail = apart("text", "clauses");
  fill(
    element,
    h("div", { class: "form-grid" }, head),
    menus,
    tail.length > 0 && h("div", { class: "form-grid" }, tail),
  );
  return element;
}

/**
 * One menu for the two fields, since a clause has at most one of them.
 * @param {RuleField["form"]} form
 * @param {Record<string, Schema>} fields
 * @param {Fields} record
 * @param {ClauseKind} kind
 */
function timing(form, fields, record, kind) {
  const words = (/** @type {string} */ name) =>
    Object.fromEntries(
      Object.entries(fields[name]?.labels ?? {}).map(([word, said]) => [`${name} ${word}`, said]),
    );
  /** @type {Group[]} */
  const groups = [
    [t("rules-as-power"), kind === "ability" ? words("use") : {}],
    [t("rules-at-trigger"), words("when")],
  ];
  const chosen = record.use ? `use ${record.use}` : record.when ? `when ${record.when}` : "";
  const menu = groupedSelect(t("rules-acts"), t("rules-always"), groups, chosen, (choice) => {
    const [name, word] = choice.split(/ (.*)/);
    delete record.use;
    form.set(record, "when", undefined);
    if (word) form.set(record, name, word);
  });
  return h("div", { class: "whole", "data-field": "when" }, field(t("rules-acts"), menu));
}

/**
 * An ability's further clauses, or the branches of one.
 * @param {RuleField} slot
 */
export function clauses({ form, name, label, schema, value, set }) {
  /** @type {Fields[]} */
  const records = [value ?? []].flat();
  const kind = name === "clauses" ? "clause" : name === "outcomes" ? "row" : "branch";
  const items = h("div", { class: "clauses" });
  const changed = () => set(records.length ? records : undefined);
  const item = (/** @type {Fields} */ record) => {
    const remove = () => {
      records.splice(records.indexOf(record), 1);
      element.remove();
      changed();
      focus(more);
    };
    const element = h(
      "div",
      { class: "nested" },
      clauseForm(form.nested(changed), schema.items ?? {}, record, kind),
      h("div", { class: "row end" }, button(t("armies-remove-this"), remove, { class: "small" })),
    );
    return element;
  };
  const add = () => {
    const record =
      kind === "row" ? { from: Math.max(0, ...records.map(({ from }) => Number(from) || 0)) + 1 } : {};
    records.push(record);
    items.append(item(record));
    changed();
    focus(items.lastElementChild?.querySelector("input, select"));
  };
  const more = button([icon("plus"), kind === "clause" ? t("rules-add-clause") : t("armies-add-item")], add, {
    class: "small",
    "aria-label": kind === "clause" ? undefined : t("armies-add-to", { list: label }),
  });
  fill(items, records.map(item));
  const legend = h("legend", { class: kind === "clause" && "visually-hidden" }, label);
  return h("fieldset", { class: "whole" }, legend, items, more);
}
