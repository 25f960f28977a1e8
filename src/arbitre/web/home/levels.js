// How strong the bot is to be: three levels, each of which is one of the host's bots.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { store, stored } from "../core/storage.js";

const USUAL = "tactician";

/** @returns {Record<string, {name: string, help: string}>} By bot, the weakest first. */
export function levels() {
  return {
    novice: { name: t("home-level-easy"), help: t("home-level-easy-help") },
    tactician: { name: t("home-level-normal"), help: t("home-level-normal-help") },
    search: { name: t("home-level-hard"), help: t("home-level-hard-help") },
  };
}

/** The one that was last chosen in this browser. */
export function chosenBot() {
  const bot = stored("bot", USUAL);
  return Object.hasOwn(levels(), bot) ? bot : USUAL;
}

export function levelPicker() {
  const choices = Object.entries(levels()).map(([bot, { name, help }]) => {
    const radio = h("input", { type: "radio", name: "level", value: bot, checked: bot === chosenBot() });
    radio.addEventListener("change", () => store("bot", bot));
    return h("label", {}, radio, h("strong", {}, name), h("small", {}, help));
  });
  return h("fieldset", { class: "levels" }, h("legend", {}, t("home-level")), choices);
}
