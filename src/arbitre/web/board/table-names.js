// The names of pieces, objectives and terrain. Each goes where it covers no other name and no other piece.

import { fill, svg } from "../core/dom.js";
import { gapTo, lineBox, movedInto, overlap, placesAround } from "./free-spots.js";
import { unscaled } from "./labels.js";
import { drawnLength } from "./projection.js";

/**
 * @typedef {import("./free-spots.js").Box} Box
 * @typedef {object} Named
 * @property {Box} box What it covers.
 * @property {"piece" | "marker" | "goal" | "place" | "scenery"} kind
 * @property {string} name
 * @property {string} [note] A second line, which is kept when there is no room for both.
 * @property {string} [colour]
 * @property {boolean} [roomy] Whether its name may lie on it.
 * @typedef {{pixel: number, frame: Box, pieces: Box[], names: Box[], taken: Box[]}} Room
 * @typedef {{box: Box, tie: Point[] | null}} Place
 */

const SMALLEST_NAMED_PIXELS = 14;
const LINE_PIXELS = 13;
/** Every name tries one way before any tries the next. A name that stands off is tied to its owner by a line. */
const WAYS = [
  { gap: 1 },
  { gap: 14, tied: true },
  { gap: 28, tied: true },
  { gap: 42, tied: true },
  { gap: 28, tied: true, crossing: true },
];
/** @type {[Named["kind"], number][]} Who chooses when, and how many of its first lines it gives up. */
const TURNS = [
  ["piece", 0],
  ["piece", 1],
  ["goal", 0],
  ["place", 0],
  ["scenery", 0],
];

export class TableNames {
  element = svg("g");
  /** @type {Room | null} */
  #room = null;
  /** @type {(Named & {lines: SVGTextElement[], holder: SVGGElement, tie: SVGPathElement})[]} */
  #names = [];

  /** @param {Named[]} named */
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
    /** @type {Room} */
    const room = { pixel, frame, pieces: boxes("piece"), names: [], taken: boxes("piece", "marker", "goal") };
    // All are measured before any is moved, so that the browser lays the page out only once.
    const entries = this.#names.map((named) => ({
      named,
      widths: named.lines.map((line) => line.getComputedTextLength()),
      place: /** @type {(Place & {skipped: number}) | undefined} */ (undefined),
    }));
    const inSight = entries.filter(({ named }) => overlap(named.box, frame));
    for (const [kind, skipped] of TURNS)
      for (const way of WAYS)
        for (const entry of inSight.filter(({ named, place }) => named.kind === kind && !place)) {
          const { named, widths } = entry;
          const dwarfed = kind === "piece" && 2 * named.box.half[0] < SMALLEST_NAMED_PIXELS * pixel;
          const place = !(dwarfed && !skipped) && freePlace(named, widths.slice(skipped), way, room);
          if (!place) continue;
          entry.place = { ...place, skipped };
          room.names.push(place.box);
          room.taken.push(place.box, ...(place.tie ? [lineBox(place.tie)] : []));
        }
    for (const { named, place } of entries) {
      const { lines, tie, holder } = named;
      const skipped = place?.skipped ?? lines.length;
      for (const [row, line] of lines.entries()) {
        line.classList.toggle("crowded", row < skipped);
        line.setAttribute("y", `${4 + LINE_PIXELS * (row - (skipped + lines.length - 1) / 2)}`);
      }
      tie.setAttribute("d", place?.tie ? `M${place.tie.join("L")}` : "");
      if (place) holder.setAttribute("transform", `translate(${place.box.at})`);
    }
    this.#room = room;
  }

  /**
   * Whether other writing would be wholly in sight at a spot, and cover nothing.
   * @param {Point} at
   * @param {Point} pixels Its width and height.
   */
  hasRoom(at, [width, height]) {
    if (!this.#room) return true;
    const { pixel, frame, taken } = this.#room;
    /** @type {Box} */
    const box = { at, half: [(width * pixel) / 2, (height * pixel) / 2], angle: 0 };
    return drawnLength(movedInto(box, frame).at, at) < pixel && !taken.some((other) => overlap(box, other));
  }
}

/**
 * @param {Named} named
 * @param {number[]} widths Of its lines, in pixels.
 * @param {(typeof WAYS)[number]} way
 * @param {Room} room
 * @returns {Place | undefined}
 */
function freePlace(
  { kind, box, roomy },
  widths,
  { gap, tied, crossing },
  { pixel, frame, pieces, names, taken },
) {
  if (!widths[0]) return undefined;
  /** @type {Point} */
  const half = [(Math.max(...widths) / 2 + 2) * pixel, (widths.length * LINE_PIXELS * pixel) / 2];
  const others = taken.filter((other) => other !== box);
  const around = placesAround(box, half, gap * pixel).map((place) => movedInto(place, frame));
  const places = [
    ...around
      .filter((place) => !overlap(place, box))
      .map((place) => ({ box: place, tie: tied ? tieBetween(box, place) : null })),
    ...(roomy ? [{ box: movedInto({ at: box.at, half, angle: 0 }, frame), tie: null }] : []),
  ];
  // With no line to tell, a name is taken for that of the nearest piece.
  const isPlain = (/** @type {Place} */ { box: { at }, tie }) =>
    tie
      ? crossing || ![...pieces, ...names].some((other) => other !== box && overlap(lineBox(tie), other))
      : kind !== "piece" || pieces.every((other) => gapTo(other, at) >= gapTo(box, at));
  return places.find((place) => !others.some((other) => overlap(place.box, other)) && isPlain(place));
}

/**
 * From the rim of what is named to the nearest point of its name.
 * @param {Box} named
 * @param {Box} name
 * @returns {Point[]}
 */
function tieBetween(named, name) {
  const [x, y] = movedInto({ ...named, half: [0, 0] }, name).at;
  const share = Math.min(...named.half) / drawnLength(named.at, [x, y]);
  return [
    [named.at[0] + share * (x - named.at[0]), named.at[1] + share * (y - named.at[1])],
    [x, y],
  ];
}
