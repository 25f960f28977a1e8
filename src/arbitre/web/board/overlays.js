// What is drawn over the ground while a player decides: reach, the ghost of a move, a tray's handle.

import { classes, svg } from "../core/dom.js";
import { capitalise, formatNumber, t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";
import { overlap, placesAround } from "./free-spots.js";
import { pill, pillSize, unscaled } from "./labels.js";
import { boxOf, drawPiece, positionOf, turnedHalfSize } from "./pieces.js";
import { bounds } from "./polygons.js";
import { drawnLength } from "./projection.js";
import { halfSize } from "./shapes.js";

/** @typedef {import("./projection.js").Projection} Projection */

const HANDLE_PIXELS = 34;

/**
 * @param {Reach[]} reaches
 * @param {Point | null} at
 * @param {Projection} projection
 * @param {import("./table-names.js").TableNames} names Its labels keep off them.
 */
export function drawReach(reaches, at, projection, names) {
  return reaches.map((reach, index) => {
    const name = `reach reach-${index % 3}`;
    const text = capitalise(reach.label);
    const labelled = (/** @type {Point[]} */ spots) => {
      const spot = spots.find(
        ([x, y]) =>
          x > 0 &&
          y > 0 &&
          x < projection.width &&
          y < projection.height &&
          names.hasRoom([x, y], pillSize(text)),
      );
      return spot && unscaled(spot, pill(text));
    };
    const { radius } = reach;
    if (radius && at) {
      const [cx, cy] = projection.toDrawing(at);
      // Each label leans towards the middle of the table, clear of the way straight ahead.
      const lean = (0.6 + 0.3 * index) * (cx > projection.width / 2 ? -1 : 1);
      const rise = cy > projection.height / 2 ? -radius : radius;
      const spots = [1, -1, 1.7, -1.7, 0.4].map(
        (times) =>
          /** @type {Point} */ ([cx + radius * Math.sin(times * lean), cy + rise * Math.cos(times * lean)]),
      );
      return [svg("circle", { class: name, cx, cy, r: radius }), labelled(spots)];
    }
    const area = svg("path", {
      class: projection.hexes ? `${name} hexes` : name,
      d: projection.outline(reach),
    });
    const corners = (reach.polygon ?? []).map((point) => projection.toDrawing(point));
    if (!corners.length) return area;
    const [left, top, right, bottom] = bounds(corners);
    const from = at ? projection.toDrawing(at) : corners[0];
    const spots = corners
      .toSorted((one, other) => drawnLength(other, from) - drawnLength(one, from))
      .map(([x, y]) => /** @type {Point} */ ([(left + right) / 4 + x / 2, (top + bottom) / 4 + y / 2]));
    return [area, labelled(spots)];
  });
}

/**
 * @param {View} view
 * @param {Projection} projection
 * @param {Sketch} sketch
 * @param {boolean} legal
 * @param {number} pixel
 */
export function drawGhost(view, projection, { piece: id, at, facing, path = [], distance }, legal, pixel) {
  const piece = view.pieces[id];
  const start = positionOf(view, id);
  const [x, y] = projection.toDrawing(at);
  const turned = facing ?? piece.facing ?? projection.drawnFacing(y > projection.height / 2 ? 0 : 180);
  const route = start ? [start, ...path, at].map((point) => projection.toDrawing(point)) : [];
  // The distance stands above, where a finger does not hide it, unless it would hide a piece there.
  const others = Object.keys(view.pieces)
    .filter((other) => other !== id && positionOf(view, other))
    .map((other) => boxOf(view, projection, other));
  const ghost = { at: /** @type {Point} */ ([x, y]), half: turnedHalfSize(piece, turned), angle: Math.PI };
  const [above, below, ...aside] = placesAround(ghost, [28 * pixel, 11 * pixel], 5 * pixel);
  const free = [above, ...aside, below].find((place) => !others.some((box) => overlap(place, box)));
  return svg(
    "g",
    { class: classes({ ghost: true, refused: !legal }), "data-colour": sideColour(view, piece.side) },
    svg("polyline", { class: "route", points: route.join(" ") }),
    svg("g", { "data-ghost": id, transform: `translate(${x} ${y})` }, drawPiece(piece, projection, turned)),
    !!distance && unscaled((free ?? above).at, distancePill(distance, projection, legal)),
  );
}

/**
 * A line from a piece to each enemy that it acts on.
 * @param {View} view
 * @param {Projection} projection
 * @param {string[]} pieces The one that acts comes first.
 */
export function drawAim(view, projection, [actor, ...others]) {
  const start = actor && positionOf(view, actor);
  return others.map((id) => {
    const end = view.pieces[id].side !== view.pieces[actor].side && positionOf(view, id);
    if (!start || !end) return null;
    const points = [start, end].map((point) => projection.toDrawing(point)).join(" ");
    return svg("polyline", { class: "route aim", points });
  });
}

/**
 * A distance in a pill, round the origin and in pixels.
 * @param {number} length
 * @param {Projection} projection
 */
export function distancePill(length, projection, legal = true) {
  const text = projection.hexes ? t("game-hexes", { count: length }) : `${formatNumber(length)}″`;
  const width = 16 + 8 * text.length;
  const back = svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 11 });
  return svg(
    "g",
    { class: classes({ pill: true, length: true, refused: !legal }) },
    back,
    svg("text", { y: 4.6 }, text),
  );
}

/**
 * The knob by which a piece is turned.
 * @param {Piece} piece
 * @param {Projection} projection
 * @param {Point} at
 * @param {number} facing
 */
export function drawHandle(piece, projection, at, facing) {
  const [x, y] = projection.toDrawing(at);
  const knob = svg(
    "g",
    { "data-handle": true, transform: `translate(0 ${-HANDLE_PIXELS - 8})` },
    svg("circle", { class: "grip", r: 20 }),
    svg("circle", { class: "knob", r: 11 }),
    svg("path", { class: "arrow", d: "M5 2a5.4 5.4 0 11-1-5.6M5-6.5v3.5H1.5" }),
  );
  const stalk = unscaled(
    [0, -halfSize(piece)[1]],
    svg("path", { class: "stalk", d: `M0 0V${-HANDLE_PIXELS}` }),
    knob,
  );
  return svg(
    "g",
    { class: "handle", transform: `translate(${x} ${y}) rotate(${projection.drawnFacing(facing)})` },
    stalk,
  );
}
