// What some lines of the log cost, as a mark for each piece.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pieceName, sideColour } from "../game/names.js";

/** With more pieces than this, each side has one mark. */
const MOST_NAMED = 2;

/**
 * @param {View} view
 * @param {LogEntry[]} lines
 */
export function lossMarks(view, lines) {
  const losses = lines.flatMap(({ loss }) => loss ?? []);
  const removed = lines.flatMap(({ key, args }) => (key === "removed" && args.piece) || []);
  const pieces = [...new Set([...losses.map(({ piece }) => piece), ...removed])];
  const total = (/** @type {(piece: string) => boolean} */ counts) =>
    losses.reduce((sum, { piece, wounds }) => sum + (counts(piece) ? wounds : 0), 0);
  /** @type {(side: string, name: string, cost: string) => HTMLElement} */
  const mark = (side, name, cost) =>
    h("span", { "data-colour": sideColour(view, side) }, h("span", {}, name), " ", h("b", {}, cost));
  const ofPiece = (/** @type {string} */ id) => {
    const cost = removed.includes(id) ? t("game-removed") : `−${total((piece) => piece === id)}`;
    return mark(view.pieces[id].side, pieceName(view, id), cost);
  };
  const ofSide = (/** @type {string} */ side) => {
    const wounds = total((piece) => view.pieces[piece].side === side);
    return wounds > 0 && mark(side, view.sides[side].name, `−${wounds}`);
  };
  const marks = pieces.length > MOST_NAMED ? Object.keys(view.sides).map(ofSide) : pieces.map(ofPiece);
  return pieces.length > 0 && h("span", { class: "loss-marks" }, marks);
}
