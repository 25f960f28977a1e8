// Shows the screen that the address names.

import { fill } from "./dom.js";
import { language } from "./i18n.js";

/**
 * A screen builds its content, and lets go of everything when `signal` aborts.
 * @typedef {(parts: string[], signal: AbortSignal) => Promise<Child>} Screen
 */

/** @type {{routes: [RegExp, Screen][], failure: (error: unknown) => Child}} */
let site;
let shown = new AbortController();

/** @param {typeof site} screens */
export function start(screens) {
  site = screens;
  addEventListener("popstate", refresh);
  refresh();
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  scrollTo(0, 0);
  return refresh();
}

/** Build the screen again, as after a change of language. */
export async function refresh() {
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  document.documentElement.lang = language();
  const content = await build(signal).catch(site.failure);
  if (!signal.aborted) fill(/** @type {HTMLElement} */ (document.getElementById("app")), content);
}

/** @param {AbortSignal} signal */
async function build(signal) {
  for (const [pattern, screen] of site.routes) {
    const match = pattern.exec(location.pathname);
    if (match) return screen(match.slice(1), signal);
  }
  throw new Error(location.pathname);
}
