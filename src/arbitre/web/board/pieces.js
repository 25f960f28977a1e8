// The pieces on the table. Each keeps its element from one view to the next, so that it is seen to move.

import { fill, styled, svg } from "../core/dom.js";
import { hasActed, initialsOf, sideColour } from "../game/names.js";
import { unscaled } from "./labels.js";
import { body, contour, halfSize, hasFront, isMarker } from "./shapes.js";

/** @typedef {import("./projection.js").Projection} Projection */

const LETTER_PIXELS = 6.4;
const SMALLEST_NAMED_PIXELS = 17;

export class PieceLayer {
  element = svg("g");
  captions = svg("g", { class: "captions", "aria-hidden": true });
  /** @type {Map<string, {element: SVGGElement, look: string, left: number}>} */
  #shown = new Map();
  /** @type {{element: Element, spot: Point, letters: number, width: number}[]} */
  #names = [];

  /**
   * @param {View} view
   * @param {Projection} projection
   * @param {(id: string) => string} describe
   * @param {(term: string) => string} word
   */
  draw(view, projection, describe, word) {
    const standing = Object.keys(view.pieces).filter((id) => positionOf(view, id));
    for (const [id, { element }] of this.#shown) {
      if (standing.includes(id)) continue;
      element.remove();
      this.#shown.delete(id);
    }
    this.#names = [];
    fill(
      this.captions,
      standing.map((id) => this.#caption(view, projection, id, word)),
    );
    for (const id of standing) this.#piece(view, projection, id, describe(id));
  }

  /** @param {(id: string) => string} marks The classes that show what a piece is to the player just now. */
  mark(marks) {
    for (const [id, { element }] of this.#shown) element.setAttribute("class", `piece ${marks(id)}`);
  }

  /**
   * Hide the names that would cover another, or dwarf their piece.
   * @param {number} pixel
   */
  hideCrowdedNames(pixel) {
    /** @type {{spot: Point, letters: number}[]} */
    const kept = [];
    for (const { element, spot, letters, width } of this.#names) {
      const crowded =
        width < SMALLEST_NAMED_PIXELS * pixel ||
        kept.some(
          (other) =>
            Math.abs(other.spot[0] - spot[0]) < (pixel * LETTER_PIXELS * (letters + other.letters)) / 2 &&
            Math.abs(other.spot[1] - spot[1]) < 12 * pixel,
        );
      element.classList.toggle("crowded", crowded);
      if (!crowded) kept.push({ spot, letters });
    }
  }

  /**
   * @param {View} view
   * @param {Projection} projection
   * @param {string} id
   * @param {string} description
   */
  #piece(view, projection, id, description) {
    const piece = view.pieces[id];
    const known = this.#shown.get(id);
    const element = known?.element ?? svg("g", { "data-piece": id, role: "button", tabindex: 0 });
    const look = JSON.stringify([
      description,
      piece.shape,
      piece.gauges,
      piece.parts,
      piece.facing,
      piece.inside,
      projection.flipped,
    ]);
    if (look !== known?.look)
      fill(
        element,
        svg("title", {}, description),
        svg("g", { "aria-hidden": true }, drawPiece(piece, projection, piece.facing)),
      );
    // Markers lie on top of the trays that carry them.
    if (!known) this.element[isMarker(piece) ? "append" : "prepend"](element);
    else if (isMarker(piece) && look !== known.look) this.element.append(element);
    const [x, y] = drawnPositionOf(view, projection, id);
    element.dataset.colour = sideColour(view, piece.side);
    this.#shown.set(id, { element, look, left: piece.gauges[0]?.value });
    styled(element, { transform: `translate(${x}px, ${y}px)` });
  }

  /**
   * Its name, its states, and what it has just lost.
   * @param {View} view
   * @param {Projection} projection
   * @param {string} id
   * @param {(term: string) => string} word
   */
  #caption(view, projection, id, word) {
    const piece = view.pieces[id];
    if (isMarker(piece)) return null;
    const [x, y] = drawnPositionOf(view, projection, id);
    const [across, along] = halfSize(piece);
    const angle = hasFront(piece) ? (projection.drawnFacing(piece.facing ?? 0) * Math.PI) / 180 : 0;
    const on = (/** @type {number} */ right, /** @type {number} */ back) =>
      /** @type {Point} */ ([
        x + right * Math.cos(angle) - back * Math.sin(angle),
        y + right * Math.sin(angle) + back * Math.cos(angle),
      ]);
    // A tray's name lies on its rear, away from the fighting. Any other hangs below.
    const spot =
      piece.shape.kind === "rectangle"
        ? on(0, along)
        : /** @type {Point} */ ([x, y + turnedHalfSize(piece)[1]]);
    const line = piece.shape.kind === "rectangle" ? 4 + 5 * Math.cos(angle) : 11;
    const text = view.pieces[id].label;
    const name = svg("text", { class: "label", y: line }, text);
    const states = svg(
      "text",
      { class: "label state", y: line + (line < 0 ? -12 : 12) },
      piece.states.map(word).join(" · "),
    );
    this.#names.push({ element: name, spot, letters: text.length, width: 2 * across });
    const lost = (this.#shown.get(id)?.left ?? 0) - piece.gauges[0]?.value;
    const done = svg(
      "g",
      { class: "acted-mark" },
      svg("circle", { r: 6 }),
      svg("path", { d: "M-3 0l2 2.2L3-2.2" }),
    );
    const corner = hasFront(piece) ? on(across, along) : on(0.75 * across, -0.75 * along);
    return [
      unscaled(spot, name, states),
      hasActed(view, id) && unscaled(corner, done),
      lost > 0 && unscaled([x, y], svg("text", { class: "label loss" }, `−${lost}`)),
    ];
  }
}

/**
 * A piece round its own centre.
 * @param {Piece} piece
 * @param {Projection} projection
 * @param {number | null} facing
 */
export function drawPiece(piece, projection, facing) {
  const turn = `rotate(${hasFront(piece) ? projection.drawnFacing(facing ?? 0) : 0})`;
  const lift = 0.12 * Math.min(1.5, ...halfSize(piece));
  return [
    svg(
      "g",
      { transform: `translate(${lift} ${1.4 * lift}) ${turn}` },
      contour(piece, piece.parts.length ? "shadow faint" : "shadow"),
    ),
    svg(
      "g",
      { transform: turn },
      contour(piece, "grip"),
      contour(piece, "ring", 1.6 * lift),
      svg("g", { class: "body" }, body(piece, initialsOf(piece.label))),
      contour(piece, "dimmer"),
    ),
  ];
}

/**
 * Where a piece stands, or the piece that carries it.
 * @param {View} view
 * @param {string} id
 */
export function positionOf({ pieces }, id) {
  const { present, inside, at } = pieces[id];
  return present ? (inside ? pieces[inside].at : at) : null;
}

/**
 * Where a piece is drawn. Markers that share a place stand side by side.
 * @param {View} view
 * @param {Projection} projection
 * @param {string} id
 * @returns {Point}
 */
export function drawnPositionOf(view, projection, id) {
  const place = positionOf(view, id) ?? [0, 0];
  const [x, y] = projection.toDrawing(place);
  if (!isMarker(view.pieces[id])) return [x, y];
  const here = Object.keys(view.pieces).filter((other) => `${positionOf(view, other)}` === `${place}`);
  const markers = here.filter((other) => isMarker(view.pieces[other]));
  const [radius] = halfSize(view.pieces[id]);
  const aside = projection.hexes && here.length > markers.length ? 1.2 * radius : 0;
  return [x - aside + (markers.indexOf(id) - (markers.length - 1) / 2) * 1.8 * radius, y - aside];
}

/**
 * Half the width and height that a piece covers, turned as it is.
 * @param {Piece} piece
 * @returns {Point}
 */
export function turnedHalfSize(piece, facing = piece.facing) {
  const [across, along] = halfSize(piece);
  if (!hasFront(piece)) return [across, along];
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) =>
    Math.abs(ratio(((facing ?? 0) * Math.PI) / 180)),
  );
  return [across * cosine + along * sine, across * sine + along * cosine];
}
