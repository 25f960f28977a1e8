// The card or the ability that an id or an offer stands for.

import { t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";

/** @typedef {import("../game/decision.js").Offer} Offer */

/**
 * @param {View} view
 * @param {string} owner A piece, or a side for its own abilities and the cards in its hand.
 * @param {string} id
 */
export function abilityInView({ pieces, sides }, owner, id) {
  const owned = pieces[owner]?.abilities ?? [...(sides[owner].hand ?? []), ...sides[owner].abilities];
  return owned.find((ability) => ability.id === id);
}

/**
 * @param {View} view
 * @param {Offer} offer
 */
export function played(view, { seat, verb, pieces, words: [id], ability: own }) {
  const owner = own ? pieces[0] : verb === "card" && seat;
  const ability = owner && abilityInView(view, owner, id);
  return owner && ability ? { owner, ability } : null;
}

/**
 * The same offer, labelled for a button that stands under its name.
 * @param {View} view
 * @param {Offer} offer
 * @returns {Offer}
 */
export function underItsName(view, offer) {
  if (!played(view, offer) || !["use", "card"].includes(offer.verb)) return offer;
  const heading = offer.verb === "card" ? t("cards-play") : t("cards-use");
  const target = offer.args.find(({ slot }) => slot === "target");
  const label = target ? `${heading} → ${pieceName(view, `${target.value}`)}` : heading;
  return { ...offer, heading, label, sentence: false };
}

/**
 * The card that a line of the log names, or the ability that it says was used.
 * @param {View} view
 * @param {LogEntry} entry
 */
export function namedIn(view, { key, args: { side, piece, card, ability } }) {
  if (side && card) return { owner: side, id: card };
  const owner = piece ?? side;
  const used = ["ability-triggered", "side-ability-triggered", "power-invoked"].includes(key);
  return used && owner && ability && abilityInView(view, owner, ability) ? { owner, id: ability } : null;
}
