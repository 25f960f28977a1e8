// The dialog in which one of the player's named rules is written, under what the referee makes of it.

import { formSourceOf, profileSchema, SchemaForm } from "../armies/schema-form.js";
import { focus, h } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { request } from "../host.js";
import { patientButton } from "../ui/buttons.js";
import { askToConfirm, openDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { toast, toastError } from "../ui/toast.js";
import { clauseForm } from "./clause-form.js";
import { changeOwnRules, correctionOf, readOwnRules, replaceOwnRules } from "./own-rules.js";
import { liveReading } from "./reading.js";

const UNNAMED = "new-rule";

/**
 * @param {string} ruleset
 * @param {{id?: string, rule: Fields}} draft A new rule has no `id` until it has a name.
 * @param {string} [source] Its text in the player's list.
 * @returns {Promise<Tables | null>} Once it closes: the rule as it was kept, if it was.
 */
export async function openRuleDialog(ruleset, { id, rule }, source) {
  const [formSource, { rules }] = await Promise.all([formSourceOf(ruleset), readOwnRules(ruleset)]);
  const record = structuredClone(rule);
  const key = id ?? UNNAMED;
  const reading = liveReading(() =>
    request(`rulesets/${ruleset}/rule`, { body: { id: key, rules: { ...rules, [key]: record } } }),
  );
  let edited = false;
  const changed = () => {
    edited = true;
    reading.soon();
  };
  const form = new SchemaForm(formSource, changed, { rules });
  const kind = profileSchema(form.army).properties?.abilities.items ?? {};
  const parameters = Array.isArray(record.parameters)
    ? record.parameters
    : Object.keys(record.parameters ?? {});
  const dialog = openDialog(
    id ? inLanguage(record.name).replace(/ *\(?\$\w+\)?/g, "") || id : t("rules-write"),
    h("p", { class: "rule-sentence", tabindex: 0 }, reading.element),
    source && h("blockquote", { class: "rule-source muted" }, source),
    parameters.length > 0 &&
      h(
        "p",
        { class: "muted" },
        t("rules-parameters", { names: parameters.map((it) => `$${it}`).join(", ") }),
      ),
    clauseForm(form, kind, record, "ability"),
    otherNames(form, record),
  );
  /** @type {Tables | null} */
  let kept = null;
  const keep = async () => {
    const name = inLanguage(record.name);
    if (!id && !name) {
      focus(dialog.querySelector("input"));
      return toast(t("rules-needs-name"));
    }
    const changes = { [id ?? (await correctionOf(ruleset, { name })).id]: record };
    if (!(await (id ? changeOwnRules : replaceOwnRules)(ruleset, changes))) return;
    kept = changes;
    dialog.close();
  };
  const keeping = patientButton(t("rules-keep"), () => keep().catch(toastError), { class: "primary" });
  dialog.append(h("div", { class: "dialog-foot row end" }, keeping));
  dialog.classList.add("large", "rule-dialog");
  confirmSlips(dialog, () => edited);
  if (!id) focus(dialog.querySelector("input"));
  reading.now();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(kept)));
}

/**
 * @param {SchemaForm} form
 * @param {Fields} record
 */
function otherNames(form, record) {
  const box = h("textarea", { rows: 2 }, [record.known_as ?? []].flat().join("\n"));
  box.addEventListener("input", () => {
    const names = box.value.split("\n").flatMap((name) => name.trim() || []);
    form.set(record, "known_as", names.length ? names : undefined);
  });
  return field(t("rules-known-as"), box);
}

/**
 * Escape, or a tap on the cross or beside the dialog, must not lose what has been written.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} isEdited
 */
function confirmSlips(dialog, isEdited) {
  const ask = async (/** @type {Event} */ event) => {
    if (event.target !== dialog && event.currentTarget === dialog) return;
    if (!isEdited()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const question = { title: t("rules-leave-title"), text: t("rules-leave-text"), yes: t("armies-discard") };
    if (await askToConfirm(question)) dialog.close();
  };
  dialog.addEventListener("cancel", ask);
  dialog.addEventListener("mousedown", ask, { capture: true });
  dialog.querySelector(".dialog-head button")?.addEventListener("click", ask, { capture: true });
}
