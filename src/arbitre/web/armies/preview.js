// What the importer made of a list, with all that it had to assume.

import { h } from "../core/dom.js";
import { figure, listed } from "../core/i18n.js";
import { go } from "../core/router.js";
import { t } from "../text/armies.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { newDraft } from "./draft.js";
import { grammarOf } from "./form.js";
import { counted, digest } from "./frame.js";
import { keepCatalogue } from "./picker.js";

/**
 * @param {Imported} imported
 * @returns {Promise<Child>}
 */
export async function preview({
  preview: { name, ruleset, catalogue, points, models, units, linked, unread },
  army,
}) {
  const grammar = ruleset ? await grammarOf(ruleset) : null;
  const size = catalogue ? t("aCatalogue") : `${counted(points, "point")} · ${counted(models, "model")}`;
  const lines = [...units, ...linked].flatMap((unit) => [
    line(unit, grammar),
    ...unit.inside.map((guest) => line(guest, grammar, true)),
  ]);
  const problems = h(
    "details",
    { class: "unread", open: !catalogue },
    h("summary", {}, t("unread", { count: unread.length })),
    h(
      "ul",
      {},
      unread.map((sentence) => h("li", {}, sentence)),
    ),
  );
  return [
    h("div", {}, h("h2", {}, name), h("p", { class: "muted" }, size)),
    unread.length > 0 && problems,
    h("ul", { class: "units imported" }, lines),
    h("div", { class: "tally row end" }, army ? onwards(army, catalogue) : h("p", {}, t("noArmy"))),
  ];
}

/**
 * @param {ArmyFile} army
 * @param {boolean} catalogue
 */
function onwards(army, catalogue) {
  if (!catalogue) return button(t("edit"), () => go(newDraft(army)), { class: "primary" });
  const pick = () => {
    keepCatalogue(army);
    return go(`${newDraft({ ruleset: army.ruleset })}#pick`);
  };
  return button(t("buildFrom"), pick, { class: "primary" });
}

/**
 * @param {ImportedUnit} unit
 * @param {Grammar | null} grammar
 * @param {boolean} [inside]
 */
function line({ name, count, models, points, profile, defaulted, options }, grammar, inside) {
  const facts = [
    !inside && counted(models, "model"),
    ...(profile && grammar ? digest(profile, grammar) : [t("noProfile")]),
  ];
  const fields = grammar?.[0].$defs?.Profile.properties ?? {};
  const flags = Object.entries(defaulted).map(([field, value]) => {
    const words = [value]
      .flat()
      .map((part) => (typeof part === "number" ? figure(part, 2) : grammar?.[1].word(`${part}`)));
    const shown = value == null || value.constructor === Object ? "" : words.join("/");
    return h("span", { class: "chip state" }, `${fields[field]?.title ?? field} ${shown}`.trim());
  });
  return h(
    "li",
    { class: inside && "guest" },
    h(
      "div",
      { class: "row top" },
      h("strong", { class: "grow" }, count > 1 && `${count} × `, name),
      !inside && h("span", { class: "cost" }, t("short", { count: figure(points) })),
    ),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    flags.length > 0 &&
      h("div", { class: "chips defaulted" }, icon("warning"), h("small", {}, t("defaulted")), flags),
    options.length > 0 && h("small", {}, t("options", { names: listed([...new Set(options)]) })),
  );
}
