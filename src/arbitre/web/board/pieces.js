// The pieces on the table. Each keeps its element from one view to the next, so that it is seen to move.

import { fill, styled, svg } from "../core/dom.js";
import { hasActed, initialsOf, sideColour } from "../game/names.js";
import { unscaled } from "./labels.js";
import { namedObjectives } from "./objectives.js";
import { body, contour, halfSize, hasFront, isMarker } from "./shapes.js";
import { TableNames } from "./table-names.js";
import { namedTerrain } from "./terrain.js";

/** @typedef {import("./projection.js").Projection} Projection */

export class PieceLayer {
  element = svg("g");
  names = new TableNames();
  captions = svg("g", { class: "captions", "aria-hidden": true });
  /** @type {Map<string, {element: SVGGElement, look: string, left: number}>} */
  #shown = new Map();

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
    this.names.write([
      ...standing.map((id) => namedPiece(view, projection, id, word)),
      ...namedObjectives(view, projection),
      ...namedTerrain(view.table?.terrain ?? [], projection),
    ]);
    fill(
      this.captions,
      this.names.element,
      standing.map((id) => this.#signs(view, projection, id)),
    );
    for (const id of standing) this.#piece(view, projection, id, describe(id));
  }

  /** @param {(id: string) => string} marks The classes that show what a piece is to the player just now. */
  mark(marks) {
    for (const [id, { element }] of this.#shown) element.setAttribute("class", `piece ${marks(id)}`);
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
      piece.silhouette,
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
    element.dataset.silhouette = piece.silhouette;
    element.dataset.colour = sideColour(view, piece.side);
    this.#shown.set(id, { element, look, left: piece.gauges[0]?.value });
    styled(element, { transform: `translate(${x}px, ${y}px)` });
  }

  /**
   * Whether it has acted, and what it has just lost.
   * @param {View} view
   * @param {Projection} projection
   * @param {string} id
   */
  #signs(view, projection, id) {
    const piece = view.pieces[id];
    if (isMarker(piece)) return null;
    const { at, half, angle } = boxOf(view, projection, id);
    const [right, back] = hasFront(piece) ? half : [0.75 * half[0], -0.75 * half[1]];
    const lost = (this.#shown.get(id)?.left ?? 0) - piece.gauges[0]?.value;
    const done = svg(
      "g",
      { class: "acted-mark" },
      svg("circle", { r: 6 }),
      svg("path", { d: "M-3 0l2 2.2L3-2.2" }),
    );
    /** @type {Point} */
    const corner = [
      at[0] + right * Math.cos(angle) - back * Math.sin(angle),
      at[1] + right * Math.sin(angle) + back * Math.cos(angle),
    ];
    return [
      hasActed(view, id) && unscaled(corner, done),
      lost > 0 && unscaled(at, svg("text", { class: "label loss" }, `−${lost}`)),
    ];
  }
}

/**
 * @param {View} view
 * @param {Projection} projection
 * @param {string} id
 * @returns {import("./free-spots.js").Box}
 */
export function boxOf(view, projection, id) {
  const piece = view.pieces[id];
  const angle = hasFront(piece) ? (projection.drawnFacing(piece.facing ?? 0) * Math.PI) / 180 : 0;
  return { at: drawnPositionOf(view, projection, id), half: halfSize(piece), angle };
}

/**
 * @param {View} view
 * @param {Projection} projection
 * @param {string} id
 * @param {(term: string) => string} word
 * @returns {import("./table-names.js").Named}
 */
function namedPiece(view, projection, id, word) {
  const piece = view.pieces[id];
  const box = boxOf(view, projection, id);
  // A marker has its initials. It only keeps other names off it.
  if (isMarker(piece)) return { kind: "marker", box, name: "" };
  return {
    kind: "piece",
    box,
    name: piece.label,
    note: piece.states.map(word).join(" · "),
    colour: sideColour(view, piece.side),
    roomy: piece.shape.kind === "rectangle",
  };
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
