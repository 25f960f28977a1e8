// The draft's table, drawn as it will be in play, with the outlines and knobs that edit it.

import { ARROWS, Camera, TIGHT_PIXELS, ZOOM_STEP } from "../board/camera.js";
import { watchGestures } from "../board/gestures.js";
import { drawGround, groundTheme, sharedFills } from "../board/ground.js";
import { unscaled } from "../board/labels.js";
import { drawObjectives } from "../board/objectives.js";
import { drawHandle } from "../board/overlays.js";
import { PieceLayer } from "../board/pieces.js";
import { contains } from "../board/polygons.js";
import { Projection } from "../board/projection.js";
import { hasFront } from "../board/shapes.js";
import { classes, fill, h, styled, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pieceName, sideColour } from "../game/names.js";
import { iconButton } from "../ui/buttons.js";
import { cornersOf, faultyItem, itemsIn, viewOf } from "./items.js";
import { TableGestures } from "./table-gestures.js";

/** A shorter edge has no room for a knob between its corners'. */
const SPLIT_PIXELS = 64;
const HAIR = 0.01;

export class TableEditor {
  ground = svg("svg", { class: "ground", "aria-hidden": true });
  outlines = svg("g", { "aria-hidden": true });
  pieces = new PieceLayer();
  knobs = svg("g", { "aria-hidden": true });
  map = svg(
    "svg",
    { class: "map", role: "group", "aria-label": t("scenarios-table"), tabindex: 0 },
    this.outlines,
    this.pieces.element,
    this.pieces.captions,
    this.knobs,
  );
  camera = new Camera([this.map, this.ground], () => this.#rescaled());
  #drawnTable = "";

  /**
   * @param {import("./draft.js").ScenarioDraft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.draft = draft;
    this.projection = new Projection(/** @type {Table} */ (viewOf(draft).table), false);
    this.gestures = new TableGestures(draft, () => this.projection);
    const zooms = h(
      "div",
      { class: "tools" },
      iconButton("plus", t("scenarios-zoom-in"), () => this.camera.magnify(ZOOM_STEP)),
      iconButton("minus", t("scenarios-zoom-out"), () => this.camera.magnify(1 / ZOOM_STEP)),
      iconButton("fit", t("scenarios-fit"), () => this.camera.frame()),
    );
    this.element = h("div", { class: "board" }, sharedFills(), this.ground, this.map, zooms);
    watchGestures(this.camera, this.gestures);
    this.map.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    const observer = new ResizeObserver(() => this.camera.apply());
    observer.observe(this.map);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {boolean} dragged Scenery is slow to paint, so only its outline follows a drag. */
  draw(dragged) {
    const { draft } = this;
    const view = viewOf(draft);
    if (!dragged) this.#drawGround(view, /** @type {Table} */ (view.table));
    const items = itemsIn(draft.data);
    const faulty = draft.unchecked ? undefined : faultyItem(draft);
    const marks = (/** @type {Scenarios.Item} */ { trail }) =>
      classes({ chosen: `${trail}` === `${draft.chosen}`, faulty: `${trail}` === `${faulty?.trail}` });
    fill(
      this.outlines,
      items.map((item) => this.#outline(item, view, marks(item))),
    );
    this.pieces.draw(
      view,
      this.projection,
      (id) => pieceName(view, id),
      (term) => draft.glossary.word(term),
    );
    this.pieces.mark((id) => {
      const item = items.find((item) => item.kind === "piece" && item.entry.id === id);
      const late = item?.kind === "piece" && (item.entry.arrives ?? 1) !== 1;
      return `${classes({ movable: true, late })} ${item ? marks(item) : ""}`;
    });
    if (dragged) this.#raise(view);
    this.element.classList.toggle("pointing", !!draft.tool);
    this.#rescaled();
  }

  /**
   * @param {View} view
   * @param {Table} table
   */
  #drawGround(view, table) {
    this.element.dataset.ground = groundTheme(view);
    if (JSON.stringify(table) === this.#drawnTable) return;
    const resized = !this.#drawnTable || `${table.size}` !== `${this.projection.size}`;
    this.#drawnTable = JSON.stringify(table);
    this.projection = new Projection(table, false);
    fill(this.ground, drawGround(table, this.projection), drawObjectives(view, this.projection));
    styled(this.element, { "--aspect": this.projection.height / this.projection.width });
    if (resized) this.camera.frame(this.projection);
  }

  /**
   * A piece dropped on another lies on top, with those that it carries, where it can be picked up again.
   * @param {View} view
   */
  #raise(view) {
    const { item } = this.draft;
    if (item?.kind !== "piece") return;
    const { id } = item.entry;
    const layer = this.pieces.element;
    for (const raised of [
      id,
      ...Object.keys(view.pieces).filter((other) => view.pieces[other].inside === id),
    ])
      layer.append(...layer.querySelectorAll(`[data-piece="${CSS.escape(raised)}"]`));
  }

