// The table just before a decision, with the move that was played and a better one. It is only looked at.

import { Camera, TIGHT_PIXELS } from "../board/camera.js";
import { Framing } from "../board/framing.js";
import { drawGround, groundTheme, sharedFills } from "../board/ground.js";
import { pill, unscaled } from "../board/labels.js";
import { drawHeld, drawObjectives } from "../board/objectives.js";
import { drawGhost } from "../board/overlays.js";
import { PieceLayer, positionOf } from "../board/pieces.js";
import { bounds } from "../board/polygons.js";
import { Projection } from "../board/projection.js";
import { halfSize } from "../board/shapes.js";
import { classes, fill, h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hasActed, pieceName } from "../game/names.js";
import { iconButton } from "../ui/buttons.js";

/** Of the table's shorter side: how much is shown all round the moves. */
const SURROUNDINGS = 0.16;
const TAG_PIXELS = 13;

export class PositionBoard {
  #ground = svg("svg", { class: "ground", "aria-hidden": true });
  #map = svg("svg", { class: "map", "aria-hidden": true });
  #pieces = new PieceLayer();
  #camera = new Camera([this.#map, this.#ground], () => this.#rescaled());
  #framing = new Framing(this.#camera);
  #whole = iconButton("fit", t("game-fit"), () => this.#showWhole(!this.#camera.steered));

  /**
   * @param {Table} table
   * @param {boolean} flipped
   * @param {import("../game/glossary.js").Glossary} glossary
   * @param {AbortSignal} signal
   */
  constructor(table, flipped, glossary, signal) {
    this.glossary = glossary;
    this.projection = new Projection(table, flipped);
    const tools = h("div", { class: "tools" }, this.#whole);
    this.element = h(
      "div",
      { class: "board", "data-flipped": flipped },
      sharedFills(),
      this.#ground,
      this.#map,
      tools,
    );
    fill(this.#ground, drawGround(table, this.projection));
    this.#camera.frame(this.projection);
    const observer = new ResizeObserver(() => {
      this.#camera.apply();
      this.#showWhole(!!this.#camera.steered);
    });
    observer.observe(this.#map);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Review.TurningPoint} point */
  show({ view, seat, played, better }) {
    const { projection } = this;
    // A new layer, so that no piece seems to move, or to lose wounds, from one turning point to the next.
    const pieces = new PieceLayer();
    this.#pieces = pieces;
    const named = [played, better].flatMap((told) => told?.pieces ?? []);
    pieces.draw(
      view,
      projection,
      (id) => pieceName(view, id),
      (term) => this.glossary.word(term),
    );
    pieces.mark((id) => {
      const own = view.pieces[id].side === seat;
      const concerned = named.includes(id);
      return classes({ acting: concerned && own, target: concerned && !own, activated: hasActed(view, id) });
    });
    for (const piece of pieces.element.children) piece.removeAttribute("tabindex");
    this.element.dataset.ground = groundTheme(view);
    fill(
      this.#map,
      svg("g", { class: "objectives" }, drawObjectives(view, projection)),
      pieces.element,
      svg("g", { class: "objectives" }, drawHeld(view, projection)),
      pieces.captions,
      this.#drawMove(view, played, "played"),
      better && this.#drawMove(view, better, "better"),
    );
    this.#frame(view, better ? [played, better] : [played]);
  }

  /**
   * @param {View} view
   * @param {Review.Told} told
   * @param {"played" | "better"} kind
   */
  #drawMove(view, { sketch, pieces }, kind) {
    const { projection } = this;
    const actor = sketch?.piece ?? pieces[0];
    const from = sketch?.at ?? (actor && positionOf(view, actor));
    if (!from) return null;
    const start = projection.toDrawing(from);
    const aims = pieces
      .flatMap((id) => (id === actor ? [] : [positionOf(view, id)]))
      .flatMap((at) => (at ? [projection.toDrawing(at)] : []));
    // Both moves may end in one place: one tag stands above it, and the other below.
    const way = kind === "played" ? -1 : 1;
    const [x, y] = sketch || !aims.length ? start : aims[0];
    const tag = svg(
      "g",
      { transform: `translate(0 ${way * TAG_PIXELS})` },
      pill(kind === "played" ? t("review-played") : t("review-better")),
    );
    return svg(
      "g",
      { "data-told": kind },
      aims.map((aim) => svg("polyline", { class: "aim", points: `${start} ${aim}` })),
      sketch && drawGhost(view, projection, { ...sketch, distance: null }, true, this.#camera.pixel),
      unscaled([x, y + way * Math.max(...halfSize(view.pieces[actor]))], tag),
    );
  }

  /**
   * @param {View} view
   * @param {Review.Told[]} moves
   */
  #frame(view, moves) {
    const { width, height } = this.projection;
    const places = moves.flatMap(({ sketch, pieces }) => [
      sketch?.at,
      ...pieces.map((id) => positionOf(view, id)),
    ]);
    const spots = places.flatMap((at) => (at ? [this.projection.toDrawing(at)] : []));
    const [left, top, right, bottom] = spots.length ? bounds(spots) : [0, 0, width, height];
    const room = SURROUNDINGS * Math.min(width, height);
    this.#framing.show({ box: [left - room, top - room, right + room, bottom + room], smallest: 0 });
    this.#showWhole(false);
  }

  /** @param {boolean} whole Else the moves. */
  #showWhole(whole) {
    this.#whole.setAttribute("aria-pressed", `${whole}`);
    if (!whole) return this.#framing.resume();
    this.#camera.steer();
    this.#camera.frame();
  }

  #rescaled() {
    const { pixel, isGliding } = this.#camera;
    const { width, height } = this.projection;
    this.element.classList.toggle("tight", Math.min(width, height) / pixel < TIGHT_PIXELS);
    if (!isGliding) this.#pieces.names.arrange(pixel);
  }
}
