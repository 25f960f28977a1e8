// After the game: each side's dice against what the same rolls give on average.

import { clamp } from "../board/camera.js";
import { h, styled } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";

/** @param {Game} game */
export function luckReport({ luck, view }) {
  const sides = Object.entries(luck ?? {}).filter(([, { successes, pips }]) => successes || pips);
  const reports = sides.map(([side, { successes, pips }]) =>
    h(
      "div",
      { "data-colour": sideColour(view, side) },
      h("strong", {}, view.sides[side].name),
      successes && luckLine("successes", successes),
      pips && luckLine("pips", pips),
    ),
  );
  return sides.length > 0 && h("section", { class: "luck" }, h("h3", {}, t("odds-luck")), reports);
}

/**
 * @param {"successes" | "pips"} kind
 * @param {Luck} luck
 */
function luckLine(kind, { dice, got, expected, better_than }) {
  const args = { dice, got, expected, share: formatPercent(clamp(better_than, 0.001, 0.999)) };
  return [
    styled(h("span", { class: "scale" }), { "--share": better_than }),
    h("small", {}, kind === "successes" ? t("odds-successes", args) : t("odds-pips", args)),
  ];
}
