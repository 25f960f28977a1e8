// Where the pieces of the side that moved last have come from.

import { svg } from "../core/dom.js";
import { sideColour } from "../game/names.js";
import { unscaled } from "./labels.js";

export class Trails {
  /** @type {Map<string, Point>} */
  origins = new Map();
  /** @type {{view: View, length: number} | null} */
  #before = null;

  /**
   * @param {import("../game/presenter.js").Presenter} presenter
   * @param {import("./projection.js").Projection} projection
   */
  draw({ view, log, session }, projection) {
    this.#note(view, log.length);
    return [...this.origins].map(([id, origin]) => {
      const { at, side, present } = view.pieces[id];
      if (!at || !present || `${session.game.you.seats}` === side) return null;
      const [from, to] = [origin, at].map((place) => projection.toDrawing(place));
      return svg(
        "g",
        { class: "trail", "data-colour": sideColour(view, side) },
        svg("polyline", { points: `${from} ${to}` }),
        unscaled(from, svg("circle", { r: 3.5 })),
      );
    });
  }

  /**
   * @param {View} view
   * @param {number} length The log's.
   */
  #note(view, length) {
    const before = this.#before;
    this.#before = { view, length };
    if (!before || length < before.length) return this.origins.clear();
    for (const [id, { at, side }] of Object.entries(view.pieces)) {
      const from = before.view.pieces[id]?.at;
      if (!from || !at || `${from}` === `${at}`) continue;
      for (const other of this.origins.keys())
        if (view.pieces[other].side !== side) this.origins.delete(other);
      this.origins.set(id, from);
    }
  }
}
