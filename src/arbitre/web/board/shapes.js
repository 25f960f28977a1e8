// Bases, trays and counters, drawn round their own centre with their front upwards.

import { svg } from "../core/dom.js";
import { closedPath, hexagon } from "./projection.js";
import { emblem, MODELS, ring } from "./silhouettes.js";

const MOST_MODELS = 60;
const HEX_COUNTER = { width: 1.3, depth: 1.04 };
const MARKER_RADIUS = 0.42;

/**
 * Half a piece's width and depth, as drawn.
 * @param {Piece} piece
 * @returns {Point}
 */
export function halfSize(piece) {
  const { kind, radius = 0, width = 0, depth = 0 } = piece.shape;
  if (isMarker(piece)) return kind === "hex" ? [MARKER_RADIUS, MARKER_RADIUS] : [0.75, 0.75];
  if (kind === "hex") return [HEX_COUNTER.width / 2, HEX_COUNTER.depth / 2];
  return kind === "disc" ? [radius, radius] : [width / 2, depth / 2];
}

/**
 * Whether it is a small token that shares its place: a piece inside another, or one on a hex with no strength.
 * @param {Piece} piece
 */
export function isMarker({ inside, shape, gauges }) {
  return !!inside || (shape.kind === "hex" && !gauges.length);
}

/** @param {Piece} piece */
export function hasFront(piece) {
  return piece.shape.kind !== "disc" && !isMarker(piece);
}

/**
 * @param {Piece} piece
 * @param {string} name Its class.
 * @param {number} out How far it stands from the piece's edge.
 */
export function contour(piece, name, out = 0) {
  const [across, along] = halfSize(piece).map((half) => half + out);
  if (!hasFront(piece)) return svg("circle", { class: name, r: across });
  const rx = out + 0.06 * Math.min(across, along, 2);
  return svg("rect", { class: name, x: -across, y: -along, width: 2 * across, height: 2 * along, rx });
}

/**
 * @param {Piece} piece
 * @param {string} initials
 */
export function body(piece, initials) {
  return hasFront(piece) ? tray(piece) : base(piece, initials);
}

/**
 * @param {Piece} piece
 * @param {string} initials
 */
function base(piece, initials) {
  const { silhouette } = piece;
  const [gauge] = piece.gauges;
  // Browsers set tiny type badly, so it is written large and shrunk.
  const letters = svg("text", { class: "initials", y: 13, transform: "scale(.02)" }, initials);
  return svg(
    "g",
    { transform: `scale(${halfSize(piece)[0]})` },
    svg("circle", { class: "rim", r: 1 }),
    gauge
      ? svg("path", { class: `life ${gaugeLevel(gauge)}`, d: arc(0.86, gauge.value / gauge.full) })
      : svg("path", { class: "gilt", d: closedPath(hexagon([0, 0], 0.8)) }),
    svg("circle", { class: "face", r: 0.72 }),
    svg("circle", { r: 0.72, fill: "url(#sheen)" }),
    silhouette === "foot" || silhouette === "hero" ? letters : emblem(silhouette, 0.66),
    silhouette === "hero" &&
      svg("g", { class: "crown", transform: "translate(0 -.72)" }, emblem("hero", 0.62)),
  );
}

/**
 * A share of a circle, clockwise from its top.
 * @param {number} radius
 * @param {number} share
 */
function arc(radius, share) {
  const half = (/** @type {number} */ angle) =>
    `A${radius} ${radius} 0 0 1 ${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  return `M0 ${-radius}${half(Math.PI * share)}${half(2 * Math.PI * share)}`;
}

/** @param {{value: number, full: number}} gauge */
export function gaugeLevel({ value, full }) {
  if (value > full / 2) return "healthy";
  return value > full / 4 ? "hurt" : "dying";
}

/** @param {Piece} piece */
function tray(piece) {
  const [across, along] = halfSize(piece);
  const [first, second] = piece.gauges;
  const whole = {
    right: 0,
    ahead: 0,
    width: 2 * across,
    depth: 2 * along,
    value: first?.value ?? 1,
    full: first?.full ?? 1,
  };
  // A second gauge that divides the first counts its rows.
  const rows = !piece.parts.length && second?.full > 1 && whole.full % second.full === 0 ? second.full : 0;
  const tip = Math.min(0.5, across * 0.3);
  return [
    piece.parts.length > 0 && contour(piece, "footprint"),
    (piece.parts.length ? piece.parts : [whole]).map((part) =>
      modelBlock(part, rows, MODELS[piece.silhouette]),
    ),
    svg("path", {
      class: "front",
      d: `M${-across} ${-along}H${across}v${tip / 4}H${-across}zM${-tip} ${-along}l${tip} ${-0.7 * tip}l${tip} ${0.7 * tip}z`,
    }),
  ];
}

/**
 * A rectangle of models, which fills from the front.
 * @param {Part} part
 * @param {number} wanted Its rows, or 0 for as many as suit its shape.
 * @param {import("./silhouettes.js").Model} model
 */
function modelBlock({ right, ahead, width, depth, value, full }, wanted, { room, paths, alone }) {
  const places = alone ? 1 : Math.min(full, MOST_MODELS);
  const fitting = Math.round(Math.sqrt((places * depth * room[0]) / (width * room[1])));
  const rows = Math.max(1, Math.min(wanted || fitting, places));
  const columns = Math.ceil(places / rows);
  const [across, along] = [(0.92 * width) / columns, (0.88 * depth) / rows];
  const size = Math.min(across / room[0], along / room[1]) * 0.45;
  const spots = Array.from({ length: places }, (_, index) => {
    const row = Math.floor(index / columns);
    const x = ((index % columns) - (Math.min(columns, places - row * columns) - 1) / 2) * across;
    const y = (row - (rows - 1) / 2) * along + 0.02 * depth;
    return `M${x / size} ${y / size}`;
  });
  const standing = Math.ceil((value * places) / full);
  // One path for each colour, and not for each model, keeps a large army quick to draw.
  const stamp = (/** @type {string} */ name, /** @type {string} */ outline, /** @type {string[]} */ where) =>
    svg("path", { class: name, d: where.map((spot) => spot + outline).join("") });
  const frame = { x: -width / 2, y: -depth / 2, width, height: depth, rx: 0.04 * Math.min(width, depth) };
  return svg(
    "g",
    { transform: `translate(${right} ${-ahead})` },
    svg("rect", { class: "tray", ...frame }),
    svg(
      "g",
      { transform: `scale(${size})` },
      stamp("socket", ring(0.8 * room[0]), spots.slice(standing)),
      Object.entries(paths).map(([name, outline]) => stamp(name, outline, spots.slice(0, standing))),
    ),
    alone &&
      value < full &&
      svg("path", {
        class: `life ${gaugeLevel({ value, full })}`,
        d: `M${-0.45 * width} ${depth / 2 - 0.12}h${(0.9 * width * value) / full}`,
      }),
  );
}
