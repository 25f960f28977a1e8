// What the importer made of a list, with all that it had to assume.

import { fill, h } from "../core/dom.js";
import { formatList, formatNumber, t } from "../core/i18n.js";
import { latestAnswer } from "../core/latest-answer.js";
import { navigate } from "../core/router.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/toast.js";
import { newDraft } from "./draft.js";
import { profileSummary } from "./profile.js";
import { appliedShare, ruleList, unreadList } from "./rule-report.js";
import { fieldTitle, formSourceOf } from "./schema-form.js";

/**
 * It is read again, in place, whenever the player changes one of its rules.
 * @param {() => Promise<Imported>} read
 * @param {(event: MouseEvent) => unknown} build Opens the builder, if it is a catalogue.
 * @returns {Promise<Child>}
 */
export async function importPreview(read, build) {
  const element = h("div", { class: "stack" });
  /** @type {{now: () => Promise<void>}} */
  const again = latestAnswer(
    async () => content(await read(), build, again.now),
    (shown, error) => {
      if (error) return toastError(error);
      const opened = [...element.querySelectorAll("details[open]")].map(({ className }) => className);
      const top = () => element.querySelector(".rule-report")?.getBoundingClientRect().top ?? 0;
      const before = top();
      fill(element, shown);
      for (const part of element.querySelectorAll("details")) part.open = opened.includes(part.className);
      scrollBy(0, top() - before);
    },
  );
  fill(element, await content(await read(), build, again.now));
  return element;
}

/**
 * @param {Imported} imported
 * @param {(event: MouseEvent) => unknown} build
 * @param {() => unknown} reread
 * @returns {Promise<Child>}
 */
async function content({ preview, army }, build, reread) {
  const { name, ruleset, catalogue, points, models, units, linked, rules, unread } = preview;
  const formSource = ruleset ? await formSourceOf(ruleset) : null;
  const size = catalogue
    ? t("armies-a-catalogue")
    : `${t("armies-points", { count: points })} · ${t("armies-models", { count: models })}`;
  const lines = [...units, ...linked].flatMap((unit) => [
    line(unit, formSource),
    ...unit.inside.map((guest) => line(guest, formSource, true)),
  ]);
  const deck = (catalogue ? [] : (preview.cards ?? [])).map(
    ({ name, copies }) => `${copies}\u00a0×\u00a0${name}`,
  );
  const onward = catalogue
    ? button(t("armies-build-from"), build, { class: "primary" })
    : army && button(t("armies-edit"), () => navigate(newDraft(army)), { class: "primary" });
  return [
    h("div", {}, h("h2", {}, name), h("p", { class: "muted" }, size)),
    unreadList(unread, !catalogue),
    rules.length > 0 && h("details", {}, h("summary", {}, appliedShare(rules)), ruleList(preview, reread)),
    h("ul", { class: "units imported" }, lines),
    deck.length > 0 && h("p", { class: "deck" }, t("armies-deck", { names: formatList(deck) })),
    h("div", { class: "totals-bar row end" }, army ? onward : h("p", {}, t("armies-no-army"))),
  ];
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
  const flags = Object.entries(defaulted).map(([field, value]) => {
    const words = [value]
      .flat()
      .map((part) => (typeof part === "number" ? formatNumber(part, 2) : formSource?.[1].word(`${part}`)));
    const shown = value == null || value.constructor === Object ? "" : words.join("/");
    return h(
      "span",
      { class: "chip state" },
      `${formSource ? fieldTitle(formSource[0], field) : field} ${shown}`.trim(),
    );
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
