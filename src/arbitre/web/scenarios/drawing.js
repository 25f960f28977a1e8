// What a tap or a drag on the table does to the draft, with each tool.

import { clamp } from "../board/camera.js";
import { hasFront } from "../board/shapes.js";
import { cornersOf, pointsOf, stands, thingsIn } from "./things.js";

/** @typedef {import("../board/gestures.js").Drag} Drag */

const SNAP_INCHES = 0.5;
const SNAP_DEGREES = 5;
/** Half the side of the square that a tap draws. */
const TAPPED_HALF = 2;
/** A fast stroke is followed in steps this long, so that it skips no hex. */
const STROKE_STEP = 0.5;

export class Drawing {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {() => import("../board/plane.js").Plane} plane
   */
  constructor(draft, plane) {
    this.draft = draft;
    this.plane = plane;
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   */
  tap(target, spot) {
    const { draft } = this;
    const { tool, thing } = draft;
    const painting = tool?.draws === "terrain" && this.plane().hexes;
    const half = tool?.draws === "objective" || painting ? 0 : TAPPED_HALF;
    const touched = this.#thingAt(target);
    if (tool || target.closest("[data-edge]")) {
      const drag = this.grab(target, tool ? [spot[0] - half, spot[1] - half] : spot);
      drag?.move(tool ? [spot[0] + half, spot[1] + half] : spot);
      drag?.drop();
    } else if (this.#waits(thing) && touched?.kind !== "piece") {
      this.setDown(thing.entry, spot);
      draft.commit();
    } else if (!target.closest("[data-handle], [data-corner]")) draft.choose(touched?.trail ?? null);
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   * @returns {Drag | null}
   */
  grab(target, spot) {
    const move = this.draft.tool ? this.#drawn(this.draft.tool, spot) : this.#held(target, spot);
    return move && this.dragging(move);
  }

  /**
   * @param {(spot: Point) => void} move
   * @returns {Drag}
   */
  dragging(move) {
    const { draft } = this;
    return {
      move: (spot) => {
        move(spot);
        draft.onchange("dragged");
      },
      drop: () => {
        this.#tidy();
        draft.commit();
      },
      cancel: () => draft.revert(),
    };
  }

  /**
   * A piece that is new to the table faces the far edge.
   * @param {Drafting.Entry} entry
   * @param {Point} spot
   */
  setDown(entry, spot) {
    entry.at = this.#place(spot);
    if (hasFront(this.draft.looks[entry.id]))
      entry.facing ??= entry.at[1] > this.plane().size[1] / 2 ? 180 : 0;
  }

  /** @param {Point} direction On the screen. */
  nudge([right, down]) {
    const { thing } = this.draft;
    const step = this.plane().hexes ? 1 : SNAP_INCHES;
    if (thing) this.#shifter(pointsOf(thing))([right * step, -down * step]);
    this.draft.commit();
  }

  /**
   * @param {Drafting.Thing | undefined} thing
   * @returns {thing is Drafting.Thing & {kind: "piece", entry: {at?: undefined}}}
   */
  #waits(thing) {
    return thing?.kind === "piece" && !thing.entry.at && stands(this.draft, thing.entry);
  }

  /** @param {Element} target */
  #thingAt(target) {
    const id = target.closest("[data-piece]")?.getAttribute("data-piece");
    const trail = target.closest("[data-thing]")?.getAttribute("data-thing");
    return thingsIn(this.draft.data).find(
      (thing) => `${thing.trail}` === trail || (thing.kind === "piece" && thing.entry.id === id),
    );
  }

