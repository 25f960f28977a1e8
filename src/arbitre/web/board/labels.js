// Writing on the table, which keeps its size on the screen at every zoom.

import { svg } from "../core/dom.js";

/**
 * Content measured in pixels, pinned to a spot of the drawing.
 * @param {Point} spot
 * @param {Child[]} content
 */
export function unscaled([x, y], ...content) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", { class: "pixels" }, content));
}

/**
 * Text in a pill, round the origin and in pixels.
 * @param {string} text
 */
export function pill(text) {
  const [width, height] = pillSize(text);
  const back = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 });
  return svg("g", { class: "pill" }, back, svg("text", { y: 4.3 }, text));
}

/**
 * @param {string} text
 * @returns {Point}
 */
export function pillSize(text) {
  return [14 + 7 * text.length, 20];
}
