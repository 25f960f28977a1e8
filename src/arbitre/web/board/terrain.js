// Each kind of terrain as scenery: walls, woods, broken ground and water.

import { svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { label } from "./labels.js";
import { bounds } from "./polygons.js";
import { hexagon } from "./projection.js";
import { randomSpotsIn, roughCircle, seededRandom } from "./random-shapes.js";

/**
 * @typedef {{outline: string, rings: Point[][], size: number, random: () => number}} Plot
 * @type {Record<string, (plot: Plot) => Child>}
 */
const SCENERY = {
  blocking: ({ outline, size }) => [
    svg("path", { class: "shadow", d: outline, transform: `translate(${0.18 * size} ${0.24 * size})` }),
    svg("path", { class: "wall", d: outline }),
    svg("path", { d: outline, fill: "url(#masonry)" }),
  ],
  impassable: ({ outline }) => svg("path", { d: outline, fill: "url(#ripples)" }),
  cover: (plot) => scattered(plot, 1.05, tree),
  difficult: (plot) => scattered(plot, 0.7, stone),
  woodland: (plot) => scattered(plot, 1.05, tree),
  mountain: (plot) => scattered(plot, 0.7, stone),
  building: ({ outline }) => svg("path", { d: outline, fill: "url(#masonry)" }),
};

/**
 * @param {Terrain} area
 * @param {import("./projection.js").Projection} projection
 * @param {number} seed
 */
export function drawTerrain(area, projection, seed) {
  const rings = area.polygon.length
    ? [area.polygon.map((point) => projection.toDrawing(point))]
    : area.hexes.map((hex) => hexagon(projection.toDrawing(hex), 0.9));
  const outline = projection.outline(area);
  const size = projection.hexes ? 0.55 : Math.max(0.8, Math.min(projection.width, projection.height) / 30);
  // What nobody can enter must look so, whatever it is made of.
  const ground = ["cover", "difficult"].includes(area.kind) ? area.ground : undefined;
  return svg(
    "g",
    { class: "terrain", "data-kind": area.kind, "data-ground": ground, "data-defensible": !!area.defence },
    svg("path", { class: "plot", d: outline }),
    SCENERY[ground ?? area.kind]?.({ outline, rings, size, random: seededRandom(seed + 1) }),
  );
}

/**
 * @param {Terrain} area
 * @param {import("./projection.js").Projection} projection
 * @param {number} number Commands and questions know defensible terrain by it.
 */
export function nameTerrain(area, projection, number) {
  const { polygon, hexes, defence, note } = area;
  const title = defence ? t("game-defensible", { number, name: area.name, defence }) : area.name;
  const name = title && note ? `${title} (${note})` : title || note;
  const [left, , right, bottom] = bounds([...polygon, ...hexes].map((point) => projection.toDrawing(point)));
  const middle = (left + right) / 2;
  const y = bottom + (projection.hexes ? 1 : 0);
  if (middle < 0.08 * projection.width) return name && label([left, y], name, "place start");
  return (
    name &&
    (middle > 0.92 * projection.width
      ? label([right, y], name, "place end")
      : label([middle, y], name, "place"))
  );
}

/**
 * @param {Plot} plot
 * @param {number} step
 * @param {(spot: Point, size: number, random: () => number) => Child} draw
 */
function scattered({ rings, size, random }, step, draw) {
  return rings
    .flatMap((ring) => randomSpotsIn(ring, step * size, random))
    .map((spot) => draw(spot, size, random));
}

/** @type {Parameters<typeof scattered>[2]} */
function tree([x, y], size, random) {
  const radius = size * (0.45 + 0.22 * random());
  const crown = (/** @type {string} */ name, /** @type {number} */ shift, /** @type {number} */ scale) =>
    svg("path", {
      class: name,
      d: roughCircle([x + shift * radius, y + shift * radius], scale * radius, 13, random),
    });
  return [
    crown("shadow", 0.25, 1),
    crown("leaves", 0, 1),
    crown("leaves lit", -0.14, 0.68),
    crown("leaves top", -0.27, 0.32),
  ];
}

/** @type {Parameters<typeof scattered>[2]} */
function stone([x, y], size, random) {
  const radius = size * (0.1 + 0.2 * random());
  return [
    svg("path", { class: "stone", d: roughCircle([x, y], radius, 6, random) }),
    svg("path", {
      class: "stone lit",
      d: roughCircle([x - radius / 5, y - radius / 5], 0.6 * radius, 5, random),
    }),
  ];
}