  /**
   * @param {Drafting.Tool} tool
   * @param {Point} start
   * @returns {(spot: Point) => void}
   */
  #drawn(tool, start) {
    const { draft } = this;
    const { terrain, objectives, sides } = draft.data;
    if (tool.draws === "terrain" && this.plane().hexes) return this.#painted(tool.kind, start);
    draft.tool = null;
    if (tool.draws === "objective") {
      const goal = { at: this.#place(start) };
      draft.chosen = ["objectives", objectives.push(goal) - 1];
      return (spot) => Object.assign(goal, { at: this.#place(spot) });
    }
    if (tool.draws === "zone") {
      draft.chosen = ["sides", tool.side, "zone"];
      return (spot) => Object.assign(sides[tool.side], { zone: this.#rectangle(start, spot) });
    }
    const area = { kind: tool.kind };
    draft.chosen = ["terrain", terrain.push(area) - 1];
    return (spot) => Object.assign(area, { polygon: this.#rectangle(start, spot) });
  }

  /**
   * A stroke that starts on its own kind of terrain rubs out. A hex has one kind.
   * @param {string} kind
   * @param {Point} start
   */
  #painted(kind, start) {
    const { draft } = this;
    const { thing, data } = draft;
    const first = `${this.#place(start)}`;
    const rubs = data.terrain.some(
      (area) => area.kind === kind && area.hexes?.some((hex) => `${hex}` === first),
    );
    /** @type {Drafting.Ground} */
    const patch = thing?.kind === "terrain" && thing.area.kind === kind ? thing.area : { kind, hexes: [] };
    if (!data.terrain.includes(patch)) draft.chosen = ["terrain", data.terrain.push(patch) - 1];
    let last = start;
    return (/** @type {Point} */ spot) => {
      for (const hex of stroke(last, spot).map((step) => this.#place(step))) {
        for (const area of data.terrain.filter((area) => !rubs || area.kind === kind))
          area.hexes = area.hexes?.filter((other) => `${other}` !== `${hex}`);
        if (!rubs) patch.hexes?.push(hex);
      }
      last = spot;
    };
  }

  /**
   * @param {Element} target
   * @param {Point} start
   * @returns {((spot: Point) => void) | null}
   */
  #held(target, start) {
    const { draft } = this;
    const { thing } = draft;
    if (thing?.kind === "piece" && target.closest("[data-handle]")) return this.#turned(thing.entry);
    const knob = target.closest("[data-corner], [data-edge]");
    if (thing && knob instanceof SVGElement) {
      const { corner, edge } = knob.dataset;
      const index = corner ? Number(corner) : Number(edge) + 1;
      if (edge) cornersOf(thing).splice(index, 0, this.#place(start));
      return (spot) => cornersOf(thing).splice(index, 1, this.#place(spot));
    }
    const touched = this.#thingAt(target);
    // A zone is so large that dragging it pans the table, until it is chosen.
    if (!touched || (touched.kind === "zone" && `${touched.trail}` !== `${draft.chosen}`)) return null;
    draft.chosen = touched.trail;
    const [shift, [x, y]] = [this.#shifter(pointsOf(touched)), this.#place(start)];
    return (spot) => shift([this.#place(spot)[0] - x, this.#place(spot)[1] - y]);
  }

  /** @param {Drafting.Entry} entry */
  #turned(entry) {
    return (/** @type {Point} */ spot) => {
      const facing = this.plane().facing(entry.at ?? [0, 0], spot);
      entry.facing = (Math.round(facing / SNAP_DEGREES) * SNAP_DEGREES) % 360;
    };
  }

  /**
   * Moves points together from where they are now, as far as the table lets them go.
   * @param {Point[]} points
   */
  #shifter(points) {
    const origins = structuredClone(points);
    return (/** @type {Point} */ offset) => {
      for (const axis of [0, 1]) {
        const values = origins.map((origin) => origin[axis]);
        const by = clamp(offset[axis], -Math.min(...values), this.#limit(axis) - Math.max(...values));
        for (const [index, point] of points.entries()) point[axis] = Number((values[index] + by).toFixed(2));
      }
    };
  }

  /** A corner dropped on its neighbour is gone, as is terrain that was all rubbed out. */
  #tidy() {
    const { draft } = this;
    const { thing, data } = draft;
    const corners = thing ? cornersOf(thing) : [];
    const twin = corners.findIndex((corner, index) => `${corner}` === `${corners.at(index - 1)}`);
    if (twin >= 0 && corners.length > 3) corners.splice(twin, 1);
    data.terrain = data.terrain.filter(({ polygon, hexes }) => polygon?.length || hexes?.length);
    if (thing?.kind === "terrain") draft.chosen = ["terrain", data.terrain.indexOf(thing.area)];
  }

  /**
   * Never flat, however short the drag.
   * @param {Point} start
   * @param {Point} end
   * @returns {Point[]}
   */
  #rectangle(start, end) {
    const ends = [this.#place(start), this.#place(end)];
    const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
      const low = Math.min(ends[0][axis], ends[1][axis], this.#limit(axis) - 1);
      return [low, Math.max(ends[0][axis], ends[1][axis], low + 1)];
    });
    return [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
  }

  /**
   * The nearest round place on the table.
   * @param {Point} spot
   * @returns {Point}
   */
  #place(spot) {
    const [x, y] = this.plane()
      .place(spot)
      .map((value, axis) => clamp(Math.round(value / SNAP_INCHES) * SNAP_INCHES, 0, this.#limit(axis)));
    return [x, y];
  }

  /** @param {number} axis */
  #limit(axis) {
    return this.plane().size[axis] - Number(this.plane().hexes);
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
function stroke([x, y], [toX, toY]) {
  const steps = Math.max(1, Math.ceil(Math.hypot(toX - x, toY - y) / STROKE_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => [
    x + ((toX - x) * step) / steps,
    y + ((toY - y) * step) / steps,
  ]);
}
