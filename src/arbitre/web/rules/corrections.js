// The buttons that change how one of a list's rules is read, now and at every later import.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { patientButton } from "../ui/buttons.js";
import { correctionOf, replaceOwnRules } from "./own-rules.js";
import { openRuleDialog } from "./rule-dialog.js";

/**
 * @param {string} ruleset
 * @param {ReportedRule} reported
 * @param {() => unknown} reread
 */
export function correctionButtons(ruleset, { name, text, status, abilities, own }, reread) {
  // It is in the unit's figures.
  if (abilities?.length === 0) return null;
  const drafted = () => correctionOf(ruleset, { name, text, status, abilities: abilities ?? [] });
  const correct = async () => openRuleDialog(ruleset, await drafted(), text);
  const remind = async () => {
    const { id, reminder } = await drafted();
    return replaceOwnRules(ruleset, { [id]: reminder });
  };
  const way = (/** @type {string} */ label, /** @type {() => Promise<unknown>} */ change) =>
    patientButton(label, async () => (await change()) && reread(), {
      class: "small",
      "aria-label": t("rules-of-rule", { action: label, name }),
      "data-key": `${label} ${name}`,
    });
  return h(
    "div",
    { class: "row corrections" },
    abilities && way(status === "reminder" ? t("rules-give-effects") : t("rules-correct"), correct),
    status !== "reminder" && way(t("rules-remind"), remind),
    own &&
      h(
        "span",
        { class: "undoing" },
        way(t("rules-restore"), () => replaceOwnRules(ruleset, { [own]: null })),
      ),
  );
}
