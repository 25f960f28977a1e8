// The control for one plain value. What cannot be read here goes to the host as typed, and it says why.

import { fill, h } from "../core/dom.js";
import { capitalise, editableNumber, inLanguage, t } from "../core/i18n.js";
import { removableWord } from "../rules/menus.js";
import { field, select, toggle } from "../ui/fields.js";

const NARROW_CHARACTERS = 14;
const LONG_WORD = /\S{12}/;

/**
 * @typedef {object} FieldSpec
 * @property {string} label
 * @property {Schema} schema
 * @property {FieldValue} value
 * @property {(value: FieldValue) => void} set Undefined leaves the field out.
 * @property {import("../game/glossary.js").Glossary} glossary
 * @property {boolean} [long] Whether its text may run to several lines.
 */

/** @param {FieldSpec} slot */
export function input(slot) {
  const { type, items, anyOf, enum: words } = slot.schema;
  if (words) return choice(slot);
  if (items?.enum) return wordList(slot, items.enum);
  if (type === "boolean") return toggle(slot.label, !!slot.value, (on) => slot.set(on || undefined));
  if (type === "array") return numberList(slot);
  if (type === "string" || anyOf?.some((member) => member.type === "string")) return text(slot);
  return number(slot);
}

/**
 * @param {[string, string][]} choices
 * @param {string} invitation
 * @param {(value: string) => void} add
 */
export function addMenu(choices, invitation, add) {
  const menu = select([["", invitation], ...choices], "", add);
  menu.className = "adder";
  menu.setAttribute("aria-label", invitation);
  menu.dataset.key = invitation;
  return choices.length > 0 && menu;
}

/** @param {FieldSpec} slot */
function choice({ label, schema, value, set, glossary }) {
  /** @type {[string, string][]} */
  const words = (schema.enum ?? []).map((word) => [
    word,
    capitalise(schema.labels?.[word] ?? glossary.word(word)),
  ]);
  if (!schema.default) words.unshift(["", "—"]);
  return sized(
    words.some(([, word]) => word.length > NARROW_CHARACTERS) ? "broad" : "half",
    field(
      label,
      select(words, value ?? schema.default, (word) => set(word || undefined)),
    ),
  );
}

/**
 * @param {FieldSpec} slot
 * @param {string[]} known
 */
function wordList({ label, schema, value, set, glossary }, known) {
  const said = (/** @type {string} */ word) => schema.labels?.[word] ?? glossary.word(word);
  const row = h("div", { class: "row" });
  const show = (/** @type {string[]} */ words) => {
    const change = (/** @type {string[]} */ next) => {
      set(next.length ? next : undefined);
      show(next);
    };
    const chosen = words.map((word) =>
      removableWord(said(word), () => change(words.filter((other) => other !== word))),
    );
    const rest = known.filter((word) => !words.includes(word));
    const more = addMenu(
      rest.map((word) => [word, capitalise(said(word))]),
      t("armies-add"),
      (word) => change([...words, word]),
    );
    fill(row, chosen, more);
  };
  show([value ?? []].flat());
  return h("fieldset", { class: "whole" }, h("legend", {}, label), row);
}

/** @param {FieldSpec} slot */
function text({ label, schema, value, set, long }) {
  const box = long ? h("textarea", { rows: 2 }) : h("input", { autocomplete: "off" });
  box.value = inLanguage(value);
  box.addEventListener("input", () => {
    const typed = schema.pattern ? box.value.trim().replace(/\s+/g, "-") : box.value.trim();
    // What the player writes is the same in every language: a sample's translations would no longer match it.
    set(typed && typed === inLanguage(value) ? value : typed || undefined);
  });
  return sized(long ? "whole" : "wide", field(label, box));
}

/** @param {FieldSpec} slot */
function number({ label, schema, value, set, glossary }) {
  const words = schema.anyOf?.flatMap((member) => member.enum ?? []) ?? [];
  const box = typedBox(
    words.includes(value) ? glossary.word(value) : shown(value),
    shown(schema.default),
    (typed) => set(words.find((word) => glossary.word(word) === typed.toLowerCase()) ?? numeric(typed)),
  );
  // A phone's number pad has no minus sign and no letters.
  if ((schema.minimum ?? -1) >= 0) box.inputMode = "decimal";
  const alternatives = words.map((word) => t("armies-or-word", { word: glossary.word(word) }));
  return sized(
    words.length || label.length > NARROW_CHARACTERS || LONG_WORD.test(label) ? "half" : "",
    field([label, ...alternatives].join(" "), box),
  );
}

/** @param {FieldSpec} slot */
function numberList({ label, schema, value, set }) {
  const joined = (/** @type {FieldValue[] | undefined} */ numbers) => numbers?.map(shown).join(" / ") ?? "";
  const separators = schema.items?.type === "integer" ? /[\s/;,-]+/ : /[\s/;x×]+/;
  const box = typedBox(value?.length === 0 ? "—" : joined(value), joined(schema.default), (typed) =>
    set(typed ? typed.replace("—", "").split(separators).filter(Boolean).map(numeric) : undefined),
  );
  return sized("wide", field(label, box));
}

/**
 * @param {string} value
 * @param {string} placeholder
 * @param {(typed: string) => void} oninput
 */
function typedBox(value, placeholder, oninput) {
  const box = h("input", { value, placeholder, autocomplete: "off" });
  box.addEventListener("input", () => oninput(box.value.trim()));
  return box;
}

/** @param {FieldValue} value */
function shown(value) {
  return typeof value === "number" ? editableNumber(value) : `${value ?? ""}`;
}

/** @param {string} typed */
function numeric(typed) {
  const plain = typed.replace("−", "-").replace(/,(?=\d\d?$)/, ".");
  return /^[+-]?\d{1,9}(\.\d+)?$/.test(plain) ? Number(plain) : typed || undefined;
}

/**
 * @param {string} size
 * @param {HTMLElement} element
 */
function sized(size, element) {
  if (size) element.classList.add(size);
  return element;
}
