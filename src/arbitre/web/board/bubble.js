// Where the controls of a move float: as near to it as they can without covering a piece.

import { styled } from "../core/dom.js";

const KEPT_CLEAR = ".piece .grip, [data-ghost], .handle, .pill.length, .captions .label";
const STEP_PIXELS = 12;
const GAP_PIXELS = 10;

/**
 * @param {HTMLElement} bubble
 * @param {SVGSVGElement} map
 * @param {Point} anchor In pixels from the map's corner.
 */
export function placeBubble(bubble, map, [x, y]) {
  const frame = map.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const obstacles = [...map.querySelectorAll(KEPT_CLEAR)].map((element) => {
    const box = element.getBoundingClientRect();
    const gap = box.width && GAP_PIXELS;
    const [left, top] = [box.left - frame.left - gap, box.top - frame.top - gap];
    return { left, top, right: left + box.width + 2 * gap, bottom: top + box.height + 2 * gap };
  });
  let best = { left: 0, top: 0, cost: Number.POSITIVE_INFINITY };
  for (let left = GAP_PIXELS; left + width <= frame.width; left += STEP_PIXELS)
    for (let top = GAP_PIXELS; top + height <= frame.height; top += STEP_PIXELS) {
      let cost = Math.hypot(left + width / 2 - x, top + height / 2 - y);
      if (cost >= best.cost) continue;
      for (const box of obstacles)
        cost += 100 * overlap(left, width, box.left, box.right) * overlap(top, height, box.top, box.bottom);
      if (cost < best.cost) best = { left, top, cost };
    }
  styled(bubble, { left: `${best.left}px`, top: `${best.top}px` });
}

/**
 * @param {number} start
 * @param {number} length
 * @param {number} low
 * @param {number} high
 */
function overlap(start, length, low, high) {
  return Math.max(0, Math.min(start + length, high) - Math.max(start, low));
}
