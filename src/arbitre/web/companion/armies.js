// Both armies at a glance: who has acted, wounds and states.

import { gaugeLevel } from "../board/shapes.js";
import { classes, h, styled } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hasActed, pieceName, sideColour } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { openPiece, openSide } from "./corrections.js";

/** @typedef {import("./presenter.js").CompanionPresenter} CompanionPresenter */

/** @param {CompanionPresenter} presenter */
export function armyColumns(presenter) {
  const { view } = presenter;
  const columns = Object.entries(view.sides).map(([side, { name }]) => {
    const ids = Object.keys(view.pieces).filter((id) => view.pieces[id].side === side);
    return h(
      "div",
      { "data-colour": sideColour(view, side) },
      button([name, icon("settings")], () => openSide(presenter, side), {
        class: "flat side-name",
        "data-side": side,
      }),
      ids.map((id) =>
        pieceButton(presenter, id, () => openPiece(presenter, id), {
          "data-piece": id,
          "data-key": `piece ${id}`,
        }),
      ),
    );
  });
  return [h("h2", {}, t("companion-armies")), h("div", { class: "columns" }, columns)];
}

/**
 * A piece on a button half a phone wide.
 * @param {CompanionPresenter} presenter
 * @param {string} id
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function pieceButton({ view, glossary }, id, onclick, attributes) {
  const { side, gauges, states, durations, present, removed } = view.pieces[id];
  const [gauge] = gauges;
  const acted = present && hasActed(view, id);
  const notes = [
    ...states.map((state) => [glossary.word(state), durations[state]].filter(Boolean).join(" · ")),
    ...(present || removed ? [] : [t("game-reserve")]),
  ];
  const content = [
    h("span", { class: "name" }, acted && icon("check"), pieceName(view, id)),
    (acted || removed) &&
      h("span", { class: "visually-hidden" }, removed ? t("game-removed") : t("game-activated")),
    gauge && present && h("small", {}, `${gauge.value}/${gauge.full}`),
    h(
      "span",
      { class: "chips" },
      notes.map((note) => h("span", { class: classes({ chip: true, state: present }) }, note)),
    ),
    gauge &&
      present &&
      styled(h("i", { class: gaugeLevel(gauge) }), { width: `${(100 * gauge.value) / gauge.full}%` }),
  ];
  return button(content, onclick, {
    class: classes({ "piece-button": true, acted, removed, active: id === view.active }),
    "data-colour": sideColour(view, side),
    ...attributes,
  });
}
