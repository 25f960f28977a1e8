// Keeps the camera on the action, unless the player has taken it over.

import { TIGHT_PIXELS } from "./camera.js";
import { positionOf, turnedHalfSize } from "./pieces.js";
import { bounds } from "./polygons.js";
import { drawnLength } from "./projection.js";
import { halfSize, isMarker } from "./shapes.js";

/** How wide a piece must be drawn for the camera to come no closer, on a large table and on a small one. */
const LEGIBLE_PIXELS = { roomy: 26, tight: 44 };
/** For names, and a tray's handle. */
const MARGIN_PIXELS = 30;
/** A view that holds the action, at no less than this share of the best zoom, is left alone. */
const GOOD_ENOUGH = 0.7;
const STEERING_MS = 8000;

/** @typedef {{box: number[], smallest: number}} Subject What to show, and its smallest piece's size. */

export class Framing {
  /** @type {Subject | null} */
  #subject = null;

  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
  }

  /**
   * A view that the player chose stays for as long as it holds the action, and for a while if it does not.
   * @param {Subject} subject
   */
  show(subject) {
    const { steered, isGliding } = this.camera;
    if ((steered || isGliding) && `${subject.box}` === `${this.#subject?.box}`) return;
    this.#subject = subject;
    if (!steered) this.#adjust();
    else if (Date.now() - steered > STEERING_MS && !this.camera.holds(subject.box)) this.resume();
  }

  resume() {
    this.camera.steered = null;
    if (this.#subject) this.camera.glide(this.#subject.box, this.#zoomFor(this.#subject));
  }

  #adjust() {
    const { camera } = this;
    if (!this.#subject) return;
    const settled = !camera.isGliding && camera.holds(this.#subject.box);
    const zoom = this.#zoomFor(this.#subject);
    if (!settled || camera.zoom < GOOD_ENOUGH * zoom || camera.zoom > zoom / GOOD_ENOUGH) this.resume();
  }

  /** @param {Subject} subject */
  #zoomFor({ box: [left, top, right, bottom], smallest }) {
    const { element, extent, pixel, zoom } = this.camera;
    const { width, height } = element.getBoundingClientRect();
    const whole = pixel * zoom;
    const tight = Math.min(extent.width, extent.height) / whole < TIGHT_PIXELS;
    const wanted = Math.max(
      (right - left) / Math.max(1, width - 2 * MARGIN_PIXELS),
      (bottom - top) / Math.max(1, height - 2 * MARGIN_PIXELS),
      smallest / LEGIBLE_PIXELS[tight ? "tight" : "roomy"],
    );
    // For a small gain, it is better to see the table's edges.
    return whole / wanted < 1.15 ? 1 : whole / wanted;
  }
}

/**
 * The pieces that matter just now, where they came from or may go, and the nearest foe.
 * @param {import("../game/presenter.js").Presenter} presenter
 * @param {import("./projection.js").Projection} projection
 * @param {Map<string, Point>} origins Where pieces stood before their last move.
 * @returns {Subject}
 */
export function subjectOf(presenter, projection, origins) {
  const { view, intent } = presenter;
  const standing = Object.keys(view.pieces).filter((id) => positionOf(view, id));
  const spot = (/** @type {string} */ id) => projection.toDrawing(positionOf(view, id) ?? [0, 0]);
  const named = piecesConcerned(presenter).filter((id) => standing.includes(id));
  const placing = intent.mover && !standing.includes(intent.mover);
  if (placing || !named.length || presenter.past)
    return { box: [0, 0, projection.width, projection.height], smallest: projection.width };

  const [first] = named;
  const nearestFoe = standing
    .filter((id) => view.pieces[id].side !== view.pieces[first].side)
    .toSorted((a, b) => drawnLength(spot(a), spot(first)) - drawnLength(spot(b), spot(first)))
    .slice(0, 1);
  const reaches = intent.decision?.controls.movable[intent.mover ?? ""] ?? [];
  // A piece in a melee is more likely to stay in it than to run as far as it can.
  const radii = reaches.map(({ radius = 0 }) => radius);
  const size = (/** @type {string} */ id) => Math.hypot(...halfSize(view.pieces[id]));
  const close = nearestFoe.some((id) => drawnLength(spot(id), spot(first)) < size(id) + size(first));
  const radius = radii.length && (close ? Math.min(...radii) : Math.max(...radii));
  const left = intent.decision ? [] : named.map((id) => origins.get(id)).filter((at) => !!at);
  const ghost = intent.hint?.sketch ? [intent.hint.sketch.at] : [];
  const places = [
    ...left,
    ...ghost,
    ...reaches.flatMap(({ polygon = [], hexes = [] }) => [...polygon, ...hexes]),
  ];
  const [x0, y0, x1, y1] = bounds([
    ...[...named, ...nearestFoe].flatMap((id) => corners(spot(id), turnedHalfSize(view.pieces[id]))),
    ...corners(spot(first), [radius, radius]),
    ...places.map((place) => projection.toDrawing(place)),
  ]);
  const bodies = standing.map((id) => view.pieces[id]).filter((piece) => !isMarker(piece));
  return {
    box: [Math.max(x0, 0), Math.max(y0, 0), Math.min(x1, projection.width), Math.min(y1, projection.height)],
    smallest: Math.min(projection.width, ...bodies.map((piece) => 2 * Math.min(...halfSize(piece)))),
  };
}

/** @param {import("../game/presenter.js").Presenter} presenter The piece that acts comes first. */
function piecesConcerned({ intent: { decision, mover, hinted }, view, latestAction, live, pending }) {
  if (live && !pending) return Object.keys(view.pieces);
  const latest = [...(latestAction?.pieces ?? [])];
  if (!decision) return latest;
  if (hinted.length) return hinted;
  const actor = mover ?? decision.pending.piece;
  const offered = decision.offers.map(({ pieces }) => pieces);
  if (!actor) return decision.movable.length || offered.flat().length ? Object.keys(view.pieces) : latest;
  const others = offered.filter((pieces) => decision.pending.piece || pieces.includes(actor)).flat();
  return [actor, ...others, ...(mover ? [] : latest)];
}

/**
 * @param {Point} centre
 * @param {Point} half
 * @returns {Point[]}
 */
function corners([x, y], [across, down]) {
  return [
    [x - across, y - down],
    [x + across, y + down],
  ];
}
