import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  const key = typeof label === "string" ? label : null;
  return h("button", { type: "button", "data-key": key, onclick, ...attributes }, label);
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const naming = { "aria-label": label, title: label, "data-key": name };
  return button(icon(name), onclick, { class: "icon-button", ...naming, ...attributes });
}

/**
 * One that does nothing more until its work is done, nor for the second half of a double tap.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Attributes} attributes
 */
export function patientButton(label, work, attributes = {}) {
  const press = async (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1 || element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await work();
    } finally {
      element.removeAttribute("aria-busy");
    }
  };
  const element = button(label, press, attributes);
  return element;
}
