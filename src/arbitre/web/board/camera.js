// Which part of the drawing is shown. It publishes `--px`, the size of a pixel, for what must not scale.

import { isMotionWanted } from "../core/dom.js";

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const ZOOM_STEP = 1.4;
/** A table drawn smaller than this has no room for the names of its places. */
export const TIGHT_PIXELS = 450;
const MOST_ZOOM = 8;
const GLIDE_MS = 450;

export class Camera {
  /** @type {number | null} When the player last panned or zoomed, if the view is still theirs. */
  steered = null;
  /** The animation frame that a glide waits for. */
  #frame = 0;

  /**
   * @param {SVGSVGElement[]} layers One above another, the one that takes the pointer first.
   * @param {() => void} onchange
   */
  constructor(layers, onchange) {
    this.layers = layers;
    this.element = layers[0];
    this.onchange = onchange;
    this.extent = { width: 1, height: 1 };
    /** @type {Point} */
    this.centre = [0, 0];
    this.zoom = 1;
    this.pixel = 1;
  }

  /** @param {{width: number, height: number}} extent */
  frame(extent = this.extent) {
    this.stop();
    this.extent = extent;
    this.centre = [extent.width / 2, extent.height / 2];
    this.zoom = 1;
    this.apply();
  }

  get #border() {
    return 0.035 * Math.min(this.extent.width, this.extent.height);
  }

  apply() {
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    const margin = 2 * this.#border;
    this.pixel =
      Math.max((this.extent.width + margin) / width, (this.extent.height + margin) / height) / this.zoom;
    this.centre = [clamp(this.centre[0], 0, this.extent.width), clamp(this.centre[1], 0, this.extent.height)];
    const [across, down] = [width * this.pixel, height * this.pixel];
    const corner = `${this.centre[0] - across / 2} ${this.centre[1] - down / 2}`;
    for (const layer of this.layers) {
      layer.setAttribute("viewBox", `${corner} ${across} ${down}`);
      layer.style.setProperty("--px", `${this.pixel}`);
    }
    this.onchange();
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The spot that stays where it is on the screen.
   */
  magnify(factor, fixed = this.centre) {
    this.steer();
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const kept = this.zoom / zoom;
    this.centre = [
      fixed[0] + (this.centre[0] - fixed[0]) * kept,
      fixed[1] + (this.centre[1] - fixed[1]) * kept,
    ];
    this.zoom = zoom;
    this.apply();
  }

  /**
   * @param {number} right In pixels, as is `down`.
   * @param {number} down
   */
  slide(right, down) {
    this.steer();
    this.centre = [this.centre[0] - right * this.pixel, this.centre[1] - down * this.pixel];
    this.apply();
  }

  /**
   * Bring a spot into view, if it is not.
   * @param {Point} spot
   */
  reveal(spot) {
    const { width, height } = this.element.getBoundingClientRect();
    const [x, y] = this.pixels(spot);
    if (x >= 0 && x <= width && y >= 0 && y <= height) return;
    this.stop();
    this.centre = spot;
    this.apply();
  }

  /** @param {number[]} box Its left, top, right and bottom. */
  holds([left, top, right, bottom]) {
    const { width, height } = this.element.getBoundingClientRect();
    const [[x0, y0], [x1, y1]] = [this.pixels([left, top]), this.pixels([right, bottom])];
    return x0 >= 0 && y0 >= 0 && x1 <= width && y1 <= height;
  }

  /**
   * Move smoothly onto a box, and show no more than the border beyond the drawing's edges.
   * @param {number[]} box
   * @param {number} zoom
   */
  glide([left, top, right, bottom], zoom) {
    this.stop();
    const { width, height } = this.element.getBoundingClientRect();
    if (!width || !height) return;
    const to = Math.min(zoom, MOST_ZOOM);
    /** @type {(middle: number, pixels: number, length: number) => number} */
    const within = (middle, pixels, length) => {
      const half = Math.min((pixels * this.pixel * this.zoom) / to / 2 - this.#border, length / 2);
      return clamp(middle, half, length - half);
    };
    const x = within((left + right) / 2, width, this.extent.width);
    const y = within((top + bottom) / 2, height, this.extent.height);
    const [[x0, y0], from, began] = [this.centre, this.zoom, Date.now()];
    const smooth = isMotionWanted() && Math.hypot(x - x0, y - y0, to - from) > 0.01;
    const step = () => {
      const time = smooth ? Math.min(1, (Date.now() - began) / GLIDE_MS) : 1;
      const share = time * time * (3 - 2 * time);
      this.centre = [x0 + (x - x0) * share, y0 + (y - y0) * share];
      this.zoom = 1 / (1 / from + (1 / to - 1 / from) * share);
      this.#frame = time < 1 ? requestAnimationFrame(step) : 0;
      this.apply();
    };
    step();
  }

  get isGliding() {
    return this.#frame !== 0;
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** The player takes over. */
  steer() {
    this.stop();
    this.steered = Date.now();
  }

  /**
   * The spot under a pointer.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  spot({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [
      this.centre[0] + (clientX - left - width / 2) * this.pixel,
      this.centre[1] + (clientY - top - height / 2) * this.pixel,
    ];
  }

  /**
   * Where a spot is, in pixels from the element's corner.
   * @param {Point} spot
   * @returns {Point}
   */
  pixels([x, y]) {
    const { width, height } = this.element.getBoundingClientRect();
    return [width / 2 + (x - this.centre[0]) / this.pixel, height / 2 + (y - this.centre[1]) / this.pixel];
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
