// Forms made from a game's schema. They change the records that they are given, in place.

import { classes, fill, focus, h } from "../core/dom.js";
import { capitalise, inLanguage, language, t } from "../core/i18n.js";
import { slugsOf, unusedId } from "../core/ids.js";
import { latestAnswer } from "../core/latest-answer.js";
import { Glossary } from "../game/glossary.js";
import { request } from "../host.js";
import { abilityList } from "../rules/ability-list.js";
import { amount, amounts } from "../rules/amounts.js";
import { clauses } from "../rules/clause-form.js";
import { condition, conditions, requirement } from "../rules/conditions.js";
import { names } from "../rules/menus.js";
import { readOwnRules } from "../rules/own-rules.js";
import { button, iconButton } from "../ui/buttons.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { addMenu, input } from "./inputs.js";

const LONG_TEXTS = ["text", "description", "remind"];
/** @type {Record<string, (slot: RuleField) => HTMLElement>} */
const CONTROLS = {
  amount,
  amounts,
  clauses,
  condition,
  conditions,
  requirement,
  keywords: names,
  "rule-names": names,
  rules: abilityList,
};

/** @type {Map<string, FormSource>} */
const sources = new Map();

/**
 * A game's army schema and its words.
 * @param {string} ruleset
 * @returns {Promise<FormSource>}
 */
export async function formSourceOf(ruleset) {
  const key = `${ruleset} ${language()}`;
  const formSource =
    sources.get(key) ?? (await Promise.all([request(`rulesets/${ruleset}/form`), Glossary.of(ruleset)]));
  sources.set(key, formSource);
  return formSource;
}

/**
 * Each game names this part of its schema as it likes.
 * @param {Schema} army
 */
export function profileSchema(army) {
  return resolved(army, army.properties?.profiles.additionalProperties ?? {});
}

/**
 * @param {Schema} army
 * @param {string} path To one of a profile's fields, such as `weapons.1.range`.
 */
export function fieldTitle(army, path) {
  let schema = profileSchema(army);
  const titles = path.split(".").map((step) => {
    const field = schema.properties?.[step];
    schema = resolved(army, field ?? schema.items ?? {});
    return field?.title ?? step;
  });
  return titles.join(" › ").replace(/ › (\d)/g, " $1");
}

/**
 * @param {Schema} army
 * @param {Schema} part
 * @returns {Schema}
 */
function resolved(army, part) {
  return { ...army.$defs?.[part.$ref?.split("/").pop() ?? ""], ...part };
}

export class SchemaForm {
  /**
   * @param {FormSource} formSource
   * @param {() => void} changed
   * @param {Fields} [head] The army's own fields, among which are its `rules`.
   */
  constructor([army, glossary], changed, head) {
    this.army = army;
    this.glossary = glossary;
    this.changed = changed;
    this.head = head;
  }

  get ruleset() {
    return this.army.properties?.ruleset.const ?? "";
  }

  /** @param {() => void} changed */
  nested(changed) {
    return new SchemaForm([this.army, this.glossary], changed, this.head);
  }

  /**
   * What to suggest for a control that takes any word.
   * @param {string} control
   * @returns {Labels}
   */
  names(control) {
    const own = control === "rule-names" ? Object.entries(this.head?.rules ?? {}) : [];
    return {
      ...this.army.names?.[control],
      ...Object.fromEntries(own.map(([id, { name }]) => [id, inLanguage(name) || id])),
    };
  }

  /** @returns {Promise<Tables>} */
  async ownRules() {
    return { ...(await readOwnRules(this.ruleset)).rules, ...this.head?.rules };
  }

  /**
   * Copy some of the player's rules into the army, if there is one.
   * @param {Tables} rules
   */
  adopt(rules) {
    if (this.head) this.head.rules = { ...this.head.rules, ...rules };
    return !!this.head;
  }

  /** @param {Schema} schema */
  resolved(schema) {
    return resolved(this.army, schema);
  }