  #rescaled() {
    const { projection, camera } = this;
    this.element.classList.toggle(
      "tight",
      Math.min(projection.width, projection.height) / camera.pixel < TIGHT_PIXELS,
    );
    this.pieces.names.arrange(camera.pixel);
    const { item, tool } = this.draft;
    fill(this.knobs, item && !tool && this.#knobsOf(item));
  }

  /**
   * @param {Scenarios.Item} item
   * @param {View} view
   * @param {string} marks
   */
  #outline(item, view, marks) {
    const { projection } = this;
    const common = { class: `outline of-${item.kind} ${marks}`, "data-item": `${item.trail}` };
    if (item.kind === "terrain") return svg("path", { ...common, d: projection.outline(item.area) });
    if (item.kind === "objective") {
      const [cx, cy] = projection.toDrawing(item.objective.at);
      return svg("circle", {
        ...common,
        cx,
        cy,
        r: Math.max(0.9, 0.032 * Math.min(projection.width, projection.height)),
      });
    }
    if (item.kind !== "zone") return null;
    const polygon = cornersOf(item);
    const area = projection.hexes
      ? { hexes: projection.everyHex().filter((hex) => covers(polygon, hex)) }
      : { polygon };
    return svg("path", {
      ...common,
      "data-colour": sideColour(view, item.side.id),
      d: projection.outline(area),
    });
  }

  /** @param {Scenarios.Item} item */
  #knobsOf(item) {
    if (item.kind === "piece") {
      const { id, at, facing = 0 } = item.entry;
      const look = this.draft.looks[id];
      return at && look && hasFront(look) && drawHandle(look, this.projection, at, facing);
    }
    const spots = cornersOf(item).map((corner) => this.projection.toDrawing(corner));
    const splits = spots.map(([x, y], index) => {
      const [nextX, nextY] = spots[(index + 1) % spots.length];
      const roomy = Math.hypot(nextX - x, nextY - y) > SPLIT_PIXELS * this.camera.pixel;
      return roomy && knob([(x + nextX) / 2, (y + nextY) / 2], { "data-edge": index }, 4);
    });
    return [splits, spots.map((spot, index) => knob(spot, { "data-corner": index }, 6.5))];
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something here.
   */
  #key({ key, target }) {
    if (key in ARROWS) this.gestures.nudge(ARROWS[key]);
    else if (key === "Enter" || key === " ")
      this.gestures.tap(/** @type {Element} */ (target), this.camera.centre);
    else return false;
    return true;
  }
}

/**
 * @param {Point} spot
 * @param {Attributes} naming
 * @param {number} r
 */
function knob(spot, naming, r) {
  const parts = [svg("circle", { class: "grip", r: 11 }), svg("circle", { class: "knob", r })];
  return unscaled(spot, svg("g", { class: "corner", ...naming }, parts));
}

/**
 * Whether a point is in a polygon or on its edge.
 * @param {Point[]} polygon
 * @param {Point} point
 */
function covers(polygon, [x, y]) {
  return [-HAIR, HAIR].some((right) => [-HAIR, HAIR].some((up) => contains(polygon, [x + right, y + up])));
}
