// Lines from the enemies that could reach or shoot the chosen piece next turn, where it stands or would stand.

import { fill, h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";
import { iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { pill, unscaled } from "./labels.js";
import { drawnPositionOf, positionOf, turnedHalfSize } from "./pieces.js";
import { drawnLength } from "./projection.js";
import { contour, halfSize, hasFront } from "./shapes.js";
import { emblem } from "./silhouettes.js";

/**
 * @typedef {import("./projection.js").Projection} Projection
 * @typedef {{piece: string, at?: Point, facing?: number | null}} Stand
 * @typedef {{strikers: string[], shooters: string[], unknown: string[]}} Threats
 */

export class ThreatLayer {
  element = svg("g", { class: "threats", "aria-hidden": true });
  inWords = h("p", { class: "visually-hidden threats-told", "aria-live": "polite" });
  button = iconButton("warning", t("game-threats"), () => this.#toggle(), { "aria-pressed": false });
  #on = false;
  #asking = false;
  /** @type {{key: string, threats: Threats | null} | null} */
  #answer = null;

  /**
   * @param {import("../game/presenter.js").Presenter} presenter
   * @param {() => Projection} projection
   */
  constructor(presenter, projection) {
    this.presenter = presenter;
    this.projection = projection;
  }

  /** One request at a time, always for the latest place. */
  async draw() {
    const { session, view } = this.presenter;
    const stand = this.#stand();
    const key = JSON.stringify([session.game.version, stand]);
    const threats = key === this.#answer?.key && this.#answer.threats;
    fill(this.element, stand && threats && drawThreats(view, this.projection(), stand, threats));
    fill(this.inWords, threats && told(view, threats));
    if (!stand || this.#asking || key === this.#answer?.key) return;
    this.#asking = true;
    // A place where the piece cannot stand is refused, and has nothing to show.
    this.#answer = { key, threats: await session.ask("/threats", { body: stand }).catch(() => null) };
    this.#asking = false;
    this.draw();
  }

  /** @returns {Stand | null} */
  #stand() {
    const { intent, view, past } = this.presenter;
    const { trial, pieces, mover } = intent;
    const piece = trial?.piece ?? pieces[0] ?? mover ?? view.active;
    if (!this.#on || past || !piece || !positionOf(view, piece)) return null;
    return { piece, at: trial?.pose?.at, facing: trial?.pose?.facing };
  }

  #toggle() {
    this.#on = !this.#on;
    this.#answer = null;
    this.button.setAttribute("aria-pressed", `${this.#on}`);
    if (this.#on && !this.#stand()) toast(t("game-threats-help"));
    this.draw();
  }
}

/**
 * @param {View} view
 * @param {Projection} projection
 * @param {Stand} stand
 * @param {Threats} threats
 */
function drawThreats(view, projection, { piece, at, facing }, { strikers, shooters, unknown }) {
  const target = view.pieces[piece];
  const to = at ? projection.toDrawing(at) : drawnPositionOf(view, projection, piece);
  const foes = [...new Set([...strikers, ...shooters])];
  if (!foes.length) {
    const below = to[1] + turnedHalfSize(target, facing ?? target.facing)[1];
    const text = unknown.length ? t("game-threats-unknown") : t("game-threats-none");
    return unscaled([to[0], below], svg("g", { transform: "translate(0 26)" }, pill(text)));
  }
  return foes.map((foe) => {
    const from = drawnPositionOf(view, projection, foe);
    const length = drawnLength(from, to);
    /** @type {(gone: number) => Point} */
    const along = (gone) => [
      from[0] + ((to[0] - from[0]) * gone) / length,
      from[1] + ((to[1] - from[1]) * gone) / length,
    ];
    const enemy = view.pieces[foe];
    const turn = hasFront(enemy) ? projection.drawnFacing(enemy.facing ?? 0) : 0;
    const [start, end] = [halfSize(enemy)[1], length - halfSize(target)[1]];
    /** @type {(Silhouette | false)[]} */
    const ways = [strikers.includes(foe) && "foot", shooters.includes(foe) && "bows"];
    const badges = ways
      .filter((way) => way !== false)
      .map((way, index, all) =>
        svg(
          "g",
          { transform: `translate(${20 * index - 10 * (all.length - 1)})` },
          svg("circle", { class: "badge", r: 9 }),
          emblem(way, 7.5),
        ),
      );
    return svg(
      "g",
      { class: ways[0] ? "threat" : "threat shot", "data-threat": foe },
      svg("g", { transform: `translate(${from}) rotate(${turn})` }, contour(enemy, "menace", 0.1)),
      // In a melee there is no room for more, and no need.
      end - start > 2 * start && [
        svg("polyline", { points: `${along(start)} ${along(end)}` }),
        unscaled(along(start + 0.35 * (end - start)), badges),
      ],
    );
  });
}

/**
 * @param {View} view
 * @param {Threats} threats
 */
function told(view, { strikers, shooters, unknown }) {
  const names = (/** @type {string[]} */ ids) => ids.map((id) => pieceName(view, id)).join(", ");
  const lines = [
    strikers.length > 0 && t("game-threats-strikers", { pieces: names(strikers) }),
    shooters.length > 0 && t("game-threats-shooters", { pieces: names(shooters) }),
    unknown.length > 0 && t("game-threats-unknown"),
  ];
  return lines.filter(Boolean).join(" ") || t("game-threats-none");
}
