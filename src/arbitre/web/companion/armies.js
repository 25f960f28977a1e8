// Both armies at a glance: who has acted, wounds and states.

import { health } from "../board/shapes.js";
import { classes, h, styled } from "../core/dom.js";
import { colourOf, hasActed, nameOf } from "../game/terms.js";
import { t } from "../text/companion.js";
import { t as game } from "../text/game.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { openPiece, openSide } from "./corrections.js";

/** @typedef {import("./outlook.js").Outlook} Outlook */

/** @param {Outlook} outlook */
export function armies(outlook) {
  const { view } = outlook;
  const columns = Object.entries(view.sides).map(([side, { name }]) => {
    const ids = Object.keys(view.pieces).filter((id) => view.pieces[id].side === side);
    return h(
      "div",
      { "data-colour": colourOf(view, side) },
      button([name, icon("settings")], () => openSide(outlook, side), {
        class: "ghost banner",
        "data-side": side,
      }),
      ids.map((id) =>
        plaque(outlook, id, () => openPiece(outlook, id), { "data-piece": id, "data-key": `piece ${id}` }),
      ),
    );
  });
  return [h("h2", {}, t("armies")), h("div", { class: "columns" }, columns)];
}

/**
 * A piece on a button half a phone wide.
 * @param {Outlook} outlook
 * @param {string} id
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function plaque({ view, terms }, id, onclick, attributes) {
  const { side, gauges, states, durations, present, removed } = view.pieces[id];
  const [gauge] = gauges;
  const acted = present && hasActed(view, id);
  const notes = [
    ...states.map((state) => [terms.word(state), durations[state]].filter(Boolean).join(" · ")),
    ...(present || removed ? [] : [game("reserve")]),
  ];
  const content = [
    h("span", { class: "name" }, acted && icon("check"), nameOf(view, id)),
    (acted || removed) && h("span", { class: "unseen" }, game(removed ? "removed" : "activated")),
    gauge && present && h("small", {}, `${gauge.value}/${gauge.full}`),
    h(
      "span",
      { class: "chips" },
      notes.map((note) => h("span", { class: classes({ chip: true, state: present }) }, note)),
    ),
    gauge &&
      present &&
      styled(h("i", { class: health(gauge) }), { width: `${(100 * gauge.value) / gauge.full}%` }),
  ];
  return button(content, onclick, {
    class: classes({ plaque: true, acted, removed, active: id === view.active }),
    "data-colour": colourOf(view, side),
    ...attributes,
  });
}
