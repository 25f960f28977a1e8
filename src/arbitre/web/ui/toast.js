import { h } from "../core/dom.js";

const SHOWN_MS = 6000;

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: "toast", role: "alert" }, text);
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]:last-of-type") ?? document.body).append(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(error instanceof Error ? error.message : `${error}`);
}

/**
 * An error that stays beside its cause.
 * @param {Error} error
 */
export function errorNote(error) {
  return h("p", { class: "refusal verbatim" }, error.message);
}
