// What a tap or a drag on the table does to the draft, with each tool.

import { clamp } from "../board/camera.js";
import { hasFront } from "../board/shapes.js";
import { cornersOf, itemsIn, pointsOf, takesRoom } from "./items.js";

/** @typedef {import("../board/gestures.js").Drag} Drag */

const SNAP_INCHES = 0.5;
const SNAP_DEGREES = 5;
/** Half the side of the square that a tap draws. */
const TAPPED_HALF = 2;
/** A fast stroke is followed in steps this long, so that it skips no hex. */
const STROKE_STEP = 0.5;

export class TableGestures {
  /**
   * @param {import("./draft.js").ScenarioDraft} draft
   * @param {() => import("../board/projection.js").Projection} projection
   */
  constructor(draft, projection) {
    this.draft = draft;
    this.projection = projection;
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   */
  tap(target, spot) {
    const { draft } = this;
    const { tool, item } = draft;
    const painting = tool?.draws === "terrain" && this.projection().hexes;
    const half = tool?.draws === "objective" || painting ? 0 : TAPPED_HALF;
    const touched = this.#itemAt(target);
    if (tool || target.closest("[data-edge]")) {
      const drag = this.grab(target, tool ? [spot[0] - half, spot[1] - half] : spot);
      drag?.move(tool ? [spot[0] + half, spot[1] + half] : spot);
      drag?.drop();
    } else if (this.#waits(item) && touched?.kind !== "piece") {
      this.setDown(item.entry, spot);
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
   * @param {Scenarios.Entry} entry
   * @param {Point} spot
   */
  setDown(entry, spot) {
    entry.at = this.#place(spot);
    if (hasFront(this.draft.looks[entry.id]))
      entry.facing ??= entry.at[1] > this.projection().size[1] / 2 ? 180 : 0;
  }

  /** @param {Point} direction On the screen. */
  nudge([right, down]) {
    const { item } = this.draft;
    const step = this.projection().hexes ? 1 : SNAP_INCHES;
    if (item) this.#shifter(pointsOf(item))([right * step, -down * step]);
    this.draft.commit();
  }

  /**
   * @param {Scenarios.Item | undefined} item
   * @returns {item is Scenarios.Item & {kind: "piece", entry: {at?: undefined}}}
   */
  #waits(item) {
    return item?.kind === "piece" && !item.entry.at && takesRoom(this.draft, item.entry);
  }

  /** @param {Element} target */
  #itemAt(target) {
    const id = target.closest("[data-piece]")?.getAttribute("data-piece");
    const trail = target.closest("[data-item]")?.getAttribute("data-item");
    return itemsIn(this.draft.data).find(
      (item) => `${item.trail}` === trail || (item.kind === "piece" && item.entry.id === id),
    );
  }

  /**
   * @param {Scenarios.Tool} tool
   * @param {Point} start
   * @returns {(spot: Point) => void}
   */
  #drawn(tool, start) {
    const { draft } = this;
    const { terrain, objectives, sides } = draft.data;
    if (tool.draws === "terrain" && this.projection().hexes) return this.#painted(tool.kind, start);
    draft.tool = null;
    if (tool.draws === "objective") {
      const objective = { at: this.#place(start) };
      draft.chosen = ["objectives", objectives.push(objective) - 1];
      return (spot) => Object.assign(objective, { at: this.#place(spot) });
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
    const { item, data } = draft;
    const first = `${this.#place(start)}`;
    const rubs = data.terrain.some(
      (area) => area.kind === kind && area.hexes?.some((hex) => `${hex}` === first),
    );
    /** @type {Scenarios.Terrain} */
    const patch = item?.kind === "terrain" && item.area.kind === kind ? item.area : { kind, hexes: [] };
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
    const { item } = draft;
    if (item?.kind === "piece" && target.closest("[data-handle]")) return this.#turned(item.entry);
    const knob = target.closest("[data-corner], [data-edge]");
    if (item && knob instanceof SVGElement) {
      const { corner, edge } = knob.dataset;
      const index = corner ? Number(corner) : Number(edge) + 1;
      if (edge) cornersOf(item).splice(index, 0, this.#place(start));
      return (spot) => cornersOf(item).splice(index, 1, this.#place(spot));
    }
    const touched = this.#itemAt(target);
    // A zone is so large that dragging it pans the table, until it is chosen.
    if (!touched || (touched.kind === "zone" && `${touched.trail}` !== `${draft.chosen}`)) return null;
    draft.chosen = touched.trail;
    const [shift, [x, y]] = [this.#shifter(pointsOf(touched)), this.#place(start)];
    return (spot) => shift([this.#place(spot)[0] - x, this.#place(spot)[1] - y]);
  }

  /** @param {Scenarios.Entry} entry */
  #turned(entry) {
    return (/** @type {Point} */ spot) => {
      const facing = this.projection().facing(entry.at ?? [0, 0], spot);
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
    const { item, data } = draft;
    const corners = item ? cornersOf(item) : [];
    const twin = corners.findIndex((corner, index) => `${corner}` === `${corners.at(index - 1)}`);
    if (twin >= 0 && corners.length > 3) corners.splice(twin, 1);
    data.terrain = data.terrain.filter(({ polygon, hexes }) => polygon?.length || hexes?.length);
    if (item?.kind === "terrain") draft.chosen = ["terrain", data.terrain.indexOf(item.area)];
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
    const [x, y] = this.projection()
      .toTable(spot)
      .map((value, axis) => clamp(Math.round(value / SNAP_INCHES) * SNAP_INCHES, 0, this.#limit(axis)));
    return [x, y];
  }

  /** @param {number} axis */
  #limit(axis) {
    return this.projection().size[axis] - Number(this.projection().hexes);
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
