// A profile as a form, as a card, and in one line.

import { fill, h } from "../core/dom.js";
import { capitalise, formatNumber, inLanguage } from "../core/i18n.js";
import { latestAnswer } from "../core/latest-answer.js";
import { request } from "../host.js";
import { gaugeBar, initialsDisc, pieceDetails } from "../panels/piece-card.js";
import { displayName } from "./draft.js";
import { fieldFault } from "./field-fault.js";
import { formSourceOf, profileSchema, SchemaForm } from "./schema-form.js";

/**
 * @param {string} ruleset
 * @param {Fields} profile It is copied.
 * @param {(profile: Fields) => unknown} [onchange]
 * @param {Fields} [head] Its army's own fields.
 * @returns {Promise<{element: HTMLElement, value: () => Fields}>}
 */
export async function profileForm(ruleset, profile = {}, onchange, head) {
  const formSource = await formSourceOf(ruleset);
  const record = structuredClone(profile);
  const value = () => structuredClone(record);
  const card = h("div", { class: "live-card" });
  const fields = h("div", {});
  const fault = fieldFault(fields);
  const look = latestAnswer(
    () => request(`rulesets/${ruleset}/look`, { body: { profile: record, rules: head?.rules } }),
    (/** @type {ProfileLook | null} */ piece, error) => {
      fault.show(error);
      card.classList.toggle("stale", !piece);
      if (piece) fill(card, profileCard(piece, record, formSource));
    },
  );
  const form = new SchemaForm(
    formSource,
    () => {
      fault.wait();
      look.soon();
      onchange?.(value());
    },
    head,
  );
  fill(fields, form.record(profileSchema(form.army), record));
  await look.now();
  return {
    element: h("div", { class: "profile-form" }, h("div", { class: "form-and-card" }, fields, card)),
    value,
  };
}

/**
 * @param {ProfileLook} piece
 * @param {Fields} profile
 * @param {FormSource} formSource
 * @param {Child} [note]
 */
export function profileCard(piece, profile, formSource, note) {
  const [, glossary] = formSource;
  const name = displayName(profile);
  const badges = piece.badges.map((badge) => h("span", { class: "chip" }, glossary.word(badge)));
  const title = h("div", { class: "grow" }, h("h2", {}, name), h("span", { class: "chips" }, badges));
  return h(
    "article",
    { class: "piece-card" },
    h("div", { class: "row top" }, initialsDisc({ ...piece, name }), title, note),
    piece.gauges.map((gauge) => gaugeBar(gauge, glossary)),
    pieceDetails({ ...piece, hands: [] }, glossary),
    otherFields(piece.unshown, formSource),
  );
}

/**
 * What a game's own card leaves out, since the referee sees to it: on paper, nobody does.
 * @param {Fields} unshown
 * @param {FormSource} formSource
 */
function otherFields(unshown, formSource) {
  const form = new SchemaForm(formSource, () => {});
  /** @type {(record: Fields, schema: Schema) => [string, string][]} */
  const entries = (record, schema) =>
    Object.entries(form.resolved(schema).properties ?? {})
      .filter(([name, { control }]) => name in record && control !== "rules")
      .map(([name, field]) => [form.label(name, field), said(record[name], field)]);
  /** @type {(value: FieldValue, schema: Schema) => string} */
  const said = (value, schema) => {
    if (typeof value === "boolean") return value ? "" : "–";
    if (typeof value === "number") return formatNumber(value, 2);
    if (typeof value === "string") return schema.labels?.[value] ?? form.glossary.word(value);
    if (Array.isArray(value)) {
      const items = value.map((item) => said(item, schema.items ?? {}));
      return items.join(typeof value[0] === "number" ? "/" : " · ") || "–";
    }
    const { id, name, points, ...rest } = value;
    const parts = entries(rest, schema).map((pair) => pair.join("\u00a0").trim());
    const title = inLanguage(name) || (id && form.glossary.title(id));
    return title ? `${title} (${parts.join(", ")})` : parts.join(", ");
  };
  const lines = entries(unshown, profileSchema(form.army)).map(([label, text]) =>
    h("li", {}, h("strong", {}, label), " ", text),
  );
  return lines.length > 0 && h("ul", { class: "other-fields" }, lines);
}

/**
 * A profile's figures in one line.
 * @param {Fields} profile
 * @param {FormSource} formSource
 * @param {Tables} [rules] Its army's own.
 * @returns {string[]}
 */
export function profileSummary(profile, [army, glossary], rules) {
  const fields = Object.entries(profileSchema(army).properties ?? {});
  const partName = (/** @type {FieldValue} */ part) => {
    const id = typeof part === "string" ? part : (part.id ?? part.rule ?? "");
    return (
      inLanguage(part.name ?? rules?.[id]?.name) || (army.names?.["rule-names"][id] ?? glossary.word(id))
    );
  };
  fields.sort(([, a], [, b]) => Number(!!a.items) - Number(!!b.items));
  // One that is of a special kind and gives no figure, as an adviser, has no use for the usual ones.
  const given = fields.filter(([name, field]) => name in profile && "default" in field);
  const figureless = given.length > 0 && given.every(([, field]) => field.enum);
  return fields.flatMap(([name, field]) => {
    const value = profile[name] ?? (figureless ? undefined : field.default);
    if (name === "name" || name === "points" || !value || field.rare) return [];
    if (field.items?.$ref) return value.map(partName);
    if (field.enum) return glossary.title(value);
    if (value === true || field.$ref) return capitalise(field.title ?? name);
    // A game's own word is shorter than a form's title.
    const label = glossary.words.has(name) ? glossary.title(name) : capitalise(field.title ?? name);
    return Array.isArray(value)
      ? []
      : `${label}\u00a0${typeof value === "number" ? formatNumber(value) : glossary.word(value)}`;
  });
}
