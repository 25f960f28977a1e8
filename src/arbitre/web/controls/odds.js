// A preview's odds, on the button that would commit to them.

import { fill, h, styled } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";

const NEGLIGIBLE = 0.005;
const MOST_BARS = 10;
const MOST_CHARTS = 2;

/**
 * An offer's odds, which are filled in when they have been counted.
 * @param {import("../game/intent.js").Intent} intent
 * @param {import("../game/decision.js").Offer} offer
 * @param {boolean} brief One line, which keeps a list of attacks still as their odds come in.
 */
export function oddsOf({ forecasts, session }, offer, brief = false) {
  const note = h("span", { class: "odds" }, offer.attack && h("small", {}, t("odds-counting")));
  forecasts
    .of(offer, () => note.isConnected)
    .then((odds) => {
      const { view } = session.game;
      if (odds) fill(note, brief ? briefNote(odds, view, offer.seat) : oddsNote(odds, view));
      else fill(note, offer.attack && h("small", {}, t("odds-none")));
    });
  return note;
}

/**
 * @param {Odds | null} odds
 * @param {View} view
 */
export function oddsNote(odds, view) {
  if (!odds) return null;
  const hurt = hurtIn(odds);
  return [
    odds.contact !== null && h("b", {}, t("odds-arrives", { chance: formatPercent(odds.contact) })),
    hurt.map((chances) => losses(chances, view, hurt.length <= MOST_CHARTS)),
    odds.estimated && h("small", {}, h("i", {}, t("odds-estimated"))),
  ];
}

/**
 * @param {Odds} odds
 * @param {View} view
 * @param {string} side
 */
function briefNote(odds, view, side) {
  const [dealt, taken] = [false, true].map((own) =>
    hurtIn(odds)
      .filter(({ piece }) => (view.pieces[piece].side === side) === own)
      .reduce((sum, chances) => sum + meanOf(chances), 0),
  );
  const parts = [
    odds.contact !== null && t("odds-arrives", { chance: formatPercent(odds.contact) }),
    t("odds-dealt", { wounds: Math.round(10 * dealt) / 10 }),
    taken > 0 && t("odds-taken", { wounds: Math.round(10 * taken) / 10 }),
  ];
  return h("small", { class: "brief" }, parts.filter(Boolean).join(" · "));
}

/** @param {Odds} odds */
function hurtIn({ target, others, attacker }) {
  return [target, ...others, attacker].filter((chances) => chances !== null);
}

/** @param {Chances} chances */
function meanOf({ wounds }) {
  return Object.entries(wounds).reduce((sum, [count, chance]) => sum + Number(count) * chance, 0);
}

/**
 * @param {Chances} chances
 * @param {View} view
 * @param {boolean} charted
 */
function losses(chances, view, charted) {
  const { piece, wounds, destroyed } = chances;
  const counts = Object.entries(wounds).map(([count, chance]) => ({ count: Number(count), chance }));
  return h(
    "span",
    { class: "losses" },
    h(
      "small",
      {},
      t("odds-mean", { piece: pieceName(view, piece), wounds: meanOf(chances) }),
      destroyed > 0 && [" · ", h("b", {}, t("odds-destroyed", { chance: formatPercent(destroyed) }))],
    ),
    charted && distribution(counts),
  );
}

/** @param {{count: number, chance: number}[]} counts */
function distribution(counts) {
  const bars = binned(counts.filter(({ chance }) => chance >= NEGLIGIBLE));
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const told = bars.map(({ label, chance }) =>
    t("odds-bar", { wounds: label, chance: formatPercent(chance) }),
  );
  return h(
    "span",
    { class: "distribution", role: "img", "aria-label": told.join(", ") },
    bars.map(({ label, chance }) =>
      h(
        "span",
        {},
        h("small", {}, formatPercent(chance).replace(/\s/, "")),
        styled(h("i"), { "--height": chance / tallest }),
        h("b", {}, label),
      ),
    ),
  );
}

/**
 * Neighbouring counts share a bar where there would be too many to read.
 * @param {{count: number, chance: number}[]} counts
 */
function binned(counts) {
  const width = Math.ceil(counts.length / MOST_BARS);
  return Array.from({ length: Math.ceil(counts.length / width) }, (_, index) => {
    const bin = counts.slice(index * width, (index + 1) * width);
    return {
      label: bin.length > 1 ? `${bin[0].count}–${bin[bin.length - 1].count}` : bin[0].count,
      chance: bin.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
}
