// The dialog in which a named rule is found.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { folded } from "../core/search.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { errorNote } from "../ui/toast.js";
import { sentenceOf, statusMark } from "./reading.js";

/**
 * @param {string} ruleset
 * @param {() => Promise<Tables>} ownRules Those to list with the game's.
 * @param {(rule: Reading, own: Tables) => unknown} pick It is also given those of `ownRules` that the rule needs.
 */
export async function openRulePicker(ruleset, ownRules, pick) {
  const search = h("input", { type: "search", autocomplete: "off", autofocus: true });
  const list = h(
    "ul",
    { class: "units named-rules" },
    h("li", { class: "empty muted" }, t("armies-reading")),
  );
  const dialog = openDialog(t("rules-library"), field(t("rules-search"), search), list);
  dialog.classList.add("rule-picker");
  try {
    const own = await ownRules();
    /** @type {Reading[]} */
    const rules = await request(`rulesets/${ruleset}/rules`, { body: { rules: own } });
    const lines = rules.map((rule) => {
      const choose = () => {
        if (!dialog.open) return;
        dialog.close();
        pick(rule, Object.fromEntries(Object.entries(own).filter(([id]) => rule.uses.includes(id))));
      };
      const tag = Object.hasOwn(own, rule.id) && t("rules-yours");
      const element = h("li", {}, button(ruleLine(rule, tag), choose, { class: "flat unit" }));
      return { element, name: folded(`${rule.name} ${rule.id}`), said: folded(sentenceOf(rule)) };
    });
    const show = () => {
      const words = folded(search.value).split(/\s+/);
      const named = lines.filter(({ name }) => words.every((word) => name.includes(word)));
      const others = lines.filter(({ name, said }) =>
        words.every((word) => `${name} ${said}`.includes(word)),
      );
      const found = [...new Set([...named, ...others])].map(({ element }) => element);
      fill(list, found.length ? found : h("li", { class: "empty muted" }, t("rules-none-found")));
    };
    search.addEventListener("input", show);
    show();
  } catch (error) {
    list.replaceWith(errorNote(/** @type {Error} */ (error)));
  }
}

/**
 * @param {Reading} rule
 * @param {Child} tag
 */
export function ruleLine(rule, tag) {
  const parameters = Object.values(rule.parameters).map(({ title }) => title);
  return [
    h(
      "span",
      {},
      h("strong", {}, rule.name),
      " ",
      statusMark(rule),
      " ",
      tag && h("span", { class: "chip" }, tag),
    ),
    h("span", { class: "sentence" }, sentenceOf(rule)),
    parameters.length > 0 && h("small", {}, t("rules-to-set", { parameters: parameters.join(", ") })),
  ];
}
