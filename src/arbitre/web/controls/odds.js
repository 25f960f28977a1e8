// A preview's odds, on the button that would commit to them.

import { h, styled } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";

const NEGLIGIBLE = 0.005;
const MOST_BARS = 10;

/**
 * @param {Odds | null | undefined} odds
 * @param {View} view
 */
export function oddsNote(odds, view) {
  if (!odds) return null;
  const hurt = [odds.target, ...odds.others, odds.attacker];
  return [
    odds.contact !== null && h("b", {}, t("odds-arrives", { chance: formatPercent(odds.contact) })),
    hurt.map((chances) => chances && losses(chances, view)),
  ];
}

/**
 * @param {Chances} chances
 * @param {View} view
 */
function losses({ piece, wounds, destroyed }, view) {
  const counts = Object.entries(wounds).map(([count, chance]) => ({ count: Number(count), chance }));
  const mean = counts.reduce((sum, { count, chance }) => sum + count * chance, 0);
  const summary = t("odds-mean", { piece: pieceName(view, piece), wounds: mean });
  return h(
    "span",
    { class: "losses" },
    h(
      "small",
      {},
      summary,
      destroyed > 0 && [" · ", h("b", {}, t("odds-destroyed", { chance: formatPercent(destroyed) }))],
    ),
    distribution(counts),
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
