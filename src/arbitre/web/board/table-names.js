// The names of pieces, objectives and terrain. Each goes where it covers no other name and no other piece.

import { fill, svg } from "../core/dom.js";
import { gapTo, movedInto, overlap, placesAround } from "./free-spots.js";
import { unscaled } from "./labels.js";

/**
 * @typedef {import("./free-spots.js").Box} Box
 * @typedef {object} Named
 * @property {Box} box What it covers.
 * @property {"piece" | "marker" | "goal" | "place" | "scenery"} kind
 * @property {string} name
 * @property {string} [note] A second line, which is kept when there is no room for both.
 * @property {string} [colour]
 * @property {boolean} [roomy] Whether its name may lie on it.
 */

const SMALLEST_NAMED_PIXELS = 14;
const LINE_PIXELS = 13;
/** Beyond the first gap, a line joins a name to what it names. */
const GAP_PIXELS = [1, 14, 28];

export class TableNames {
  element = svg("g");
  /** @type {(Named & {lines: SVGTextElement[], holder: SVGGElement, tie: SVGPathElement})[]} */
  #names = [];

  /** @param {Named[]} named Those that come first have the first choice of a place. */
  write(named) {
    this.#names = named.map((it) => {
      const name = svg("text", { class: `label ${it.kind}-name` }, it.name);
      const lines = it.note ? [name, svg("text", { class: "label state" }, it.note)] : [name];
      return { ...it, lines, holder: unscaled(it.box.at, lines), tie: svg("path", { class: "tie" }) };
    });
    fill(
      this.element,
      this.#names.map(({ tie, holder, colour }) => svg("g", { "data-colour": colour }, tie, holder)),
    );
  }

  /**
   * Those that find no room in the part of the table that is shown are left out.
   * @param {number} pixel
   */
  arrange(pixel) {
    const shown = this.element.ownerSVGElement?.viewBox.baseVal;
    if (!shown?.width) return;
    /** @type {Box} */
    const frame = {
      at: [shown.x + shown.width / 2, shown.y + shown.height / 2],
      half: [shown.width / 2, shown.height / 2],
      angle: 0,
    };
    const boxes = (/** @type {Named["kind"][]} */ ...kinds) =>
      this.#names.filter(({ kind }) => kinds.includes(kind)).map(({ box }) => box);
    const room = { pixel, frame, pieces: boxes("piece"), taken: boxes("piece", "marker", "goal") };
    // All are measured before any is moved, so that the browser lays the page out only once.
    const widths = this.#names.map(({ lines }) => lines.map((line) => line.getComputedTextLength()));
    for (const [index, it] of this.#names.entries()) {
      const dwarfed = it.kind === "piece" && 2 * it.box.half[0] < SMALLEST_NAMED_PIXELS * pixel;
      const placed = (/** @type {number} */ skipped) => {
        const kept = widths[index].slice(skipped);
        if (!kept[0] || !overlap(it.box, frame)) return undefined;
        /** @type {Point} */
        const half = [(Math.max(...kept) / 2 + 2) * pixel, (kept.length * LINE_PIXELS * pixel) / 2];
        const place = freePlace(it, half, room);
        return place && { ...place, skipped };
      };
      const place = (dwarfed ? undefined : placed(0)) ?? placed(1);
      for (const [row, line] of it.lines.entries()) {
        const skipped = place?.skipped ?? it.lines.length;
        line.classList.toggle("crowded", row < skipped);
        line.setAttribute("y", `${4 + LINE_PIXELS * (row - (skipped + it.lines.length - 1) / 2)}`);
      }
      it.tie.setAttribute("d", place?.far ? tieBetween(it.box, place.box) : "");
      if (!place) continue;
      it.holder.setAttribute("transform", `translate(${place.box.at})`);
      room.taken.push(place.box);
    }
  }
}

/**
 * @param {Named} named
 * @param {Point} half
 * @param {{pixel: number, frame: Box, pieces: Box[], taken: Box[]}} room
 */
function freePlace({ kind, box, roomy }, half, { pixel, frame, pieces, taken }) {
  // With no line to tell, a name is taken for that of the nearest piece.
  const isClear = (/** @type {Box} */ { at }) =>
    kind !== "piece" || pieces.every((other) => gapTo(other, at) >= gapTo(box, at));
  const isFree = (/** @type {Box} */ place, /** @type {Box | null} */ but = null) =>
    taken.every((other) => other === but || !overlap(place, other));
  const within = movedInto({ at: box.at, half, angle: 0 }, frame);
  for (const [far, gap] of GAP_PIXELS.entries()) {
    const around = placesAround(box, half, gap * pixel).map((place) => movedInto(place, frame));
    const beside = around.find((place) => isFree(place) && (far || isClear(place)));
    if (beside) return { box: beside, far };
    if (roomy && isFree(within, box)) return { box: within, far: 0 };
  }
  return undefined;
}

/**
 * From the rim of what is named to the nearest point of its name.
 * @param {Box} named
 * @param {Box} name
 */
function tieBetween(named, name) {
  const [x, y] = movedInto({ ...named, half: [0, 0] }, name).at;
  const share = Math.min(...named.half) / Math.hypot(x - named.at[0], y - named.at[1]);
  return `M${x} ${y}L${named.at[0] + share * (x - named.at[0])} ${named.at[1] + share * (y - named.at[1])}`;
}
