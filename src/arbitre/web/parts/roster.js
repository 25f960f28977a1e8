// The pieces as tiles to tap, where there is no map.

import { h } from "../core/dom.js";
import { colourOf, nameOf } from "../game/terms.js";
import { t } from "../text/game.js";
import { button } from "../ui/buttons.js";
import { chips, emblem, gaugeBar, hands } from "./card.js";

/** @typedef {import("../game/presenter.js").Presenter} Presenter */

/** @param {Presenter} presenter */
export function roster(presenter) {
  const { view } = presenter;
  const marks = presenter.marks();
  const forces = Object.entries(view.sides).map(([side, { name }]) => {
    const ids = Object.keys(view.pieces).filter((id) => view.pieces[id].side === side);
    const tiles = h(
      "div",
      { class: "tiles" },
      ids.map((id) => tile(presenter, id, marks(id))),
    );
    return h("section", { "data-colour": colourOf(view, side) }, h("h2", {}, name), tiles);
  });
  return [orderOfPlay(presenter), h("div", { class: "forces" }, forces)];
}

/**
 * @param {Presenter} presenter
 * @param {string} id
 * @param {string} marks
 * @param {Attributes} attributes
 */
export function tile({ view, terms, intent }, id, marks, attributes = {}) {
  const piece = view.pieces[id];
  const facts = [
    piece.gauges.slice(0, 1).map((gauge) => gaugeBar(gauge, terms)),
    hands(piece, terms),
    chips(view, id, terms),
  ];
  return button(
    [emblem(piece), h("span", { class: "facts" }, h("strong", {}, nameOf(view, id)), facts)],
    () => intent.pointAt(id),
    {
      class: `tile ${marks}`,
      "data-piece": id,
      "data-key": `piece ${id}`,
      "data-colour": colourOf(view, piece.side),
      ...attributes,
    },
  );
}

/** @param {Presenter} presenter */
function orderOfPlay({ view, pending }) {
  if (!view.order?.length) return null;
  const places = view.order.map((id) => {
    const piece = view.pieces[id];
    const look = {
      "data-colour": colourOf(view, piece.side),
      "aria-current": id === (view.active ?? pending?.piece),
    };
    return h("li", look, emblem(piece), nameOf(view, id));
  });
  return h("section", {}, h("h2", {}, t("order")), h("ol", { class: "order" }, places));
}
