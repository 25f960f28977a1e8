// Each kind of terrain as scenery: walls, woods, broken ground and water.

import { svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { bounds } from "./polygons.js";
import { closedPath, drawnLength, hexagon } from "./projection.js";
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
  wall: lowWall,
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
  const scenery =
    area.kind === "blocking" && area.ground === "mountain" ? crag : SCENERY[ground ?? area.kind];
  return svg(
    "g",
    { class: "terrain", "data-kind": area.kind, "data-ground": ground, "data-defensible": !!area.defence },
    svg("path", { class: "plot", d: outline }),
    scenery?.({ outline, rings, size, random: seededRandom(seed + 1) }),
  );
}

/**
 * Commands and questions know defensible terrain by its number.
 * @param {Terrain[]} terrain
 * @param {import("./projection.js").Projection} projection
 * @returns {import("./table-names.js").Named[]}
 */
export function namedTerrain(terrain, projection) {
  return terrain.flatMap(({ polygon, hexes, defence, name, note }, index) => {
    const title = defence ? t("game-defensible", { number: index + 1, name, defence }) : name;
    const text = title && note ? `${title} (${note})` : title || note;
    // Hexes may be scattered, so that their middle is none of them.
    const corners = hexes.length
      ? hexagon(projection.toDrawing(hexes[0]))
      : polygon.map((point) => projection.toDrawing(point));
    if (!text || !corners.length) return [];
    const [left, top, right, bottom] = bounds(corners);
    return {
      kind: defence ? "place" : "scenery",
      box: {
        at: [(left + right) / 2, (top + bottom) / 2],
        half: [(right - left) / 2, (bottom - top) / 2],
        angle: 0,
      },
      name: text,
      roomy: true,
    };
  });
}

/**
 * A low wall of stones: down the middle of a strip, and round any other plot.
 * @param {Plot} plot
 */
function lowWall({ rings, size }) {
  const d = rings.map((ring) => (ring.length === 4 ? spineOf(ring) : closedPath(ring))).join("");
  const course = (/** @type {string} */ name, /** @type {number} */ width, attributes = {}) =>
    svg("path", { class: `course ${name}`, d, "stroke-width": width * size, ...attributes });
  const stones = [0.7, 0.07, 0.45, 0.07, 0.9, 0.07].map((length) => length * size).join(" ");
  return [
    course("shade", 0.7, { transform: `translate(${0.12 * size} ${0.16 * size})` }),
    course("joints", 0.7),
    course("stones", 0.54, { "stroke-dasharray": stones }),
    course("joints", 0.05),
  ];
}

/**
 * The longer of the lines that join the middles of opposite sides.
 * @param {Point[]} corners Four.
 */
function spineOf(corners) {
  const [a, b, c, d] = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % 4];
    return /** @type {Point} */ ([(x + nextX) / 2, (y + nextY) / 2]);
  });
  return drawnLength(a, c) > drawnLength(b, d) ? `M${a}L${c}` : `M${b}L${d}`;
}

/** @param {Plot} plot */
function crag(plot) {
  const { outline, size } = plot;
  return [
    svg("path", { class: "shadow", d: outline, transform: `translate(${0.18 * size} ${0.24 * size})` }),
    svg("path", { class: "wall rock", d: outline }),
    scattered({ ...plot, size: 1.7 * size }, 0.4, stone),
  ];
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
