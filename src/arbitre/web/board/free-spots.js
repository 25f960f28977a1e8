// Finding room for a rectangle of writing beside what it names.

import { clamp } from "./camera.js";

/**
 * A rectangle round its centre, turned clockwise by `angle`, in radians.
 * @typedef {{at: Point, half: Point, angle: number}} Box
 */

const EIGHTHS = [0, 4, 2, -2, 1, -1, 3, -3];

/**
 * The places that a rectangle could take all round a box: behind it first, and at its corners last.
 * @param {Box} box
 * @param {Point} half The rectangle's.
 * @param {number} gap
 * @returns {Box[]}
 */
export function placesAround(box, half, gap) {
  /** @type {Box} */
  const upright = { at: box.at, half, angle: 0 };
  return EIGHTHS.map((eighths) => {
    const angle = box.angle + (eighths * Math.PI) / 4;
    /** @type {Point} */
    const way = [-Math.sin(angle), Math.cos(angle)];
    const clear = axesOf(box, upright).map(
      (axis) => (extent(box, axis) + extent(upright, axis) + gap) / Math.abs(dot(way, axis)),
    );
    const length = Math.min(...clear);
    return { ...upright, at: [box.at[0] + length * way[0], box.at[1] + length * way[1]] };
  });
}

/**
 * An upright box, moved as little as will bring it wholly into a frame.
 * @param {Box} box
 * @param {Box} frame
 * @returns {Box}
 */
export function movedInto(box, frame) {
  const [x, y] = [0, 1].map((axis) => {
    const play = frame.half[axis] - box.half[axis];
    return frame.at[axis] + clamp(box.at[axis] - frame.at[axis], -play, play);
  });
  return { ...box, at: [x, y] };
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlap(one, other) {
  /** @type {Point} */
  const apart = [other.at[0] - one.at[0], other.at[1] - one.at[1]];
  if (Math.hypot(...apart) > Math.hypot(...one.half) + Math.hypot(...other.half)) return false;
  return axesOf(one, other).every(
    (axis) => Math.abs(dot(apart, axis)) < extent(one, axis) + extent(other, axis),
  );
}

/**
 * @param {Box} box
 * @param {Point} spot
 */
export function gapTo(box, [x, y]) {
  const beyond = axesOf(box).map(
    (axis, index) => Math.abs(dot([x - box.at[0], y - box.at[1]], axis)) - box.half[index],
  );
  return Math.hypot(...beyond.map((length) => Math.max(0, length)));
}

/**
 * @param {Point[]} ends
 * @returns {Box}
 */
export function lineBox([[x, y], [toX, toY]]) {
  const [across, down] = [toX - x, toY - y];
  return {
    at: [x + across / 2, y + down / 2],
    half: [Math.hypot(across, down) / 2, 0],
    angle: Math.atan2(down, across),
  };
}

/**
 * @param {Box[]} boxes
 * @returns {Point[]}
 */
function axesOf(...boxes) {
  return boxes.flatMap(({ angle }) => [
    [Math.cos(angle), Math.sin(angle)],
    [-Math.sin(angle), Math.cos(angle)],
  ]);
}

/**
 * Half the length of a box's shadow on an axis.
 * @param {Box} box
 * @param {Point} axis
 */
function extent(box, axis) {
  const [right, down] = axesOf(box);
  return box.half[0] * Math.abs(dot(right, axis)) + box.half[1] * Math.abs(dot(down, axis));
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function dot(one, other) {
  return one[0] * other[0] + one[1] * other[1];
}
