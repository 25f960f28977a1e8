// Forms made from a game's schema. They change the records that they are given, in place.

import { fill, focus, h } from "../core/dom.js";
import { capitalise, inLanguage, language, t } from "../core/i18n.js";
import { slugsOf, unusedId } from "../core/ids.js";
import { latestAnswer } from "../core/latest-answer.js";
import { Glossary } from "../game/glossary.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { addMenu, input } from "./inputs.js";

const LONG_TEXTS = ["text", "description"];
const MOST_FOLDED = 8;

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
   */
  constructor([army, glossary], changed) {
    this.army = army;
    this.glossary = glossary;
    this.changed = changed;
  }

  /** @param {Schema} schema */
  resolved(schema) {
    return resolved(this.army, schema);
  }

  /**
   * The usual fields of a record, then the rare ones: folded if they are few, or else added from a menu.
   * @param {Schema} schema
   * @param {Fields} record
   */
  record(schema, record) {
    const fields = Object.entries(this.resolved(schema).properties ?? {});
    const usual = fields.filter(([, { rare }]) => !rare);
    const rare = fields.filter(([, { rare }]) => rare);
    if (rare.length > MOST_FOLDED)
      return h("div", { class: "record" }, this.grid(usual, record), this.menu(rare, record));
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
   */
  menu(fields, record, invitation = t("armies-add-setting")) {
    const shown = new Set(Object.keys(record).filter((name) => name !== "id"));
    const grid = this.grid(
      fields.filter(([name]) => shown.has(name)),
      record,
    );
    const offer = h("div", { class: "whole" });
    const add = (/** @type {string} */ name) => {
      const schema = Object.fromEntries(fields)[name];
      if (schema.type === "boolean") this.set(record, name, true);
      const control = this.field(name, schema, record);
      shown.add(name);
      offer.before(control);
      propose();
      focus(control.querySelector("input, select"));
    };
    const propose = () => {
      const rest = fields.filter(([name]) => !shown.has(name));
      fill(
        offer,
        addMenu(
          rest.map(([name, schema]) => [name, this.label(name, schema)]),
          invitation,
          add,
        ),
      );
    };
    grid.append(offer);
    propose();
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
   * @returns {HTMLElement}
   */
  field(name, schema, record) {
    const label = this.label(name, schema);
    const set = (/** @type {FieldValue} */ value) => this.set(record, name, value);
    const slot = { label, schema, value: record[name], set, glossary: this.glossary };
    const control = schema.$ref
      ? this.part(slot)
      : schema.properties
        ? this.amounts(slot)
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
   * A number for any of some words.
   * @param {import("./inputs.js").FieldSpec} slot
   */
  amounts({ label, schema, value, set }) {
    const record = value ?? {};
    const inner = new SchemaForm([this.army, this.glossary], () =>
      set(Object.keys(record).length ? record : undefined),
    );
    const menu = inner.menu(Object.entries(schema.properties ?? {}), record, t("armies-add-figure"));
    return h("fieldset", { class: "whole" }, h("legend", {}, label), menu);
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
   * One of a list. A new one's id follows its name until it is given its own.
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
    let derived = isNew && kind.properties?.name ? record.id : undefined;
    const follows = () => derived && derived === record.id && record.name;
    const renaming = latestAnswer(
      () => slugsOf([inLanguage(record.name)]),
      (slugs) => {
        if (!slugs || !follows()) return;
        const id = unusedId(
          slugs[0],
          records.filter((other) => other !== record).map(({ id }) => id),
        );
        if (id === derived) return;
        record.id = derived = id;
        this.changed();
      },
    );
    const inner = new SchemaForm([this.army, this.glossary], () => {
      if (follows()) renaming.now();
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
