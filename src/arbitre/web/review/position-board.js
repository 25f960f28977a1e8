// The table just before a decision, with the move that was played and a better one. It is only looked at.

import { Camera, TIGHT_PIXELS } from "../board/camera.js";
import { Framing } from "../board/framing.js";
import { overlap, placesAround } from "../board/free-spots.js";
import { drawGround, groundTheme, sharedFills } from "../board/ground.js";
import { pill, pillSize, unscaled } from "../board/labels.js";
import { drawHeld, drawObjectives } from "../board/objectives.js";
import { drawAim, drawGhost } from "../board/overlays.js";
import { boxOf, PieceLayer, positionOf, turnedHalfSize } from "../board/pieces.js";
import { bounds } from "../board/polygons.js";
import { Projection } from "../board/projection.js";
import { classes, fill, h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hasActed, pieceName } from "../game/names.js";
import { iconButton } from "../ui/buttons.js";

/** Of the table's shorter side: how much is shown all round the moves. */
const SURROUNDINGS = 0.25;
const TAG_GAP_PIXELS = 5;

export class PositionBoard {
  #ground = svg("svg", { class: "ground", "aria-hidden": true });
  #map = svg("svg", { class: "map", "aria-hidden": true });
  #pieces = new PieceLayer();
  #tags = svg("g");
  /** @type {Review.TurningPoint | null} */
  #point = null;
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
  show(point) {
    const { view, seat, played, better } = point;
    this.#point = point;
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
      this.#tags,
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
    const drawn = sketch
      ? drawGhost(view, projection, { ...sketch, distance: null }, true, this.#camera.pixel)
      : drawAim(view, projection, pieces);
    return svg("g", { "data-told": kind }, drawn);
  }

  /** Each move's tag stands by the place where it ends, clear of the pieces and of the other tag. */
  #drawTags() {
    if (!this.#point) return;
    const { view, played, better } = this.#point;
    const { projection } = this;
    const { pixel } = this.#camera;
    const ends = [played, better].map((told) => told && endOf(view, projection, told));
    const standing = Object.keys(view.pieces).filter((id) => positionOf(view, id));
    const taken = [...standing.map((id) => boxOf(view, projection, id)), ...ends.filter((end) => !!end)];
    const tags = ends.map((end, number) => {
      if (!end) return null;
      const text = number ? t("review-better") : t("review-played");
      const [across, down] = pillSize(text);
      const places = placesAround(end, [(across * pixel) / 2, (down * pixel) / 2], TAG_GAP_PIXELS * pixel);
      // A piece's name is usually below it.
      const wanted = [...places.slice(1), places[0]];
      const place = wanted.find((it) => !taken.some((box) => overlap(it, box))) ?? wanted[number];
      taken.push(place);
      return svg("g", { "data-told": number ? "better" : "played" }, unscaled(place.at, pill(text)));
    });
    fill(this.#tags, tags);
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
    if (isGliding) return;
    this.#pieces.names.arrange(pixel);
    this.#drawTags();
  }
}

/**
 * The room that a move's piece takes where it ends, or else that of the last piece that it names.
 * @param {View} view
 * @param {Projection} projection
 * @param {Review.Told} told
 * @returns {import("../board/free-spots.js").Box | null}
 */
function endOf(view, projection, { sketch, pieces }) {
  const id = sketch?.piece ?? pieces.findLast((id) => positionOf(view, id));
  const at = sketch?.at ?? (id && positionOf(view, id));
  if (!id || !at) return null;
  const half = turnedHalfSize(view.pieces[id], sketch?.facing ?? undefined);
  return { at: projection.toDrawing(at), half, angle: 0 };
}
