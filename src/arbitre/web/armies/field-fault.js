// Shows what the host finds wrong in a form, beside the field that it concerns.

import { h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";

/** Longer than the pause between two keys, so that half a number is not called wrong. */
const PATIENCE_MS = 600;
const UNFINISHED = ["form-ability-empty", "form-missing-field"];

/**
 * @param {HTMLElement} form
 * @returns {{show: (error: import("../core/errors.js").HostError | null) => void, wait: () => void}}
 *   `wait` holds back an error that is not shown yet, while the player goes on typing.
 */
export function fieldFault(form) {
  const note = h("p", { class: "field-error whole", role: "status" });
  let timer = 0;
  const wait = () => clearTimeout(timer);
  const clear = () => {
    note.remove();
    form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  };
  const place = (
    /** @type {import("../core/errors.js").HostError} */ { trail, key = "", reason, message },
  ) => {
    clear();
    const culprit = elementAt(form, trail);
    // A rule says for itself what is wrong with it.
    if (culprit.closest(".rule")?.querySelector("summary :is(.refusal, .unfinished)")) return;
    const unfinished = UNFINISHED.includes(key);
    const input =
      !unfinished && culprit.matches(".field") && culprit.querySelector("input, select, textarea");
    if (input) input.setAttribute("aria-invalid", "true");
    const anchor = outsideFolds(form, culprit);
    const field = input && culprit.firstElementChild?.textContent;
    const beside = field ? t("armies-field-fault", { field, cause: reason }) : reason;
    note.textContent = capitalise(anchor === culprit && culprit !== form ? beside : message);
    note.classList.toggle("unfinished", unfinished);
    if (anchor === form) form.append(note);
    else lastOnLine(anchor).after(note);
  };
  return {
    wait,
    show(error) {
      wait();
      if (error) timer = setTimeout(() => place(error), PATIENCE_MS);
      else clear();
    },
  };
}

/**
 * As far along the trail as the form goes.
 * @param {Element} form
 * @param {(string | number)[]} trail
 */
function elementAt(form, trail) {
  const nesting = "[data-field], .item";
  return trail.reduce((within, step) => {
    const own = [...within.querySelectorAll(nesting)].filter(
      (part) => (part.parentElement?.closest(nesting) ?? form) === within,
    );
    const found =
      typeof step === "number"
        ? own.filter((part) => part.matches(".item"))[step]
        : own.find((part) => part.getAttribute("data-field") === step);
    return found ?? within;
  }, form);
}

/**
 * @param {Element} form
 * @param {Element} element
 */
function outsideFolds(form, element) {
  return [...form.querySelectorAll("details:not([open])")].find((fold) => fold.contains(element)) ?? element;
}

/**
 * A note right after a field would push its neighbours onto another line.
 * @param {Element} element
 * @returns {Element}
 */
function lastOnLine(element) {
  const next = element.nextElementSibling;
  const beside = next && next.getBoundingClientRect().top < element.getBoundingClientRect().bottom;
  return beside ? lastOnLine(next) : element;
}