  /**
   * The usual fields of a record, then the rare ones, folded.
   * @param {Schema} schema
   * @param {Fields} record
   */
  record(schema, record) {
    const fields = Object.entries(this.resolved(schema).properties ?? {});
    const usual = fields.filter(([, { rare }]) => !rare);
    const rare = fields.filter(([, { rare }]) => rare);
    const open = rare.some(([name]) => name !== "id" && name in record);
    const folded =
      rare.length > 0 && h("details", { open }, h("summary", {}, t("armies-rare")), this.grid(rare, record));
    return h("div", { class: "record" }, this.grid(usual, record), folded);
  }

  /**
   * @param {[string, Schema][]} fields
   * @param {Fields} record
   */
  grid(fields, record) {
    // Figures come first, then ticks, parts and lists, with abilities last since they run long.
    const rank = (/** @type {[string, Schema]} */ [name, { type, $ref, items }]) =>
      [type === "boolean", !!$ref, !!items?.$ref, name === "abilities"].lastIndexOf(true);
    const controls = [...fields]
      .sort((a, b) => rank(a) - rank(b))
      .map(([name, it]) => this.field(name, it, record));
    return h("div", { class: "form-grid" }, controls);
  }

  /**
   * The fields that are set, and a menu of the others.
   * @param {[string, Schema][]} fields
   * @param {Fields} record
   * @param {string} invitation
   * @param {string[]} begun Those to show although they are not set.
   */
  menu(fields, record, invitation, begun = []) {
    const schemas = Object.fromEntries(fields);
    /** @type {Set<string>} */
    const shown = new Set();
    const offer = h("div", { class: "whole offer" });
    const grid = h("div", { class: "form-grid" }, offer);
    const show = (/** @type {string} */ name) => {
      const control = this.field(name, schemas[name], record);
      const remove = () => {
        shown.delete(name);
        line.remove();
        this.set(record, name, undefined);
        propose();
        focus(offer.firstElementChild);
      };
      const label = t("armies-remove", { name: this.label(name, schemas[name]) });
      const boxed = control instanceof HTMLFieldSetElement;
      const line = h(
        "div",
        { class: classes({ whole: true, chosen: true, boxed }) },
        control,
        iconButton("close", label, remove),
      );
      shown.add(name);
      offer.before(line);
      return line;
    };
    const add = (/** @type {string} */ name) => {
      if (schemas[name].type === "boolean") this.set(record, name, true);
      const line = show(name);
      for (const [other, { comes_with }] of fields) if (comes_with === name && !shown.has(other)) show(other);
      propose();
      focus(line.querySelector("input, select, textarea, button"));
    };
    let offered = "";
    const propose = () => {
      const rest = fields.filter(
        ([name, { offered_with }]) => !shown.has(name) && (offered_with?.some((it) => it in record) ?? true),
      );
      const listed = JSON.stringify(rest.map(([name]) => name));
      if (listed === offered) return;
      offered = listed;
      fill(
        offer,
        addMenu(
          rest.map(([name, schema]) => [name, this.label(name, schema)]),
          invitation,
          add,
        ),
      );
    };
    for (const [name] of fields) if ((name in record && name !== "id") || begun.includes(name)) show(name);
    propose();
    grid.addEventListener("offer", propose);
    return grid;
  }

  /**
   * @param {string} name
   * @param {Schema} schema
   */
  label(name, { title }) {
    return capitalise(title ?? this.glossary.word(name));
  }

  /**
   * @param {Fields} record
   * @param {string} name
   * @param {FieldValue} value
   */
  set(record, name, value) {
    if (value === undefined) delete record[name];
    else record[name] = value;
    this.changed();
  }

  /**
   * @param {string} name
   * @param {Schema} schema
   * @param {Fields} record
   * @param {(value: FieldValue) => void} set
   * @returns {HTMLElement}
   */
  field(name, schema, record, set = (value) => this.set(record, name, value)) {
    const label = this.label(name, schema);
    const slot = { label, schema, value: record[name], set, glossary: this.glossary };
    const control = schema.control
      ? CONTROLS[schema.control]({ ...slot, name, form: this })
      : schema.$ref
        ? this.part(slot)
        : schema.items?.$ref
          ? this.list(slot, this.resolved(schema.items))
          : input({ ...slot, long: LONG_TEXTS.includes(name) });
    control.dataset.field = name;
    return control;
  }

