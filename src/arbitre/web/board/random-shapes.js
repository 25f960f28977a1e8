// Scenery is scattered by a fixed sequence, so that a table looks the same to everyone, every time.

import { bounds, contains } from "./polygons.js";
import { closedPath } from "./projection.js";

/** @param {number} seed */
export function seededRandom(seed) {
  let value = (Math.abs(Math.round(seed)) * 7919 + 104729) % 2147483647;
  return () => {
    value = (value * 48271) % 2147483647;
    return value / 2147483647;
  };
}

/**
 * Spots inside a polygon, about `step` apart.
 * @param {Point[]} polygon
 * @param {number} step
 * @param {() => number} random
 */
export function randomSpotsIn(polygon, step, random) {
  const [left, top, right, bottom] = bounds(polygon);
  const count = (/** @type {number} */ length) => Math.min(24, Math.max(1, Math.round(length / step)));
  const [columns, rows] = [count(right - left), count(bottom - top)];
  /** @type {Point[]} */
  const spots = Array.from({ length: columns * rows }, (_, index) => [
    left + (((index % columns) + 0.2 + 0.6 * random()) * (right - left)) / columns,
    top + ((Math.floor(index / columns) + 0.2 + 0.6 * random()) * (bottom - top)) / rows,
  ]);
  return spots.filter((spot) => contains(polygon, spot));
}

/**
 * A rough round outline, as of a stone or a bush.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} corners
 * @param {() => number} random
 */
export function roughCircle([x, y], radius, corners, random) {
  const start = random() * Math.PI;
  return closedPath(
    Array.from({ length: corners }, (_, corner) => {
      const [angle, reach] = [start + (corner * 2 * Math.PI) / corners, radius * (0.75 + 0.25 * random())];
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    }),
  );
}
