// The draft's table, drawn as it will be in play, with the outlines and knobs that edit it.

import { Camera } from "../board/camera.js";
import { watchGestures } from "../board/gestures.js";
import { drawGround, paints, themeOf } from "../board/ground.js";
import { pinned } from "../board/labels.js";
import { drawHandle } from "../board/marks.js";
import { PieceLayer } from "../board/pieces.js";
import { Plane } from "../board/plane.js";
import { holds } from "../board/scatter.js";
import { hasFront } from "../board/shapes.js";
import { classes, fill, h, styled, svg } from "../core/dom.js";
import { colourOf, nameOf } from "../game/terms.js";
import { t } from "../text/scenarios.js";
import { iconButton } from "../ui/buttons.js";
import { Drawing } from "./drawing.js";
import { cornersOf, culprit, thingsIn, viewOf } from "./things.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_STEP = 1.4;
const TIGHT_PIXELS = 450;
/** A shorter edge has no room for a knob between its corners'. */
const SPLIT_PIXELS = 64;
const HAIR = 0.01;

export class Easel {
  ground = svg("svg", { class: "ground", "aria-hidden": true });
  outlines = svg("g", { "aria-hidden": true });
  pieces = new PieceLayer();
  knobs = svg("g", { "aria-hidden": true });
  map = svg(
    "svg",
    { class: "map", role: "group", "aria-label": t("table"), tabindex: 0 },
    this.outlines,
    this.pieces.element,
    this.pieces.captions,
    this.knobs,
  );
  camera = new Camera([this.map, this.ground], () => this.#rescaled());
  #laid = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.draft = draft;
    this.plane = new Plane(/** @type {Table} */ (viewOf(draft).table), false);
    this.drawing = new Drawing(draft, () => this.plane);
    const zooms = h(
      "div",
      { class: "tools" },
      iconButton("plus", t("zoomIn"), () => this.camera.magnify(ZOOM_STEP)),
      iconButton("minus", t("zoomOut"), () => this.camera.magnify(1 / ZOOM_STEP)),
      iconButton("fit", t("fit"), () => this.camera.frame()),
    );
    this.element = h("div", { class: "board" }, paints(), this.ground, this.map, zooms);
    watchGestures(this.camera, this.drawing);
    this.map.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    const observer = new ResizeObserver(() => this.camera.apply());
    observer.observe(this.map);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {boolean} dragged Scenery is slow to paint, so only its outline follows a drag. */
  draw(dragged) {
    const { draft } = this;
    const view = viewOf(draft);
    if (!dragged) this.#lay(view, /** @type {Table} */ (view.table));
    const things = thingsIn(draft.data);
    const faulty = draft.unchecked ? undefined : culprit(draft);
    const marks = (/** @type {Drafting.Thing} */ { trail }) =>
      classes({ chosen: `${trail}` === `${draft.chosen}`, faulty: `${trail}` === `${faulty?.trail}` });
    fill(
      this.outlines,
      things.map((thing) => this.#outline(thing, view, marks(thing))),
    );
    this.pieces.draw(
      view,
      this.plane,
      (id) => nameOf(view, id),
      (term) => draft.terms.word(term),
    );
    this.pieces.mark((id) => {
      const thing = things.find((thing) => thing.kind === "piece" && thing.entry.id === id);
      const late = thing?.kind === "piece" && (thing.entry.arrives ?? 1) !== 1;
      return `${classes({ movable: true, late })} ${thing ? marks(thing) : ""}`;
    });
    if (dragged) this.#raise(view);
    this.element.classList.toggle("pointing", !!draft.tool);
    this.#rescaled();
  }

  /**
   * @param {View} view
   * @param {Table} table
   */
  #lay(view, table) {
    this.element.dataset.ground = themeOf(view);
    if (JSON.stringify(table) === this.#laid) return;
    const resized = !this.#laid || `${table.size}` !== `${this.plane.size}`;
    this.#laid = JSON.stringify(table);
    this.plane = new Plane(table, false);
    fill(this.ground, drawGround(table, this.plane));
    styled(this.element, { "--aspect": this.plane.height / this.plane.width });
    if (resized) this.camera.frame(this.plane);
  }

  /**
   * A piece dropped on another lies on top, with those that it carries, where it can be picked up again.
   * @param {View} view
   */
  #raise(view) {
    const { thing } = this.draft;
    if (thing?.kind !== "piece") return;
    const { id } = thing.entry;
    const layer = this.pieces.element;
    for (const raised of [
      id,
      ...Object.keys(view.pieces).filter((other) => view.pieces[other].inside === id),
    ])
      layer.append(...layer.querySelectorAll(`[data-piece="${CSS.escape(raised)}"]`));
  }

  #rescaled() {
    const { plane, camera } = this;
    this.element.classList.toggle("tight", Math.min(plane.width, plane.height) / camera.pixel < TIGHT_PIXELS);
    this.pieces.thinOut(camera.pixel);
    const { thing, tool } = this.draft;
    fill(this.knobs, thing && !tool && this.#knobsOf(thing));
  }

  /**
   * @param {Drafting.Thing} thing
   * @param {View} view
   * @param {string} marks
   */
  #outline(thing, view, marks) {
    const { plane } = this;
    const common = { class: `outline of-${thing.kind} ${marks}`, "data-thing": `${thing.trail}` };
    if (thing.kind === "terrain") return svg("path", { ...common, d: plane.outline(thing.area) });
    if (thing.kind === "objective") {
      const [cx, cy] = plane.drawn(thing.goal.at);
      return svg("circle", {
        ...common,
        cx,
        cy,
        r: Math.max(0.9, 0.032 * Math.min(plane.width, plane.height)),
      });
    }
    if (thing.kind !== "zone") return null;
    const polygon = cornersOf(thing);
    const area = plane.hexes
      ? { hexes: plane.everyHex().filter((hex) => covers(polygon, hex)) }
      : { polygon };
    return svg("path", { ...common, "data-colour": colourOf(view, thing.side.id), d: plane.outline(area) });
  }

  /** @param {Drafting.Thing} thing */
  #knobsOf(thing) {
    if (thing.kind === "piece") {
      const { id, at, facing = 0 } = thing.entry;
      const look = this.draft.looks[id];
      return at && look && hasFront(look) && drawHandle(look, this.plane, at, facing);
    }
    const spots = cornersOf(thing).map((corner) => this.plane.drawn(corner));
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
    if (key in ARROWS) this.drawing.nudge(ARROWS[key]);
    else if (key === "Enter" || key === " ")
      this.drawing.tap(/** @type {Element} */ (target), this.camera.centre);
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
  return pinned(spot, svg("g", { class: "corner", ...naming }, parts));
}

/**
 * Whether a point is in a polygon or on its edge.
 * @param {Point[]} polygon
 * @param {Point} point
 */
function covers(polygon, [x, y]) {
  return [-HAIR, HAIR].some((right) => [-HAIR, HAIR].some((up) => holds(polygon, [x + right, y + up])));
}
