// What the referee asks, as buttons under a thumb.

import { refusalNote } from "../controls/refusals.js";
import { rollPad } from "../controls/roll.js";
import { h } from "../core/dom.js";
import { families } from "../game/decision.js";
import { colourOf, plainly } from "../game/terms.js";
import { t } from "../text/companion.js";
import { t as controls } from "../text/controls.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { openRoll } from "./corrections.js";
import { familyButtons, orderButton, orders } from "./orders.js";
import { assumptions, gathering, questionPad } from "./questions.js";
import { tallyPad } from "./tally.js";

/**
 * @typedef {import("./outlook.js").Outlook} Outlook
 * @typedef {import("../game/decision.js").Decision} Decision
 * @typedef {object} Steps What the players have tapped so far, toward one command.
 * @property {string | null} actor
 * @property {string | null} family
 * @property {number | null} question The depth of an assumed answer that they are changing.
 * @property {string[]} ticked
 * @property {number[]} counts Those given so far, of a roll that needs several.
 * @property {string | null} weighed The target whose odds are shown.
 */

/** @type {Steps} */
const NONE = { actor: null, family: null, question: null, ticked: [], counts: [], weighed: null };

export class Pad {
  steps = NONE;

  /** @param {Outlook} outlook */
  constructor(outlook) {
    this.outlook = outlook;
    this.intent = outlook.intent;
  }

  /** The power, card or zone that was tapped, here or among the cards. */
  get family() {
    return this.steps.family ?? (this.intent.gathered ? null : this.intent.family);
  }

  reset() {
    this.steps = NONE;
  }

  /** @param {Partial<Steps>} steps */
  step(steps) {
    this.steps = { ...this.steps, ...steps };
    this.intent.changed();
  }

  draw() {
    const { intent, steps } = this;
    const { decision, hint } = intent;
    if (!decision) return null;
    const narrowed = steps.actor || this.family || steps.question !== null || steps.counts.length > 0;
    return [
      intent.refusals.map((refusal) => refusalNote(intent, refusal)),
      hint &&
        button([icon("hint"), intent.offerFor(hint, 0).label], () => intent.give({ command: hint.command }), {
          class: "primary",
        }),
      narrowed &&
        button([icon("back"), controls("back")], () => this.#back(), {
          class: "ghost small back",
          "data-key": "back",
        }),
      this.#answers(decision),
      !narrowed && this.#windows(decision),
    ];
  }

  #back() {
    this.reset();
    this.intent.clear();
  }

  /** @param {Decision} decision */
  #answers(decision) {
    const { intent, steps } = this;
    const { roll, question } = decision.controls;
    const offers = decision.offers.filter(({ optional }) => !optional);
    if (this.family) return this.#family(decision);
    if (steps.question !== null) {
      const asked = decision.windows[steps.question];
      return [
        h("p", {}, plainly(this.outlook.view, asked.pending.prompt)),
        questionPad(this, asked.controls),
      ];
    }
    if (question) return questionPad(this, decision.controls);
    if (roll)
      return [
        assumptions(this, decision),
        roll.watched.length ? tallyPad(this, decision) : rollPad(intent, decision),
        this.#amendment(decision),
      ];
    if (!intent.gathered) return orders(this, offers);
    const others = offers.filter(({ family }) => family !== intent.family);
    return [gathering(this), h("div", { class: "choices" }, familyButtons(this, others))];
  }

  /** @param {Decision} decision */
  #family({ offers }) {
    const { family } = this;
    const actor = this.steps.family && this.steps.actor;
    const among = offers.filter((offer) => offer.family === family && (!actor || offer.pieces[0] === actor));
    return [
      h("h3", {}, among[0].heading),
      this.#cardText(among[0]),
      h(
        "div",
        { class: "choices" },
        among.map((offer) => orderButton(this, offer)),
      ),
    ];
  }

  /** @param {import("../game/decision.js").Offer} offer */
  #cardText({ seat, pieces, words }) {
    const { view } = this.outlook;
    const known = [...(view.sides[seat].hand ?? []), ...(view.pieces[pieces[0]]?.abilities ?? [])];
    const text = known.find(({ id }) => words.includes(id))?.text;
    return text && h("p", { class: "guide" }, text);
  }

  /** @param {Decision} decision */
  #amendment({ pending }) {
    const amend = () => openRoll(this.outlook);
    return pending.purpose !== "card" && button([icon("gavel"), t("amend")], amend, { class: "ghost small" });
  }

  /**
   * They need no answer: any other tap declines them.
   * @param {Decision} decision
   */
  #windows(decision) {
    const { view } = this.outlook;
    return decision.windows.map(({ pending, controls: { depth, window } }) => {
      const offers = decision.offers.filter((offer) => offer.depth === depth && !decision.declines(offer));
      if (!window || !families(offers).length) return null;
      return h(
        "div",
        { class: "window", "data-colour": colourOf(view, pending.seat) },
        h("p", { class: "guide" }, plainly(view, pending.prompt)),
        h("div", { class: "choices" }, familyButtons(this, offers)),
      );
    });
  }
}
