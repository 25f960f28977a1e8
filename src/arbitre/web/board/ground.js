// The table itself: its frame, its cloth, its terrain and its grid.

import { svg } from "../core/dom.js";
import { roughCircle, seededRandom } from "./random-shapes.js";
import { drawTerrain } from "./terrain.js";

/** @typedef {import("./projection.js").Projection} Projection */

/** Gradients and patterns, which every table of the page shares. */
export function sharedFills() {
  const glow = (
    /** @type {string} */ id,
    /** @type {string} */ colour,
    /** @type {number} */ opacity,
    attributes = {},
  ) =>
    svg(
      "radialGradient",
      { id, ...attributes },
      svg("stop", { offset: 0, "stop-color": colour, "stop-opacity": opacity }),
      svg("stop", { offset: 1, "stop-color": colour, "stop-opacity": 0 }),
    );
  const courses = "M0 0h2M0 .5h2M0 1h2M.4 0v.5M1.3 0v.5M.9 .5v.5M1.8 .5v.5";
  return svg(
    "svg",
    { class: "shared-fills", "aria-hidden": true },
    glow("sunlit", "#fff2b8", 0.17),
    glow("shaded", "#101c08", 0.22),
    glow("sheen", "#fff", 0.42, { cx: 0.33, cy: 0.25, r: 0.75 }),
    pattern("flock", 5, 5, flock()),
    pattern("masonry", 2, 1, svg("path", { class: "mortar", d: courses })),
    pattern(
      "ripples",
      2,
      1.2,
      svg("path", { class: "ripple", d: "M.1 .3q.2-.2.4 0t.4 0M1.1 .9q.2-.2.4 0t.4 0" }),
    ),
  );
}

/**
 * @param {string} id
 * @param {number} width
 * @param {number} height
 * @param {Child} content
 */
function pattern(id, width, height, content) {
  return svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, content);
}

function flock() {
  const random = seededRandom(5);
  const grains = (/** @type {number} */ count) =>
    Array.from({ length: count }, () =>
      roughCircle([5 * random(), 5 * random()], 0.012 + 0.04 * random(), 4, random),
    ).join("");
  return [
    svg("path", { d: grains(420), fill: "#000", opacity: 0.13 }),
    svg("path", { d: grains(320), fill: "#fff6cf", opacity: 0.14 }),
  ];
}

/**
 * @param {Table} table
 * @param {Projection} projection
 */
export function drawGround(table, projection) {
  const { width, height } = projection;
  const rim = 0.018 * Math.min(width, height);
  const frame = (/** @type {string} */ name, /** @type {number} */ out) =>
    svg("rect", {
      class: name,
      x: -out,
      y: -out,
      width: width + 2 * out,
      height: height + 2 * out,
      rx: out / 2,
    });
  return [
    frame("frame", rim),
    svg(
      "svg",
      { width, height },
      svg("rect", { class: "cloth", width, height }),
      weathering(width, height),
      svg("rect", { width, height, fill: "url(#flock)" }),
      table.terrain.map((area, index) => drawTerrain(area, projection, index)),
      projection.hexes &&
        svg("path", { class: "grid", d: projection.outline({ hexes: projection.everyHex() }) }),
    ),
    frame("frame-edge", 0),
  ];
}

/**
 * Patches of light and shade, and tufts of grass.
 * @param {number} width
 * @param {number} height
 */
function weathering(width, height) {
  const random = seededRandom(width + height);
  const side = Math.min(width, height);
  const patches = Array.from({ length: 36 }, (_, index) => {
    const [rx, ry] = [side * (0.08 + 0.2 * random()), side * (0.06 + 0.16 * random())];
    return svg("ellipse", {
      cx: width * random(),
      cy: height * random(),
      rx,
      ry,
      fill: `url(#${index % 2 ? "sunlit" : "shaded"})`,
    });
  });
  const tufts = Array.from({ length: 110 }, () => {
    const blade = side * (0.003 + 0.004 * random());
    return `M${width * random()} ${height * random()}m${-blade} ${-blade}l${blade} ${blade}v${-1.5 * blade}m0 ${1.5 * blade}l${blade} ${-blade}`;
  });
  return [patches, svg("path", { class: "tufts", d: tufts.join("") })];
}

/**
 * Skirmishes are fought on heath, battles on grass, and hexes are sand.
 * @param {View} view
 */
export function groundTheme({ table, pieces }) {
  if (table?.grid === "hex") return "sand";
  return Object.values(pieces).some(({ shape }) => shape.kind === "rectangle") ? "grass" : "heath";
}
