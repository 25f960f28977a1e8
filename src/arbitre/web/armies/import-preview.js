// What the importer made of a list, with all that it had to assume.

import { h } from "../core/dom.js";
import { formatList, formatNumber, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { newDraft } from "./draft.js";
import { storeCatalogue } from "./picker.js";
import { profileSummary } from "./profile.js";
import { formSourceOf, profileSchema } from "./schema-form.js";

/**
 * @param {Imported} imported
 * @returns {Promise<Child>}
 */
export async function importPreview({
  preview: { name, ruleset, catalogue, points, models, units, linked, unread },
  army,
}) {
  const formSource = ruleset ? await formSourceOf(ruleset) : null;
  const size = catalogue
    ? t("armies-a-catalogue")
    : `${t("armies-points", { count: points })} · ${t("armies-models", { count: models })}`;
  const lines = [...units, ...linked].flatMap((unit) => [
    line(unit, formSource),
    ...unit.inside.map((guest) => line(guest, formSource, true)),
  ]);
  const problems = h(
    "details",
    { class: "unread", open: !catalogue },
    h("summary", {}, t("armies-unread", { count: unread.length })),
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
    h(
      "div",
      { class: "totals-bar row end" },
      army ? continueButton(army, catalogue) : h("p", {}, t("armies-no-army")),
    ),
  ];
}

/**
 * @param {ArmyFile} army
 * @param {boolean} catalogue
 */
function continueButton(army, catalogue) {
  if (!catalogue) return button(t("armies-edit"), () => navigate(newDraft(army)), { class: "primary" });
  const pick = () => {
    storeCatalogue(army);
    return navigate(`${newDraft({ ruleset: army.ruleset })}#pick`);
  };
  return button(t("armies-build-from"), pick, { class: "primary" });
}

/**
 * @param {ImportedUnit} unit
 * @param {FormSource | null} formSource
 * @param {boolean} [inside]
 */
function line({ name, count, models, points, profile, defaulted, options }, formSource, inside) {
  const facts = [
    !inside && t("armies-models", { count: models }),
    ...(profile && formSource ? profileSummary(profile, formSource) : [t("armies-no-profile")]),
  ];
  const fields = (formSource && profileSchema(formSource[0]).properties) ?? {};
  const flags = Object.entries(defaulted).map(([field, value]) => {
    const words = [value]
      .flat()
      .map((part) => (typeof part === "number" ? formatNumber(part, 2) : formSource?.[1].word(`${part}`)));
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
      !inside && h("span", { class: "cost" }, t("armies-cost", { count: points })),
    ),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    flags.length > 0 &&
      h("div", { class: "chips defaulted" }, icon("warning"), h("small", {}, t("armies-defaulted")), flags),
    options.length > 0 && h("small", {}, t("armies-options", { names: formatList([...new Set(options)]) })),
  );
}
