// Measures between two points, or from edge to edge where an end lies on a piece.

import { svg } from "../core/dom.js";
import { pinned } from "./labels.js";
import { lengthPlate } from "./marks.js";
import { span } from "./plane.js";
import { halves, hasFront } from "./shapes.js";

/** Projecting from one convex shape to the other and back settles on their nearest points. */
const ROUNDS = 200;

/**
 * @param {View} view
 * @param {import("./plane.js").Plane} plane
 * @param {Point[]} ends Places on the table.
 */
export function drawRuler(view, plane, ends) {
  const [from, to] = plane.hexes ? [ends[0], ends[1] ?? ends[0]] : gap(view, ends[0], ends[1] ?? ends[0]);
  const [start, end] = [plane.drawn(from), plane.drawn(to)];
  return svg(
    "g",
    { class: "ruler" },
    svg("polyline", { points: `${start} ${end}` }),
    [start, end].map((spot) => pinned(spot, svg("circle", { r: 4 }))),
    ends.length > 1 &&
      pinned(
        [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2],
        lengthPlate(plane.distance(from, to), plane),
      ),
  );
}

/**
 * @param {View} view
 * @param {Point} from
 * @param {Point} to
 */
function gap(view, from, to) {
  const standing = Object.values(view.pieces).filter(({ present, at, inside }) => present && at && !inside);
  const [first, second] = [from, to].map((end) =>
    standing.find((piece) => span(nearest(piece, end), end) < 1e-6),
  );
  for (let round = 0; round < ROUNDS; round++) {
    from = first ? nearest(first, to) : from;
    to = second ? nearest(second, from) : to;
  }
  return [from, to];
}

/**
 * The point of a piece that is nearest to a place.
 * @param {Piece} piece
 * @param {Point} place
 * @returns {Point}
 */
function nearest(piece, place) {
  const [x, y] = /** @type {Point} */ (piece.at);
  const [east, north] = [place[0] - x, place[1] - y];
  const [across, along] = halves(piece);
  if (!hasFront(piece)) {
    const share = Math.min(1, across / Math.hypot(east, north));
    return [x + share * east, y + share * north];
  }
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio(((piece.facing ?? 0) * Math.PI) / 180));
  const right = Math.max(-across, Math.min(across, east * cosine - north * sine));
  const ahead = Math.max(-along, Math.min(along, east * sine + north * cosine));
  return [x + right * cosine + ahead * sine, y - right * sine + ahead * cosine];
}
