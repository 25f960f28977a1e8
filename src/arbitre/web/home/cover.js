// The picture on a game's box: a corner of one of its own tables, or dice if it has none.

import { drawGround, themeOf } from "../board/ground.js";
import { PieceLayer } from "../board/pieces.js";
import { Plane } from "../board/plane.js";
import { api } from "../core/api.js";
import { fill, h, svg } from "../core/dom.js";
import { die } from "../ui/dice.js";

/** How much of the table's shorter side is shown. */
const CROP = 0.94;

/** @param {Ruleset} ruleset */
export function cover(ruleset) {
  const element = h("span", { class: "cover", inert: true });
  const dice = () => fill(element, die(5, 6), die(6, 6));
  /** @type {Promise<View>} */
  const opening = api(`rulesets/${ruleset.id}/cover`);
  opening.then((view) => (view.table ? fill(element, picture(view, view.table)) : dice()), dice);
  return element;
}

/**
 * @param {View} view
 * @param {Table} table
 */
function picture(view, table) {
  const plane = new Plane(table, false);
  const pieces = new PieceLayer();
  pieces.draw(view, plane, String, String);
  const side = CROP * Math.min(plane.width, plane.height);
  const viewBox = `${(plane.width - side) / 2} ${(plane.height - side) / 2} ${side} ${side}`;
  return svg(
    "svg",
    { class: "map", viewBox, "data-ground": themeOf(view) },
    drawGround(table, plane),
    pieces.element,
  );
}
