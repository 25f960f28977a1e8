// The table in play: it draws a view, and turns gestures and keys into the player's intent.

import { fill, focus, h, styled, svg } from "../core/dom.js";
import { t } from "../text/game.js";
import { iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { Camera, clamp } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { drawGround, paints, themeOf } from "./ground.js";
import { drawGhost, drawHandle, drawReach } from "./marks.js";
import { extent, PieceLayer, placeOf, spotOf } from "./pieces.js";
import { Plane } from "./plane.js";
import { drawRuler } from "./ruler.js";
import { hasFront } from "./shapes.js";
import { Steering } from "./steering.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;
/** A table drawn smaller than this has no room for the names of its places. */
const TIGHT_PIXELS = 450;
/** Room between a piece and the bubble beside it, for a handle or a distance. */
const BUBBLE_GAP = 58;

export class Board {
  /** Under the map, so that it is not painted again each time a piece moves. */
  ground = svg("svg", { class: "ground", "aria-hidden": true });
  reach = svg("svg", { class: "reaches", "aria-hidden": true });
  pieces = new PieceLayer();
  marks = svg("g", { "aria-hidden": true });
  map = svg(
    "svg",
    { class: "map", role: "group", "aria-label": t("table"), tabindex: 0 },
    this.reach,
    this.pieces.element,
    this.pieces.captions,
    this.marks,
  );
  /** Holds the controls of a move being tried out, beside it. */
  bubble = h("div", { class: "bubble" });
  /** @type {Point[] | null} The ruler's ends, while it is out. */
  ruler = null;

  /**
   * @param {import("../game/intent.js").Intent} intent
   * @param {import("../game/presenter.js").Presenter} presenter
   * @param {boolean} flipped
   * @param {AbortSignal} signal
   */
  constructor(intent, presenter, flipped, signal) {
    this.intent = intent;
    this.presenter = presenter;
    this.table = /** @type {Table} */ (presenter.view.table);
    this.plane = new Plane(this.table, flipped);
    this.steering = new Steering(intent, () => this.plane);
    this.camera = new Camera([this.map, this.ground], () => this.#rescaled());
    this.element = h(
      "div",
      { class: "board", "data-ground": themeOf(presenter.view) },
      paints(),
      this.ground,
      this.map,
      this.#tools(),
      this.bubble,
    );
    this.#lay();
    styled(this.element, { "--aspect": this.plane.height / this.plane.width });
    watchGestures(this.camera, { tap: (...at) => this.#tap(...at), grab: (...at) => this.#grab(...at) });
    document.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    const inspect = (/** @type {Event} */ { target }) => {
      const id = this.#pieceAt(/** @type {Element} */ (target));
      if (id) intent.inspect(id);
    };
    this.map.addEventListener("pointerover", (event) => event.pointerType === "mouse" && inspect(event));
    // Chromium makes an SVG element that listens for the focus a stop of its own.
    this.element.addEventListener("focusin", inspect);
    const observer = new ResizeObserver(() => this.camera.apply());
    observer.observe(this.map);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  drawPieces() {
    const { presenter } = this;
    this.pieces.draw(
      presenter.view,
      this.plane,
      (id) => presenter.describe(id),
      (term) => presenter.terms.word(term),
    );
    this.#rescaled();
  }

  drawIntent() {
    const { intent, plane, presenter } = this;
    const { view } = presenter;
    const { mover, draft, hint } = intent;
    const { pose } = this.steering;
    const shown = mover ?? intent.pieces[0];
    this.pieces.mark(presenter.marks());
    fill(
      this.reach,
      shown && drawReach(intent.decision?.controls.movable[shown] ?? [], placeOf(view, shown), plane),
    );
    fill(
      this.marks,
      draft?.pose && drawGhost(view, plane, { ...draft.pose, piece: draft.piece }, draft.meanings.length > 0),
      hint?.sketch && drawGhost(view, plane, hint.sketch, true),
      pose && hasFront(pose.piece) && !this.ruler && drawHandle(pose.piece, plane, pose.at, pose.facing),
      !!this.ruler?.length && drawRuler(view, plane, this.ruler),
    );
    this.element.classList.toggle("pointing", !!(mover || intent.onpoint || this.ruler));
    this.reach.classList.toggle("unnamed", !!draft);
    this.bubble.classList.toggle("held", !!draft?.held);
    this.#placeBubble();
  }

  #lay() {
    fill(this.ground, drawGround(this.table, this.plane));
    this.element.toggleAttribute("data-flipped", this.plane.flipped);
    this.reach.setAttribute("width", `${this.plane.width}`);
    this.reach.setAttribute("height", `${this.plane.height}`);
    this.camera.frame(this.plane);
  }

  #rescaled() {
    const { plane, camera } = this;
    this.element.classList.toggle("tight", Math.min(plane.width, plane.height) / camera.pixel < TIGHT_PIXELS);
    this.pieces.thinOut(camera.pixel);
    this.#placeBubble();
  }

  #placeBubble() {
    const { pose } = this.steering;
    if (!pose || !this.bubble.firstChild) return;
    const [x, y] = this.camera.pixels(this.plane.drawn(pose.at));
    const { offsetWidth: width, offsetHeight: height } = this.bubble;
    const gap =
      extent(pose.piece, pose.facing)[0] / this.camera.pixel + (hasFront(pose.piece) ? BUBBLE_GAP : 24);
    const left = x + gap + width < this.element.clientWidth ? x + gap : Math.max(0, x - gap - width);
    styled(this.bubble, {
      left: `${left}px`,
      top: `${clamp(y - height / 2, 8, this.element.clientHeight - height - 8)}px`,
    });
  }

  #tools() {
    const ruler = iconButton(
      "ruler",
      t("ruler"),
      () => {
        this.ruler = this.ruler ? null : [];
        ruler.setAttribute("aria-pressed", `${!!this.ruler}`);
        if (this.ruler) toast(t("rulerHelp"));
        this.drawIntent();
      },
      { "aria-pressed": false },
    );
    return h(
      "div",
      { class: "tools" },
      iconButton("plus", t("zoomIn"), () => this.#zoom(ZOOM_STEP)),
      iconButton("minus", t("zoomOut"), () => this.#zoom(1 / ZOOM_STEP)),
      iconButton("fit", t("fit"), () => this.camera.frame()),
      iconButton("flip", t("flip"), () => this.#flip()),
      ruler,
    );
  }

  /** @param {number} factor */
  #zoom(factor) {
    const { pose } = this.steering;
    this.camera.magnify(factor, pose ? this.plane.drawn(pose.at) : undefined);
  }

  #flip() {
    this.plane = new Plane(this.table, !this.plane.flipped);
    this.#lay();
    this.drawPieces();
    this.drawIntent();
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   */
  #tap(target, spot) {
    const id = this.#pieceAt(target);
    if (this.ruler) this.#measure(this.ruler.length === 1 ? this.ruler : [], spot);
    else if (target.closest("[data-ghost]")) this.intent.confirm();
    else if (id && !this.intent.onpoint) this.intent.pointAt(id);
    else if (!target.closest("[data-handle]")) this.steering.tap(spot);
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   * @returns {import("./gestures.js").Drag | null}
   */
  #grab(target, spot) {
    if (this.ruler)
      return { move: (end) => this.#measure([this.plane.place(spot)], end), drop() {}, cancel() {} };
    if (target.closest("[data-handle]")) return this.steering.turnByHandle();
    const ghost = target.closest("[data-ghost]") && this.steering.pose;
    const id = ghost ? ghost.id : this.#pieceAt(target);
    if (!id) return null;
    const [x, y] = ghost ? this.plane.drawn(ghost.at) : spotOf(this.presenter.view, this.plane, id);
    return this.steering.carry(id, [x - spot[0], y - spot[1]]);
  }

  /** @param {Element} target */
  #pieceAt(target) {
    return target.closest("[data-piece]")?.getAttribute("data-piece");
  }

  /**
   * @param {Point[]} start
   * @param {Point} spot
   */
  #measure(start, spot) {
    this.ruler = [...start, this.plane.place(spot)];
    this.drawIntent();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something here.
   */
  #key({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
    if (!(target instanceof Element) || ctrlKey || metaKey || altKey) return false;
    if (target.closest("input, select, textarea, dialog, .log")) return false;
    const id = this.map.contains(target) && this.#pieceAt(target);
    const confirms = key === "Enter" || key === " ";
    if (key in ARROWS) this.#arrow(ARROWS[key], shiftKey);
    else if (confirms && id) this.intent.pointAt(id);
    else if (confirms && target === this.map) this.intent.confirm();
    else if (key.toLowerCase() === "r") this.#steer(() => this.steering.turn(shiftKey ? -1 : 1));
    else if (key === "+" || key === "-") this.#zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return false;
    return true;
  }

  /**
   * @param {Point} direction
   * @param {boolean} fine
   */
  #arrow(direction, fine) {
    if (this.intent.mover) this.#steer(() => this.steering.nudge(direction, fine));
    else this.camera.slide(-direction[0] * PAN_PIXELS, -direction[1] * PAN_PIXELS);
  }

  /** @param {() => void} change */
  #steer(change) {
    change();
    focus(this.map);
    const wish = this.intent.draft?.wish;
    if (wish) this.camera.reveal(this.plane.drawn(wish.to));
  }
}
