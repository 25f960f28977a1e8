// What the armies' screens share.

import { api, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { capital, figure } from "../core/i18n.js";
import { t } from "../text/armies.js";
import { t as common } from "../text/common.js";
import { iconButton } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { languageButton, openSettings } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { ownerToken } from "./draft.js";
import { inLanguage } from "./inputs.js";

/**
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {Child[]} content
 */
export function frame(title, signal, ...content) {
  document.title = `${title} · Arbitre`;
  signal.addEventListener("abort", closeDialogs);
  const bar = topbar(
    location.pathname !== "/armies" && h("a", { href: "/armies" }, t("armies")),
    h("span", { class: "grow" }),
    languageButton(),
    iconButton("settings", common("settings"), openSettings),
  );
  bar.classList.add("barracks-bar");
  return [bar, h("main", { class: "barracks" }, content)];
}

/** @returns {Promise<Ruleset[]>} */
export async function rulesets() {
  return (await api("catalogue")).rulesets;
}

/** @returns {Promise<string[]>} */
export function yourArmies() {
  return api("armies", { token: ownerToken() });
}

/** @param {string} id */
export function deleteArmy(id) {
  return send(`armies/${id}`, { method: "DELETE", token: ownerToken() });
}

/**
 * @param {number} count
 * @param {"piece" | "point" | "model"} noun
 */
export function counted(count, noun) {
  const one = new Intl.PluralRules(document.documentElement.lang).select(count) === "one";
  return t(one ? noun : `${noun}s`, { count: figure(count) });
}

/** @param {Error} error */
export function refusal(error) {
  return h("p", { class: "refusal verbatim" }, error.message);
}

/**
 * A profile's figures in one line.
 * @param {Fields} profile
 * @param {Grammar} grammar
 * @returns {string[]}
 */
export function digest(profile, [army, terms]) {
  const fields = Object.entries(army.$defs?.Profile.properties ?? {});
  fields.sort(([, a], [, b]) => Number(!!a.items) - Number(!!b.items));
  return fields.flatMap(([name, field]) => {
    const value = profile[name] ?? field.default;
    if (name === "name" || name === "points" || !value || field.rare) return [];
    if (field.items?.$ref)
      return value.map((/** @type {Fields} */ part) => inLanguage(part.name) || terms.word(part.id ?? ""));
    if (field.enum) return terms.title(value);
    if (value === true || field.$ref) return capital(field.title ?? name);
    // A game's own word is shorter than a form's title.
    const label = terms.words.has(name) ? terms.title(name) : capital(field.title ?? name);
    return Array.isArray(value)
      ? []
      : `${label}\u00a0${typeof value === "number" ? figure(value) : terms.word(value)}`;
  });
}
