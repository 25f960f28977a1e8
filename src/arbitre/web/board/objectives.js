// The objectives, in the colour of the side that holds them: on the ground, or on the piece that has one.

import { svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";

/** @typedef {import("./projection.js").Projection} Projection */

const STAR = "M0-.75.18-.18.75 0 .18.18 0 .75-.18.18-.75 0-.18-.18z";

/**
 * Those that lie on the table, with the ground that counts for them.
 * @param {View} view
 * @param {Projection} projection
 */
export function drawObjectives(view, projection) {
  return view.table?.objectives.map((objective, index) => {
    const { at, area, reach, holder } = objective;
    if (isOnAPiece(objective)) return null;
    const [x, y] = projection.toDrawing(at);
    const points = area?.map((corner) => projection.toDrawing(corner)).join(" ");
    return [
      area &&
        svg("polygon", {
          class: "objective-area",
          points,
          "data-colour": holder && sideColour(view, holder),
        }),
      reach && svg("circle", { class: "objective-area range", cx: x, cy: y, r: reach }),
      projection.hexes &&
        svg("path", { class: "objective-area range", d: projection.outline({ hexes: [at] }) }),
      marker(view, projection, index),
    ];
  });
}

/**
 * @param {View} view
 * @param {Projection} projection
 */
export function drawHeld(view, projection) {
  return view.table?.objectives.map((it, index) => isOnAPiece(it) && marker(view, projection, index));
}

/**
 * @param {View} view
 * @param {Projection} projection
 * @returns {import("./table-names.js").Named[]}
 */
export function namedObjectives(view, projection) {
  const radius = radiusOn(projection);
  return (view.table?.objectives ?? []).map(({ at, name }, index) => ({
    kind: "goal",
    box: { at: projection.toDrawing(at), half: [radius, radius], angle: 0 },
    name: name || t("game-objective", { number: index + 1 }),
  }));
}

/** @param {Objective} objective */
function isOnAPiece({ carrier, holder, area }) {
  return !!(carrier || (holder && !area));
}

/** @param {Projection} projection */
function radiusOn({ width, height }) {
  return Math.max(0.55, 0.02 * Math.min(width, height));
}

/**
 * Where there are several, each shows the number that the log calls it by.
 * @param {View} view
 * @param {Projection} projection
 * @param {number} index
 */
function marker(view, projection, index) {
  const { objectives } = /** @type {Table} */ (view.table);
  const { at, holder } = objectives[index];
  const transform = `translate(${projection.toDrawing(at)}) scale(${radiusOn(projection)})`;
  return svg(
    "g",
    { class: "objective", transform, "data-colour": holder && sideColour(view, holder) },
    holder && svg("circle", { class: "aura", r: 1.45 }),
    svg("circle", { class: "coin", r: 1 }),
    svg("circle", { r: 1, fill: "url(#sheen)" }),
    objectives.length > 1 ? svg("text", { y: 0.5 }, `${index + 1}`) : svg("path", { d: STAR }),
  );
}
