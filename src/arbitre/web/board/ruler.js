// The ruler. The referee measures, from edge to edge where an end lies on a piece.

import { svg } from "../core/dom.js";
import { request } from "../host.js";
import { unscaled } from "./labels.js";
import { distancePill } from "./overlays.js";

export class Ruler {
  /** @type {Point[]} Where the player has put its ends: none, one or both. */
  ends = [];
  /** @type {Measurement | null} It may be of where the ends were a moment ago. */
  #measured = null;
  #asking = false;

  /**
   * @param {() => View} view
   * @param {() => void} onchange
   */
  constructor(view, onchange) {
    this.view = view;
    this.onchange = onchange;
  }

  /** @param {Point[]} ends */
  lay(ends) {
    if (`${ends[0]}` !== `${this.ends[0]}` || ends.length !== this.ends.length) this.#measured = null;
    this.ends = ends;
    this.onchange();
    return this.#measure();
  }

  /** @param {import("./projection.js").Projection} projection */
  draw(projection) {
    if (!this.ends.length) return null;
    // A free end follows the pointer at once. Only the figure, and an end on a piece's edge, await the referee.
    const [start, end = start] = this.ends.map((at, index) => {
      const measured = this.#measured?.ends[index];
      return projection.toDrawing(measured?.on_piece ? measured.at : at);
    });
    return svg(
      "g",
      { class: "ruler" },
      svg("polyline", { points: `${start} ${end}` }),
      [start, end].map((spot) => unscaled(spot, svg("circle", { r: 4 }))),
      this.#measured &&
        unscaled(
          [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2],
          distancePill(this.#measured.distance, projection),
        ),
    );
  }

  /** One request at a time, always for where the ends are now. */
  async #measure() {
    const { ends } = this;
    if (this.#asking || ends.length < 2) return;
    this.#asking = true;
    try {
      const measured = await measure(this.view(), ends);
      if (`${ends[0]}` === `${this.ends[0]}` && this.ends.length > 1) this.#measured = measured;
    } catch (error) {
      this.#measured = null;
      throw error;
    } finally {
      this.#asking = false;
      this.onchange();
    }
    if (ends !== this.ends) await this.#measure();
  }
}

/**
 * It sends the pieces as they are shown, which may be as they stood earlier in the game.
 * @param {View} view
 * @param {Point[]} ends
 * @returns {Promise<Measurement>}
 */
function measure(view, ends) {
  const pieces = Object.values(view.pieces)
    .filter(({ present, at, inside }) => present && at && !inside)
    .map(({ shape, at, facing }) => ({ shape, at, facing: facing ?? 0 }));
  return request("measure", { body: { grid: view.table?.grid, ends, pieces } });
}
