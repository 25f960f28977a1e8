// What the player has pointed at so far. Each piece, card or button narrows the offers, until one is played.

import { hasSecretHand } from "../cards/hand-over.js";
import { HostError } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { stored } from "../core/storage.js";
import { askToConfirm } from "../ui/dialog.js";
import { Decision, families, offerOf } from "./decision.js";
import { Forecasts } from "./forecasts.js";
import { TrialMove } from "./trial-move.js";

/**
 * @typedef {import("./decision.js").Offer} Offer
 * @typedef {{at: Point, facingFrom: (origin: Point) => number}} TableTap
 */

export class Intent extends EventTarget {
  /** @type {Decision | null} Null when this seat has nothing to decide. */
  decision = null;
  /** @type {string | null} The side that a shared device must be passed to before anything is offered. */
  nextHolder = null;
  /** @type {string | null} The side that was last asked something on this page. */
  #holder = null;
  /** @type {string[]} */
  pieces = [];
  /** @type {string | null} */
  family = null;
  /** @type {Set<string> | null} The pieces ticked, where several are asked for. */
  ticked = null;
  /** @type {TrialMove | null} */
  trial = null;
  /** @type {Refusal[]} */
  refusals = [];
  /** @type {Hint | null} */
  hint = null;
  /** @type {{guide: string, take: (tap: TableTap) => void} | null} Takes the next tap on the table. */
  onpoint = null;
  /** @type {string | null} The piece whose card is shown. */
  inspected = null;
  /** @type {number[] | null} The faces given so far, once the player gives a roll die by die. */
  faces = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.forecasts = new Forecasts(session);
  }

  get controls() {
    return this.session.game.controls;
  }

  /** The piece that the hint is for, then any others that it names. */
  get hinted() {
    const { hint, decision } = this;
    if (!hint || !decision) return [];
    const { pieces } = this.offerFor(hint, 0);
    const own = pieces.some((id) => this.session.game.view.pieces[id]?.side === decision.pending.seat);
    const actor = hint.sketch?.piece ?? (own ? null : decision.pending.piece);
    return [...new Set([...(actor ? [actor] : []), ...pieces])];
  }

  /** @param {boolean} live False while the past is shown. */
  follow(live) {
    const { game } = this.session;
    const { pending, view } = game;
    const { controls } = this;
    const asked = live && pending && controls;
    const seat = asked ? pending.seat : this.#holder;
    this.nextHolder = seat && seat !== this.#holder && hasSecretHand(game, seat) ? seat : null;
    this.#holder = this.nextHolder ? null : seat;
    this.decision = asked && !this.nextHolder ? new Decision(pending, controls, game) : null;
    this.inspected = this.decision?.pending.piece ?? view.active ?? this.inspected;
    this.forecasts.forget();
    this.clear();
  }

  handOver() {
    this.#holder = this.nextHolder;
    this.follow(true);
    this.session.dispatchEvent(new Event("change"));
  }

  /** Whether this page is to answer, if only once it has been handed over. */
  get awaited() {
    return !!(this.decision ?? this.nextHolder);
  }

  clear() {
    this.#narrow([], null);
    const several = families(this.matching.filter((offer) => offer.several && !offer.optional));
    if (this.decision?.controls.question?.kind === "pieces") this.ticked = new Set();
    else if (several.length === 1) this.#startTicking(several[0]);
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** The offers that fit all that was pointed at. */
  get matching() {
    const offers = this.decision?.offers ?? [];
    // The piece that acts is part of every offer, whether or not the offer names it.
    const named = this.pieces.filter((id) => id !== this.decision?.pending.piece);
    return offers.filter(
      ({ family, pieces }) =>
        (!this.family || family === this.family) && named.every((id) => pieces.includes(id)),
    );
  }

  /** Whether anything was pointed at, besides the piece that acts anyway. */
  get narrowed() {
    return this.family !== null || this.pieces.some((id) => id !== this.decision?.pending.piece);
  }

  /** The piece that a tap on the ground would move. */
  get mover() {
    const { decision } = this;
    if (!decision || (this.family && !this.ticked)) return null;
    const unplaced = decision.movable.find((id) => !this.session.game.view.pieces[id].present);
    const obvious = decision.movable.length === 1 ? decision.movable[0] : unplaced;
    return this.trial?.piece ?? this.pieces.find((id) => decision.moves(id)) ?? obvious ?? null;
  }

  /** The pieces worth pointing at next. */
  get candidates() {
    const { decision } = this;
    if (!decision || this.trial) return new Set();
    const { question } = decision.controls;
    if (question?.kind === "pieces") return new Set(question.choices.map(({ value }) => value));
    if (this.narrowed) return new Set(this.matching.flatMap(({ pieces }) => pieces));
    const plain = this.matching.filter(
      ({ optional, verb }) => !optional && verb !== "use" && verb !== "card",
    );
    return new Set([...decision.movable, ...plain.flatMap(({ pieces }) => pieces.slice(0, 1))]);
  }

  /** @param {string} id A piece whose card to show, with no bearing on the decision. */
  inspect(id) {
    if (id === this.inspected) return;
    this.inspected = id;
    this.dispatchEvent(new Event("inspect"));
  }

  /** @param {string} id */
  pointAt(id) {
    this.inspected = id;
    if (this.ticked && !this.decision?.moves(id)) return this.toggle(id);
    const next = this.matching.filter(({ pieces }) => pieces.includes(id));
    if (this.family && next.length === 1 && !next[0].attack) return this.take(next[0]);
    const picking = !this.family && this.decision?.offerOnTap(id);
    if (picking) return this.take(picking);
    if (`${this.pieces}` === id && !this.trial) return this.clear();
    const narrows = next.length > 0 && !this.pieces.includes(id);
    const mover = this.mover;
    // A piece that is no target leaves the mover in hand, so that the referee can say why.
    const kept = mover && this.pieces.includes(mover) && !this.#isOwn(id) ? [mover] : [];
    this.#narrow([...(narrows ? this.pieces : kept), id], narrows ? this.family : null);
    this.changed();
  }

  /** @param {Offer[]} offers One family of them. */
  choose(offers) {
    if (offers.length === 1 && !offers[0].several && !offers[0].attack) return this.take(offers[0]);
    this.#narrow(this.pieces, offers[0].family);
    if (offers[0].several) this.#startTicking(offers);
    this.changed();
  }

  /** @param {string} word A zone or the like, which is shown before it is played. */
  pointAtWord(word) {
    const offer = this.decision?.offers.find(({ words }) => words.includes(word));
    this.#narrow([], offer && offer.family !== this.family ? offer.family : null);
    this.changed();
  }

  /** @param {string} id */
  toggle(id) {
    const allowed = this.decision?.controls.question ? this.candidates.has(id) : this.#isOwn(id);
    if (!this.ticked?.delete(id) && allowed) this.ticked?.add(id);
    this.refusals = [];
    this.changed();
  }

  /**
   * @param {string} guide What the player is asked to tap.
   * @returns {Promise<TableTap>} It never comes if the player turns to something else.
   */
  nextTap(guide) {
    return new Promise((resolve) => {
      const take = (/** @type {TableTap} */ tap) => {
        this.clear();
        resolve(tap);
      };
      this.#narrow([], null);
      this.onpoint = { guide, take };
      this.changed();
    });
  }

  /** @param {string} piece A movable one. */
  tryMoving(piece) {
    if (this.trial?.piece === piece) return this.trial;
    this.#narrow([piece], null);
    this.inspected = piece;
    const depth = this.decision?.depth;
    this.trial = new TrialMove(
      piece,
      (drag) => this.session.preview({ drag, depth }),
      () => this.changed(),
    );
    return this.trial;
  }

  /**
   * @param {Option} option
   * @param {number} [depth] That of the window it answers, if it answers one.
   */
  offerFor(option, depth) {
    const decision = /** @type {Decision} */ (this.decision);
    const { pending, controls } = decision.windows[depth ?? decision.depth] ?? decision;
    return offerOf(option, pending, controls, this.session.game.view);
  }

  /** Play what the trial move most likely means, unless it has odds that its button has yet to show. */
  async confirm() {
    const { trial } = this;
    const shown = !trial?.asking && !trial?.held;
    await trial?.asking;
    if (trial !== this.trial || !trial?.meanings.length) return;
    const { wish } = trial;
    const offer = this.offerFor(trial.meanings[0]);
    const risky = !shown && (offer.attack || (await this.forecasts.of(offer)));
    if (!risky && trial === this.trial && wish === trial.wish) await this.take(offer);
  }

  /** @param {Offer} offer */
  async take(offer) {
    const { decision } = this;
    const attack = stored("warn-skip", true) && decision?.attackGivenUp(offer, this.session.game.view);
    if (attack) {
      const text = t("controls-skip-text", { attack: attack.label });
      const sure = await askToConfirm({
        title: t("controls-skip-title"),
        text,
        yes: t("controls-skip-yes"),
        no: t("controls-skip-no"),
      });
      if (!sure || decision !== this.decision) return;
    }
    await this.give({ command: offer.command, depth: offer.depth });
  }

  /** @param {Order} order */
  async give(order) {
    try {
      await this.session.change("/commands", order);
    } catch (error) {
      if (!(error instanceof HostError && (error.rule || error.key === "too-much-work"))) throw error;
      const overrides = "verb" in order && order.verb in this.session.game.overrides;
      const command = overrides || !error.rule ? null : (await this.session.preview(order)).command;
      this.trial = this.faces = null;
      this.refusals = [{ text: error.message, rule: error.rule, command }];
      this.changed();
    }
  }

  /** @param {string} id */
  #isOwn(id) {
    // An optional window may be another side's than the decision that follows it.
    const seat = (this.family && this.matching[0]?.seat) || this.decision?.pending.seat;
    return this.session.game.view.pieces[id].side === seat;
  }

  /** @param {Offer[]} offers */
  #startTicking(offers) {
    this.family = offers[0].family;
    this.ticked = new Set();
  }

  /**
   * @param {string[]} pieces
   * @param {string | null} family
   */
  #narrow(pieces, family) {
    this.pieces = pieces;
    this.family = family;
    this.ticked = this.trial = this.hint = this.onpoint = this.faces = null;
    this.refusals = [];
  }
}
