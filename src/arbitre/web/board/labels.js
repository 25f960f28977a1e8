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
 * Text in a pill, centred on a spot.
 * @param {Point} spot
 * @param {string} text
 */
export function pill(spot, text) {
  return unscaled(spot, pillOf(text));
}

/** @param {string} text */
export function pillOf(text) {
  const width = 14 + 7 * text.length;
  const back = svg("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 });
  return svg("g", { class: "pill" }, back, svg("text", { y: 4.3 }, text));
}
