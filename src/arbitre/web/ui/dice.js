import { classes, h, svg } from "../core/dom.js";

/** The pips of each face, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face
 * @param {number} sides
 * @param {number | null} [need] The lowest face that succeeds.
 */
export function die(face, sides, need) {
  const pips = () =>
    PIPS[face - 1].map((at) =>
      svg("circle", { cx: 6.5 + 5.5 * (at % 3), cy: 6.5 + 5.5 * Math.floor(at / 3), r: 2.1 }),
    );
  const drawing =
    sides <= 6 && face >= 1 && face <= 6
      ? [svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }), pips()]
      : [svg("path", { d: "M12 .5 23 7v10l-11 6.5L1 17V7z" }), svg("text", { x: 12, y: 16.5 }, face)];
  const look = classes({ die: true, hit: need && face >= need, miss: need && face < need });
  return svg("svg", { class: look, viewBox: "0 0 24 24", role: "img", "aria-label": face }, drawing);
}

/**
 * The dice of a log entry, if it has any.
 * @param {LogEntry} entry
 */
export function diceOf({ args }) {
  if (!args.faces?.length) return null;
  const faces = args.faces.toSorted((a, b) => b - a);
  return h(
    "span",
    { class: "dice" },
    faces.map((face) => die(face, args.sides ?? 6, args.need)),
  );
}
