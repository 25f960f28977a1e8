// After the game: each side's dice against what the same rolls give on average.

import { h, styled } from "../core/dom.js";
import { figure } from "../core/i18n.js";
import { colourOf } from "../game/terms.js";
import { percent, t } from "../text/odds.js";

/** @param {Game} game */
export function luckReport({ luck, view }) {
  const sides = Object.entries(luck ?? {}).filter(([, { successes, pips }]) => successes || pips);
  const reports = sides.map(([side, { successes, pips }]) =>
    h(
      "div",
      { "data-colour": colourOf(view, side) },
      h("strong", {}, view.sides[side].name),
      successes && measure("successes", successes),
      pips && measure("pips", pips),
    ),
  );
  return sides.length > 0 && h("section", { class: "luck" }, h("h3", {}, t("luck")), reports);
}

/**
 * @param {"successes" | "pips"} kind
 * @param {Luck} luck
 */
function measure(kind, { dice, got, expected, better_than }) {
  return [
    styled(h("span", { class: "scale" }), { "--share": better_than }),
    h(
      "small",
      {},
      t(kind, {
        dice,
        got,
        expected: figure(expected),
        share: percent(Math.min(Math.max(better_than, 0.001), 0.999)),
      }),
    ),
  ];
}
