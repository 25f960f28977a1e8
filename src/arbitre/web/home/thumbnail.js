// The picture on a game's box: a corner of one of its own tables, or dice if it has none.

import { drawGround, groundTheme } from "../board/ground.js";
import { drawHeld, drawObjectives } from "../board/objectives.js";
import { PieceLayer } from "../board/pieces.js";
import { Projection } from "../board/projection.js";
import { fill, h, svg } from "../core/dom.js";
import { request } from "../host.js";
import { die } from "../ui/dice.js";

/** How much of the table's shorter side is shown. */
const CROP = 0.94;

/** @param {Ruleset} ruleset */
export function thumbnail(ruleset) {
  const element = h("span", { class: "thumbnail", inert: true });
  const dice = () => fill(element, die(5, 6), die(6, 6));
  /** @type {Promise<View>} */
  const opening = request(`rulesets/${ruleset.id}/cover`);
  opening.then((view) => (view.table ? fill(element, picture(view, view.table)) : dice()), dice);
  return element;
}

/**
 * @param {View} view
 * @param {Table} table
 */
function picture(view, table) {
  const projection = new Projection(table, false);
  const pieces = new PieceLayer();
  pieces.draw(view, projection, String, String);
  const side = CROP * Math.min(projection.width, projection.height);
  const viewBox = `${(projection.width - side) / 2} ${(projection.height - side) / 2} ${side} ${side}`;
  return svg(
    "svg",
    { class: "map", viewBox, "data-ground": groundTheme(view) },
    drawGround(table, projection),
    drawObjectives(view, projection),
    pieces.element,
    drawHeld(view, projection),
  );
}
