import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";
import { field } from "../ui/fields.js";

const MOST_KEYS = 63;

/**
 * A whole number in a range: one tap where the range is short.
 * @param {string} label
 * @param {number} low
 * @param {number} high
 * @param {(value: number) => unknown} send
 */
export function numberPad(label, low, high, send) {
  if (high - low < MOST_KEYS) {
    const values = Array.from({ length: high - low + 1 }, (_, index) => low + index);
    const keys = values.map((value) => button(`${value}`, () => send(value), { "data-number": value }));
    return [
      h("p", { class: "guide" }, label),
      h("div", { class: "keys", role: "group", "aria-label": label }, keys),
    ];
  }
  const input = h("input", { type: "number", min: low, max: high, required: true, inputmode: "numeric" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send(input.valueAsNumber);
  };
  return h(
    "form",
    { class: "row bottom", onsubmit },
    field(label, input),
    h("button", { class: "primary" }, t("controls-confirm")),
  );
}
