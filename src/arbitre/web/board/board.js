// The table in play: it draws a view, and turns gestures and keys into the player's intent.

import { fill, focus, h, styled, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isRepeatedTap } from "../game/double-taps.js";
import { iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { placeBubble } from "./bubble.js";
import { ARROWS, Camera, TIGHT_PIXELS, ZOOM_STEP } from "./camera.js";
import { Framing, subjectOf } from "./framing.js";
import { watchGestures } from "./gestures.js";
import { drawGround, groundTheme, sharedFills } from "./ground.js";
import { drawHeld, drawObjectives } from "./objectives.js";
import { drawAim, drawGhost, drawHandle, drawReach } from "./overlays.js";
import { PieceMover } from "./piece-mover.js";
import { drawnPositionOf, PieceLayer, positionOf } from "./pieces.js";
import { Projection } from "./projection.js";
import { Ruler } from "./ruler.js";
import { hasFront } from "./shapes.js";
import { ThreatLayer } from "./threats.js";
import { Trails } from "./trails.js";

const PAN_PIXELS = 60;

export class Board {
  /** Under the map, so that it is not painted again each time a piece moves. */
  ground = svg("svg", { class: "ground", "aria-hidden": true });
  reach = svg("svg", { class: "reaches", "aria-hidden": true });
  objectives = svg("g", { class: "objectives", "aria-hidden": true });
  trails = svg("g", { "aria-hidden": true });
  pieces = new PieceLayer();
  held = svg("g", { class: "objectives", "aria-hidden": true });
  overlays = svg("g", { "aria-hidden": true });
  map = svg(
    "svg",
    { class: "map", role: "group", "aria-label": t("game-table"), tabindex: 0 },
    this.objectives,
    this.reach,
    this.trails,
    this.pieces.element,
    this.held,
    this.pieces.captions,
    this.overlays,
  );
  /** Holds the controls of a move being tried out, beside it. */
  bubble = h("div", { class: "bubble" });
  /** @type {Ruler | null} */
  ruler = null;
  #trails = new Trails();
  /** @type {Set<number>} Those that are down on the map. */
  #pointers = new Set();
  #followButton = iconButton("follow", t("game-follow"), () => this.#framing.resume());
  #framing;
  #rulerButton = iconButton("ruler", t("game-ruler"), () => this.#toggleRuler(), { "aria-pressed": false });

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
    this.projection = new Projection(this.table, flipped);
    this.pieceMover = new PieceMover(intent, () => this.projection);
    this.threats = new ThreatLayer(presenter, () => this.projection);
    this.pieces.captions.before(this.threats.element);
    this.camera = new Camera([this.map, this.ground], () => this.#rescaled());
    this.#framing = new Framing(this.camera);
    this.element = h(
      "div",
      { class: "board", "data-ground": groundTheme(presenter.view) },
      sharedFills(),
      this.ground,
      this.map,
      this.#tools(),
      this.threats.inWords,
      this.bubble,
    );
    this.#drawGround();
    this.#watchPointers();
    watchGestures(this.camera, { tap: (...at) => this.#tap(...at), grab: (...at) => this.#grab(...at) });
    document.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    const inspect = (/** @type {Event} */ { target }) => {
      const id = this.#pieceAt(/** @type {Element} */ (target));
      if (id) intent.inspect(id);
    };
    this.map.addEventListener("pointerover", (event) => event.pointerType === "mouse" && inspect(event));
    // Chromium makes an SVG element that listens for the focus a stop of its own.
    this.element.addEventListener("focusin", inspect);
    const observer = new ResizeObserver(([{ target }]) => {
      if (target === this.bubble) return this.#placeBubble();
      this.camera.apply();
      if (!this.#inUse && !this.camera.steered) this.#framing.resume();
    });
    observer.observe(this.map);
    observer.observe(this.bubble);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  drawPieces() {
    const { presenter } = this;
    fill(this.objectives, drawObjectives(presenter.view, this.projection));
    fill(this.trails, this.#trails.draw(presenter, this.projection));
    fill(this.held, drawHeld(presenter.view, this.projection));
    this.pieces.draw(
      presenter.view,
      this.projection,
      (id) => presenter.describe(id),
      (term) => presenter.glossary.word(term),
    );
    this.#rescaled();
    this.ruler?.lay([...this.ruler.ends]);
  }

  drawIntent() {
    const { intent, projection, presenter } = this;
    const { view } = presenter;
    const { mover, trial, hint } = intent;
    const { pose } = this.pieceMover;
    const { pixel } = this.camera;
    this.pieces.mark(presenter.pieceClasses());
    this.threats.draw();
    this.#drawReach();
    fill(
      this.overlays,
      trial?.pose &&
        drawGhost(view, projection, { ...trial.pose, piece: trial.piece }, trial.meanings.length > 0, pixel),
      hint?.sketch && drawGhost(view, projection, hint.sketch, true, pixel),
      hint && !hint.sketch && drawAim(view, projection, intent.hinted),
      pose && hasFront(pose.piece) && !this.ruler && drawHandle(pose.piece, projection, pose.at, pose.facing),
      this.ruler?.draw(projection),
    );
    this.element.classList.toggle("pointing", !!(mover || intent.onpoint || this.ruler));
    this.reach.classList.toggle("unnamed", !!trial);
    this.bubble.classList.toggle("held", !!trial?.held);
    this.#keepSize();
    if (!this.#inUse) this.#framing.show(subjectOf(presenter, projection, this.#trails.origins));
    this.#placeBubble();
  }

  /** Its labels keep off the names, so it is drawn again when those have moved. */
  #drawReach() {
    const { mover, pieces, decision } = this.intent;
    const shown = mover ?? pieces[0];
    const reaches = decision?.controls.movable[shown];
    const at = reaches && positionOf(this.presenter.view, shown);
    fill(this.reach, reaches && drawReach(reaches, at ?? null, this.projection, this.pieces.names));
  }

  #drawGround() {
    fill(this.ground, drawGround(this.table, this.projection));
    this.element.toggleAttribute("data-flipped", this.projection.flipped);
    this.reach.setAttribute("width", `${this.projection.width}`);
    this.reach.setAttribute("height", `${this.projection.height}`);
    this.camera.frame(this.projection);
  }

  #rescaled() {
    const { projection, camera } = this;
    this.element.classList.toggle(
      "tight",
      Math.min(projection.width, projection.height) / camera.pixel < TIGHT_PIXELS,
    );
    this.#followButton.disabled = !camera.steered;
    if (!camera.isGliding) {
      this.pieces.names.arrange(camera.pixel);
      this.#drawReach();
    }
    this.#placeBubble();
  }

  #placeBubble() {
    const { pose } = this.pieceMover;
    if (!pose || !this.bubble.firstChild) return;
    placeBubble(this.bubble, this.map, this.camera.pixels(this.projection.toDrawing(pose.at)));
  }

  /** Whether the player is pointing at the table, which must then neither move nor change size. */
  get #inUse() {
    return this.#pointers.size > 0 || !!(this.intent.trial || this.intent.onpoint || this.ruler);
  }

  #watchPointers() {
    const note = (/** @type {PointerEvent} */ { type, pointerId }) => {
      if (type === "pointerdown") this.#pointers.add(pointerId);
      else this.#pointers.delete(pointerId);
      if (type === "pointerdown" && this.camera.isGliding) {
        this.camera.stop();
        this.#rescaled();
      }
      this.#keepSize();
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"]))
      this.map.addEventListener(type, note, { capture: true });
  }

  #keepSize() {
    const { element } = this;
    if (this.#inUse && !element.classList.contains("in-use"))
      styled(element, { "--kept-height": `${element.getBoundingClientRect().height}px` });
    element.classList.toggle("in-use", this.#inUse);
  }

  #showWholeTable() {
    this.camera.steer();
    this.camera.frame();
  }

  #tools() {
    return h(
      "div",
      { class: "tools" },
      iconButton("plus", t("game-zoom-in"), () => this.#zoom(ZOOM_STEP)),
      iconButton("minus", t("game-zoom-out"), () => this.#zoom(1 / ZOOM_STEP)),
      iconButton("fit", t("game-fit"), () => this.#showWholeTable()),
      this.#followButton,
      iconButton("flip", t("game-flip"), () => this.#flip()),
      this.#rulerButton,
      this.threats.button,
    );
  }

  putRulerAway() {
    if (this.ruler) this.#toggleRuler();
  }

  #toggleRuler() {
    const view = () => this.presenter.view;
    this.ruler = this.ruler ? null : new Ruler(view, () => this.drawIntent());
    this.#rulerButton.setAttribute("aria-pressed", `${!!this.ruler}`);
    if (this.ruler) toast(t("game-ruler-help"));
    this.drawIntent();
  }

  /** @param {number} factor */
  #zoom(factor) {
    const { pose } = this.pieceMover;
    this.camera.magnify(factor, pose ? this.projection.toDrawing(pose.at) : undefined);
  }

  #flip() {
    this.projection = new Projection(this.table, !this.projection.flipped);
    this.#drawGround();
    this.drawPieces();
    this.drawIntent();
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   */
  #tap(target, spot) {
    if (isRepeatedTap()) return;
    const id = this.#tapped(target);
    if (this.ruler) this.#measure(this.ruler.ends.length === 1 ? this.ruler.ends : [], spot);
    else if (target.closest("[data-ghost]")) this.intent.confirm();
    else if (id && !this.intent.onpoint) this.intent.pointAt(id);
    else if (!target.closest("[data-handle]")) this.pieceMover.tap(spot);
  }

  /**
   * @param {Element} target
   * @param {Point} spot
   * @returns {import("./gestures.js").Drag | null}
   */
  #grab(target, spot) {
    if (this.ruler)
      return { move: (end) => this.#measure([this.projection.toTable(spot)], end), drop() {}, cancel() {} };
    if (target.closest("[data-handle]")) return this.pieceMover.turnByHandle();
    const ghost = target.closest("[data-ghost]") && this.pieceMover.pose;
    const id = ghost ? ghost.id : this.#grabbed(target);
    if (!id) return null;
    const [x, y] = ghost
      ? this.projection.toDrawing(ghost.at)
      : drawnPositionOf(this.presenter.view, this.projection, id);
    return this.pieceMover.carry(id, [x - spot[0], y - spot[1]]);
  }

  /**
   * A hero may hide all of a small formation. With nothing to do itself, it stands for its formation.
   * @param {Element} target
   */
  #tapped(target) {
    const id = this.#pieceAt(target);
    const host = id && this.presenter.view.pieces[id].inside;
    const { candidates, pieces, family, decision } = this.intent;
    // A tap that was meant to show the hero's card must play nothing.
    if (!host || pieces.includes(host) || (!family && decision?.offerOnTap(host))) return id;
    return candidates.has(host) && !candidates.has(id) ? host : id;
  }

  /**
   * A hero is dragged out of a formation that could move only once it has been tapped.
   * @param {Element} target
   */
  #grabbed(target) {
    const id = this.#pieceAt(target);
    const host = id && this.presenter.view.pieces[id].inside;
    return host && id !== this.intent.mover && this.intent.decision?.moves(host) ? host : id;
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
    this.ruler?.lay([...start, this.projection.toTable(spot)]);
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
    else if (key.toLowerCase() === "r") this.#moveByKey(() => this.pieceMover.turn(shiftKey ? -1 : 1));
    else if (key === "+" || key === "-") this.#zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return false;
    return true;
  }

  /**
   * @param {Point} direction
   * @param {boolean} fine
   */
  #arrow(direction, fine) {
    if (this.intent.mover) this.#moveByKey(() => this.pieceMover.nudge(direction, fine));
    else this.camera.slide(-direction[0] * PAN_PIXELS, -direction[1] * PAN_PIXELS);
  }

  /** @param {() => void} change */
  #moveByKey(change) {
    change();
    focus(this.map);
    const wish = this.intent.trial?.wish;
    if (wish) this.camera.reveal(this.projection.toDrawing(wish.to));
  }
}