  /**
   * A record that may be left out, such as a second weapon's figures.
   * @param {import("./inputs.js").FieldSpec} slot
   */
  part({ label, schema, value, set }) {
    const record = value ?? {};
    const body = h("div", { class: "nested" }, value && this.record(schema, record));
    const turn = (/** @type {boolean} */ on) => {
      set(on ? record : undefined);
      fill(body, on && this.record(schema, record));
    };
    return h("div", { class: "whole" }, toggle(label, !!value, turn), body);
  }

  /**
   * @param {import("./inputs.js").FieldSpec} slot
   * @param {Schema} kind
   */
  list({ label, schema, value, set }, kind) {
    /** @type {Fields[]} */
    const records = value ?? [];
    const items = h("div", { class: "items" });
    const update = () => {
      more.disabled = records.length >= (schema.maxItems ?? Infinity);
      set(records.length ? records : undefined);
    };
    const item = (/** @type {Fields} */ record, /** @type {boolean} */ open) =>
      this.item(kind, record, records, open, () => {
        records.splice(records.indexOf(record), 1);
        update();
        focus(more);
      });
    const add = () => {
      const record = blank(kind, records);
      records.push(record);
      items.append(item(record, true));
      update();
      const first = items.lastElementChild?.querySelector("input");
      first?.focus();
      first?.select();
    };
    const more = button([icon("plus"), t("armies-add-item")], add, {
      class: "small",
      "aria-label": t("armies-add-to", { list: label }),
      disabled: records.length >= (schema.maxItems ?? Infinity),
    });
    fill(
      items,
      records.map((record) => item(record, false)),
    );
    return h("fieldset", { class: "whole list" }, h("legend", {}, label), items, more);
  }

  /**
   * What to call when a new record changes, so that its id follows its name until it is given its own.
   * @param {Fields} record
   * @param {() => Fields[]} siblings
   */
  idFollower(record, siblings) {
    let derived = record.id;
    let name = "";
    const follows = () => derived && derived === record.id && record.name;
    const renaming = latestAnswer(
      () => slugsOf([name]),
      (slugs) => {
        if (!slugs || !follows()) return;
        const taken = siblings().flatMap((other) => (other === record ? [] : (other.id ?? other.rule)));
        record.id = derived = unusedId(slugs[0], taken);
        this.changed();
      },
    );
    return () => {
      if (!follows() || name === inLanguage(record.name)) return;
      name = inLanguage(record.name);
      renaming.now();
    };
  }

  /**
   * One of a list.
   * @param {Schema} kind
   * @param {Fields} record
   * @param {Fields[]} records
   * @param {boolean} isNew
   * @param {() => void} onremove
   */
  item(kind, record, records, isNew, onremove) {
    const summary = h("summary", {});
    const retitle = () =>
      fill(summary, inLanguage(record.name) || this.glossary.word(record.id ?? t("armies-unnamed")));
    const rename = isNew && kind.properties?.name ? this.idFollower(record, () => records) : () => {};
    const inner = this.nested(() => {
      rename();
      retitle();
      this.changed();
    });
    const remove = () => {
      element.remove();
      onremove();
    };
    const footer = h(
      "div",
      { class: "row end" },
      button(t("armies-remove-this"), remove, { class: "small" }),
    );
    const element = h("details", { class: "item", open: isNew }, summary, inner.record(kind, record), footer);
    retitle();
    return element;
  }
}

/**
 * A record with what it must have, and no more.
 * @param {Schema} kind
 * @param {Fields[]} siblings
 * @returns {Fields}
 */
function blank({ required = [], properties = {} }, siblings) {
  const taken = siblings.map(({ id }) => id);
  return Object.fromEntries(
    required.map((name) => [name, properties[name].enum?.[0] ?? unusedId(t("armies-new-id"), taken)]),
  );
}
