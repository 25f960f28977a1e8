// Fields that each edit one key of a part of the draft. An empty one leaves its key out, for the default.

import { h } from "../core/dom.js";
import { capitalise, formatNumber, inLanguage, t } from "../core/i18n.js";
import { field, select } from "../ui/fields.js";

export class Inputs {
  /**
   * @param {import("./draft.js").ScenarioDraft} draft
   * @param {object} part
   * @param {string} name Tells these fields from others, so that the focus stays on them.
   */
  constructor(draft, part, name) {
    this.draft = draft;
    this.part = /** @type {Record<string, unknown>} */ (part);
    this.name = name;
  }

  /**
   * Once it is changed, a text in several languages is the same in all.
   * @param {string} key
   * @param {string} label
   * @param {"input" | "textarea"} tag
   */
  text(key, label, tag = "input") {
    const before = /** @type {UserText | undefined} */ (this.part[key]);
    const read = (/** @type {string} */ typed) => (typed === inLanguage(before) ? before : typed);
    return field(label, this.#typed(key, h(tag), inLanguage(before), read));
  }

  /**
   * What is not a number goes to the referee as it was typed, which reads it or says why not.
   * @param {string} key
   * @param {string} label
   */
  number(key, label, placeholder = "") {
    const value = this.part[key];
    const input = h("input", { inputmode: "decimal", placeholder });
    const shown = typeof value === "number" ? `${value}` : /** @type {string} */ (value ?? "");
    return field(
      label,
      this.#typed(key, input, shown, (typed) => (Number.isFinite(Number(typed)) ? Number(typed) : typed)),
    );
  }

  /**
   * For a number that the table is drawn from, which is only taken once it is whole and within bounds.
   * @param {string} key
   * @param {string} label
   * @param {{min: number, max: number, step: number | "any"}} bounds
   * @param {(before: number) => void} [then]
   */
  measure(key, label, bounds, then) {
    const value = Number(this.part[key] ?? 0);
    const input = h("input", { type: "number", required: true, value, ...bounds, ...this.#named(key) });
    input.addEventListener("change", () => {
      if (!input.validity.valid) {
        const range = { least: bounds.min, most: bounds.max };
        const cause = bounds.step === 1 ? t("scenarios-whole-between", range) : t("scenarios-between", range);
        this.draft.refused.set(input, { trail: [], place: label, cause });
        return this.draft.onchange("checked");
      }
      this.draft.refused.delete(input);
      const before = Number(this.part[key] ?? 0);
      this.part[key] = input.valueAsNumber;
      then?.(before);
      this.draft.commit(input);
    });
    return field(label, input);
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {[unknown, string][]} choices Each value, with its label.
   * @param {() => void} [then]
   */
  choice(key, label, choices, then) {
    const chosen = choices.findIndex(([value]) => value === this.part[key]);
    const element = select(
      choices.map(([, text], index) => [`${index}`, text]),
      `${chosen}`,
      (index) => {
        this.part[key] = choices[Number(index)][0];
        then?.();
        this.draft.commit();
      },
    );
    element.dataset.key = this.#named(key)["data-key"];
    return field(label, element);
  }

  /**
   * A field that the game describes.
   * @param {Scenarios.GameField} gameField
   */
  gameField({ name, title, kind, default: usual, choices }) {
    const label = capitalise(title);
    if (kind === "word") return this.text(name, label);
    if (kind === "number")
      return this.number(name, label, typeof usual === "number" ? formatNumber(usual, 2) : "");
    /** @type {[unknown, string][]} */
    const flag = [
      [true, t("scenarios-yes")],
      [false, t("scenarios-no")],
    ];
    /** @type {[unknown, string][]} */
    const offered = (kind === "flag" ? flag : choices).map(([value, text]) => [
      value === usual ? undefined : value,
      capitalise(text),
    ]);
    return this.choice(name, label, offered);
  }

  /**
   * @param {string} key
   * @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {string} shown
   * @param {(typed: string) => unknown} read
   */
  #typed(key, input, shown, read) {
    input.value = shown;
    input.dataset.key = this.#named(key)["data-key"];
    input.addEventListener("input", () => {
      this.part[key] = input.value.trim() ? read(input.value) : undefined;
      this.draft.commit(input);
    });
    return input;
  }

  /** @param {string} key */
  #named(key) {
    return { "data-key": `${this.name}-${key}` };
  }
}
