// What is drawn over the ground while a player decides: reach, the ghost of a move, a tray's handle.

import { classes, svg } from "../core/dom.js";
import { capital, figure } from "../core/i18n.js";
import { colourOf } from "../game/terms.js";
import { t } from "../text/game.js";
import { pinned, plate } from "./labels.js";
import { extent, figurine, placeOf } from "./pieces.js";
import { span } from "./plane.js";
import { bounds } from "./scatter.js";
import { halves } from "./shapes.js";

/** @typedef {import("./plane.js").Plane} Plane */

const HANDLE_PIXELS = 34;

/**
 * @param {Reach[]} reaches
 * @param {Point | null} at
 * @param {Plane} plane
 */
export function drawReach(reaches, at, plane) {
  return reaches.map((reach, index) => {
    const name = `reach reach-${index % 3}`;
    const text = capital(reach.label);
    if (reach.radius && at) {
      const [cx, cy] = plane.drawn(at);
      // Each label leans towards the middle of the table, clear of the way straight ahead.
      const lean = (0.6 + 0.3 * index) * (cx > plane.width / 2 ? -1 : 1);
      const rise = cy > plane.height / 2 ? -reach.radius : reach.radius;
      const named = plate([cx + reach.radius * Math.sin(lean), cy + rise * Math.cos(lean)], text);
      return [svg("circle", { class: name, cx, cy, r: reach.radius }), named];
    }
    const area = svg("path", { class: plane.hexes ? `${name} hexes` : name, d: plane.outline(reach) });
    const corners = (reach.polygon ?? []).map((point) => plane.drawn(point));
    if (!corners.length) return area;
    const [left, top, right, bottom] = bounds(corners);
    const from = at ? plane.drawn(at) : corners[0];
    const [far] = corners.toSorted((one, other) => span(other, from) - span(one, from));
    return [area, plate([(left + right) / 4 + far[0] / 2, (top + bottom) / 4 + far[1] / 2], text)];
  });
}

/**
 * @param {View} view
 * @param {Plane} plane
 * @param {Sketch} sketch
 * @param {boolean} legal
 */
export function drawGhost(view, plane, { piece: id, at, facing, path = [], distance }, legal) {
  const piece = view.pieces[id];
  const start = placeOf(view, id);
  const [x, y] = plane.drawn(at);
  const turned = facing ?? piece.facing ?? plane.turned(y > plane.height / 2 ? 0 : 180);
  const way = start ? [start, ...path, at].map((point) => plane.drawn(point)) : [];
  const length = distance ?? (start && plane.distance(start, at));
  const above = pinned(
    [x, y - extent(piece, turned)[1]],
    svg("g", { transform: "translate(0 -16)" }, !!length && lengthPlate(length, plane, legal)),
  );
  return svg(
    "g",
    { class: classes({ ghost: true, refused: !legal }), "data-colour": colourOf(view, piece.side) },
    svg("polyline", { class: "way", points: way.join(" ") }),
    svg("g", { "data-ghost": id, transform: `translate(${x} ${y})` }, figurine(piece, plane, turned)),
    above,
  );
}

/**
 * A distance on a plate, round the origin and in pixels.
 * @param {number} length
 * @param {Plane} plane
 */
export function lengthPlate(length, plane, legal = true) {
  const text = plane.hexes ? t("hexes", { count: length }) : `${figure(length)}″`;
  const width = 16 + 8 * text.length;
  const back = svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 11 });
  return svg(
    "g",
    { class: classes({ plate: true, length: true, refused: !legal }) },
    back,
    svg("text", { y: 4.6 }, text),
  );
}

/**
 * The knob by which a piece is turned.
 * @param {Piece} piece
 * @param {Plane} plane
 * @param {Point} at
 * @param {number} facing
 */
export function drawHandle(piece, plane, at, facing) {
  const [x, y] = plane.drawn(at);
  const knob = svg(
    "g",
    { "data-handle": true, transform: `translate(0 ${-HANDLE_PIXELS - 8})` },
    svg("circle", { class: "grip", r: 20 }),
    svg("circle", { class: "knob", r: 11 }),
    svg("path", { class: "arrow", d: "M5 2a5.4 5.4 0 11-1-5.6M5-6.5v3.5H1.5" }),
  );
  const stalk = pinned(
    [0, -halves(piece)[1]],
    svg("path", { class: "stalk", d: `M0 0V${-HANDLE_PIXELS}` }),
    knob,
  );
  return svg(
    "g",
    { class: "handle", transform: `translate(${x} ${y}) rotate(${plane.turned(facing)})` },
    stalk,
  );
}
