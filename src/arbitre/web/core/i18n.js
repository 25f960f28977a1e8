// The page's own words. Each topic has a file in text/; the referee's words come from the server.

import { keep, recall } from "./storage.js";

export const LANGUAGES = { en: "English", fr: "Français" };

/** @returns {Language} */
export function language() {
  const wishes = [recall("language", ""), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish) => wish === "en" || wish === "fr") ?? "en";
}

/** @param {string} chosen */
export function setLanguage(chosen) {
  keep("language", chosen);
}

/**
 * A topic's translator. Each message is its English then its French, with `{name}` for an argument.
 * @template {string} Key
 * @param {Record<Key, [string, string]>} messages
 * @returns {(key: Key, args?: Record<string, string | number>) => string}
 */
export function translator(messages) {
  return (key, args = {}) =>
    messages[key][language() === "en" ? 0 : 1].replace(/\{(\w+)\}/g, (_, name) => `${args[name]}`);
}

/** @param {number} value */
export function figure(value, decimals = 1) {
  return value.toLocaleString(language(), { maximumFractionDigits: decimals }).replace("-", "−");
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(language()).format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
