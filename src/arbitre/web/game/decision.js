// The pending decision as a list of offers. Optional windows add theirs to those of what follows them.

import { hasSecretHand } from "../cards/hand-over.js";
import { capitalise } from "../core/i18n.js";

export const GEOMETRY = ["point", "path", "facing", "number"];
const WORDS = ["word", "choice"];

/**
 * @typedef {object} Traits
 * @property {number} depth How many windows it declines.
 * @property {string} seat
 * @property {boolean} optional Whether it belongs to a window that can simply be ignored.
 * @property {boolean} inWindow
 * @property {boolean} attack It is played only from a button that shows its odds.
 * @property {string[]} pieces Those that it names.
 * @property {string[]} words The powers, cards, weapons and such that it names.
 * @property {string} family The same for offers that differ only by their pieces and figures.
 * @property {string} heading The family's label.
 * @property {Ability} [ability] The one that it uses.
 * @property {Slot} [several] Its verb's slot for several pieces, which offers only sample.
 * @typedef {Option & Traits} Offer
 */

export class Decision {
  /**
   * @param {Pending} pending
   * @param {Controls} controls
   * @param {Game} game
   */
  constructor(pending, controls, game) {
    const { view, muted } = game;
    const layers = [{ pending, controls }];
    for (let next = controls.beyond; next; next = next.controls.beyond) {
      // On a shared screen, a free action or a token that a side has earned must not slip by behind the next.
      const { kind, seat } = layers[layers.length - 1].pending;
      const earned = view.table?.measured && kind !== "window";
      const secret = hasSecretHand(game, seat) || hasSecretHand(game, next.pending.seat);
      if (seat !== next.pending.seat && (earned || secret)) break;
      // Nor must a free move, since a drag would be taken for what follows it.
      if (view.table?.measured && Object.keys(layers[layers.length - 1].controls.movable).length) break;
      layers.push(next);
    }
    const isMuted = (/** @type {Offer} */ { inWindow, verb, seat, words }) =>
      inWindow && ["use", "card"].includes(verb) && muted[seat]?.some(({ value }) => value === words[0]);
    const offered = layers.map(({ pending, controls }) =>
      controls.options.map((option) => offerOf(option, pending, controls, view)).filter((it) => !isMuted(it)),
    );
    const shown = layers.findLastIndex(
      ({ controls }, depth) => !depth || !controls.window || offered[depth].length > 1,
    );
    const last = layers[shown];
    this.windows = layers.slice(0, shown);
    this.pending = last.pending;
    this.controls = last.controls;
    this.depth = last.controls.depth;
    this.movable = view.table?.measured ? Object.keys(this.controls.movable) : [];
    // Empty windows at the end are not shown. One command passes them too, or a second would tell of the hand.
    const [pastThem] = offered[layers.length - 1];
    const own = offered[shown].map((offer) => ({
      ...(shown < layers.length - 1 && offer.command === last.controls.decline ? pastThem : offer),
      optional: false,
    }));
    const offers = [...offered.slice(0, shown).flat(), ...own];
    /** @type {Offer[]} */
    this.offers = offers.filter((offer) => !this.#isSample(offer, offers));
  }

  /** @param {string} piece */
  moves(piece) {
    return this.movable.includes(piece);
  }

  /** @param {Offer} offer */
  declines({ command, depth }) {
    return depth > this.depth || command === (this.windows[depth]?.controls ?? this.controls).decline;
  }

  /**
   * The offer that a tap on a piece plays at once, where the question is simply which piece.
   * @param {string} piece
   */
  offerOnTap(piece) {
    if (this.controls.window || this.moves(piece)) return undefined;
    const naming = this.offers.filter((offer) => !offer.optional && offer.pieces.includes(piece));
    const alone = naming.filter(({ args, several, attack }) => args.length === 1 && !several && !attack);
    const asked = alone.find(({ verb }) => verb === "activate" || verb === this.pending.kind);
    if (asked && asked.args[0].slot !== "target") return asked;
    return naming.length === 1 && alone[0]?.args[0].slot !== "target" ? alone[0] : undefined;
  }

  /**
   * An attack that playing an offer would give up.
   * @param {Offer} offer
   * @param {View} view
   */
  attackGivenUp(offer, view) {
    const idle = ["end", "pass"].includes(offer.verb) || offer.command === this.pending.default;
    if (!idle || offer.pieces.length || offer.optional || this.controls.window) return undefined;
    const isFoe = (/** @type {Argument} */ { slot, value }) =>
      slot === "target" && view.pieces[`${value}`]?.side !== this.pending.seat;
    return this.offers.find(
      ({ verb, args, optional }) => !optional && !["use", "card"].includes(verb) && args.some(isFoe),
    );
  }

  /**
   * Whether it is one sample of a move that is better made on the table.
   * @param {Offer} offer
   * @param {Offer[]} offers
   */
  #isSample(offer, offers) {
    if (offer.optional || !this.movable.length || !hasGeometry(offer)) return false;
    if (offer.pieces.every((piece) => this.moves(piece))) return true;
    const alike = offers.filter(
      ({ family, pieces }) => family === offer.family && `${pieces}` === `${offer.pieces}`,
    );
    return offer !== (alike.find((other) => !hasGeometry(other)) ?? alike[0]);
  }
}

/** @param {Option} option */
function hasGeometry({ args }) {
  return args.some(({ kind }) => GEOMETRY.includes(kind));
}

/**
 * @param {Option} option
 * @param {Pending} pending
 * @param {Controls} controls
 * @param {View} view
 * @returns {Offer}
 */
export function offerOf(option, { seat }, { depth, verbs, beyond, window }, view) {
  const words = option.args.filter(({ kind }) => WORDS.includes(kind));
  const verb = verbs[option.verb];
  return {
    ...option,
    depth,
    seat,
    optional: beyond !== null,
    inWindow: window,
    attack: !!verb?.attack,
    pieces: option.args
      .filter(({ kind }) => kind.startsWith("piece"))
      .flatMap(({ value }) => [value].flat().map(String)),
    words: words.map(({ value }) => `${value}`),
    family: [depth, option.sentence ? option.command : option.verb, ...words.map(({ value }) => value)].join(
      " ",
    ),
    heading: capitalise([verb?.label ?? option.verb, ...words.map(({ label }) => label)].join(" ")),
    ability: abilityNamed(option, view),
    several: verb?.slots.find(({ kind }) => kind === "pieces"),
  };
}

/**
 * The ability that follows its owner in a command, if one does.
 * @param {Option} option
 * @param {View} view
 */
function abilityNamed({ args: [owner, power] }, view) {
  if (owner?.kind !== "piece" || power?.kind !== "word") return undefined;
  return view.pieces[`${owner.value}`]?.abilities.find(({ id }) => id === power.value);
}

/**
 * @param {Offer[]} offers
 * @returns {Offer[][]}
 */
export function families(offers) {
  const names = new Set(offers.map(({ family }) => family));
  return [...names].map((name) => offers.filter(({ family }) => family === name));
}
