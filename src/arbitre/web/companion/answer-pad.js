// What the referee asks, as buttons under a thumb.

import { handOver } from "../cards/hand-over.js";
import { withCardText } from "../cards/offered.js";
import { hintButton, hintReason } from "../controls/offers.js";
import { refusalNote } from "../controls/refusals.js";
import { rollPad } from "../controls/roll.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { openRoll } from "./corrections.js";
import { naturalsPad } from "./naturals.js";
import { familyButtons, orderButton, orderPad } from "./orders.js";
import { mannerSwitch, outcomeForm, skippedDice } from "./outcome.js";
import { assumptions, questionPad, severalPiecesPad } from "./questions.js";
import { reactions } from "./reactions.js";
import { rulesInPlay } from "./rules-in-play.js";

/**
 * @typedef {import("./presenter.js").CompanionPresenter} CompanionPresenter
 * @typedef {import("../game/decision.js").Decision} Decision
 * @typedef {object} Taps What the players have tapped so far, toward one command.
 * @property {string | null} actor
 * @property {string | null} family
 * @property {number | null} question The depth of an assumed answer that they are changing.
 * @property {string[]} ticked
 * @property {number[]} counts Those given so far, of a roll that needs several.
 * @property {Record<string, number>} said The parts of an outcome, by their names.
 * @property {string | null} oddsTarget The target whose odds are shown.
 */

/** @type {Taps} */
const NONE = {
  actor: null,
  family: null,
  question: null,
  ticked: [],
  counts: [],
  said: {},
  oddsTarget: null,
};

export class AnswerPad {
  taps = NONE;
  /** @type {Set<string>} They stay so from one attack to the next. */
  #unfolded = new Set();

  /** @param {CompanionPresenter} presenter */
  constructor(presenter) {
    this.presenter = presenter;
    this.intent = presenter.intent;
  }

  /** The power, card or zone that was tapped, here or among the cards. */
  get family() {
    return this.taps.family ?? (this.intent.ticked ? null : this.intent.family);
  }

  /** @param {boolean} keepsOutcome */
  reset(keepsOutcome = false) {
    this.taps = keepsOutcome ? { ...NONE, said: this.taps.said } : NONE;
  }

  /** @param {Partial<Taps>} taps */
  tap(taps) {
    this.taps = { ...this.taps, ...taps };
    this.intent.changed();
  }

  /**
   * Keep part of an outcome, with no redraw.
   * @param {string} name
   * @param {number} value
   */
  note(name, value) {
    this.taps = { ...this.taps, said: { ...this.taps.said, [name]: value } };
  }

  /** @param {import("../game/decision.js").Offer[]} offers One card's or one ability's, which differ by their targets. */
  play([{ command, depth, family, ability, pieces }, ...others]) {
    return others.length
      ? this.tap({ family, actor: ability ? pieces[0] : null })
      : this.intent.give({ command, depth });
  }

  /**
   * @param {string} key
   * @param {Child} summary
   * @param {Child} content
   */
  fold(key, summary, content) {
    const ontoggle = () => (details.open ? this.#unfolded.add(key) : this.#unfolded.delete(key));
    const details = h(
      "details",
      { open: this.#unfolded.has(key), ontoggle },
      h("summary", {}, summary),
      content,
    );
    return details;
  }

  draw() {
    const { intent, taps } = this;
    const { decision, hint } = intent;
    if (!decision) return intent.nextHolder && handOver(intent);
    const narrowed = taps.actor || this.family || taps.question !== null || taps.counts.length > 0;
    return [
      intent.refusals.map((refusal) => refusalNote(intent, refusal)),
      hint && [hintButton(intent, hint), hintReason(hint)],
      narrowed &&
        button([icon("back"), t("controls-back")], () => this.#back(), {
          class: "flat small back",
          "data-key": "back",
        }),
      !narrowed && reactions(this, decision),
      this.#answers(decision),
    ];
  }

  #back() {
    this.reset(true);
    this.intent.clear();
  }

  /** @param {Decision} decision */
  #answers(decision) {
    const { taps } = this;
    if (this.family) return this.#family(decision);
    if (taps.question !== null) {
      const asked = decision.windows[taps.question];
      return [h("p", {}, unbroken(asked.pending.prompt)), questionPad(this, asked.controls, true)];
    }
    const { intent } = this;
    return [
      assumptions(this, decision),
      skippedDice(intent, decision),
      rulesInPlay(this, intent.outcome?.rules ?? decision.controls.rules),
      mannerSwitch(intent),
      this.#pad(decision),
    ];
  }

  /** @param {Decision} decision */
  #pad(decision) {
    const { intent } = this;
    const { roll, question } = decision.controls;
    const { sides } = this.presenter.view;
    // A deck that the players keep has its own list.
    const offers = decision.offers.filter(
      ({ optional, verb, seat, inWindow }) =>
        !optional && (inWindow || verb !== "card" || !sides[seat].cards?.kept),
    );
    if (intent.outcome) {
      const others = roll || question ? [] : offers.filter(({ several }) => !several);
      return [outcomeForm(this, intent.outcome), h("div", { class: "choices" }, familyButtons(this, others))];
    }
    if (question) return questionPad(this, decision.controls);
    if (roll)
      return [
        roll.watched.length ? naturalsPad(this, decision) : rollPad(intent, decision),
        this.#changeDiceButton(decision),
      ];
    if (!intent.ticked) return orderPad(this, offers);
    const others = offers.filter(({ family }) => family !== intent.family);
    return [severalPiecesPad(this), h("div", { class: "choices" }, familyButtons(this, others))];
  }

  /** @param {Decision} decision */
  #family({ offers }) {
    const { family } = this;
    const actor = this.taps.family && this.taps.actor;
    const among = offers.filter((offer) => offer.family === family && (!actor || offer.pieces[0] === actor));
    const buttons = among.map((offer) => orderButton(this, offer));
    return [
      h("h3", {}, among[0].heading),
      h("div", { class: "choices" }, withCardText(this.presenter, among[0], buttons)),
    ];
  }

  /** @param {Decision} decision */
  #changeDiceButton({ pending }) {
    const amend = () => openRoll(this.presenter);
    return (
      pending.purpose !== "card" &&
      button([icon("gavel"), t("companion-amend")], amend, { class: "flat small" })
    );
  }
}
