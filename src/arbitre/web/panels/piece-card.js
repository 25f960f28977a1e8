// A piece's card: all that the view says of it.

import { gaugeLevel } from "../board/shapes.js";
import { classes, h, styled } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hasActed, initialsOf, pieceName, sideColour } from "../game/names.js";
import { abilityEntry, effectList } from "./ability.js";

/** @typedef {import("../game/glossary.js").Glossary} Glossary */

/**
 * @param {View} view
 * @param {string} id
 * @param {Glossary} glossary
 * @param {(ability: string) => unknown} [open]
 */
export function pieceCard(view, id, glossary, open) {
  const piece = view.pieces[id];
  if (!piece) return null;
  const title = h("div", { class: "grow" }, h("h2", {}, pieceName(view, id)), chips(view, id, glossary));
  return h(
    "article",
    { class: "piece-card", "data-colour": sideColour(view, piece.side) },
    h("div", { class: "row top" }, initialsDisc(piece), title),
    piece.gauges.map((gauge) => gaugeBar(gauge, glossary)),
    pieceDetails(piece, glossary, open),
  );
}

/**
 * Its figures, hands, abilities and tables.
 * @param {Piece} piece
 * @param {Glossary} glossary
 * @param {(ability: string) => unknown} [open] Shows one of its abilities in full.
 */
export function pieceDetails(piece, glossary, open) {
  // A figure in words gives way to a chart of the same title.
  const plain = Object.entries(piece.figures).filter(
    ([word, value]) => typeof value !== "string" || !piece.charts.some(({ title }) => title === word),
  );
  const figures = plain.map(([word, value]) => {
    const change = piece.changes[word];
    const printed = change && h("s", { title: t("game-printed"), "aria-hidden": true }, change.printed);
    return h(
      "div",
      { class: classes({ changed: change }) },
      h("dt", {}, glossary.title(word)),
      h("dd", {}, change ? [change.now, " ", printed] : value),
    );
  });
  return [
    h("dl", { class: "figures" }, figures),
    hands(piece, glossary),
    effectList(piece, glossary),
    piece.abilities.map((ability) => abilityEntry(ability, open)),
    h(
      "div",
      { class: "charts" },
      piece.charts.map((chart) => chartTable(chart, glossary)),
    ),
  ];
}

/** @param {Piece} piece */
export function initialsDisc({ name }) {
  return h("span", { class: "initials-disc", "aria-hidden": true }, initialsOf(name));
}

/**
 * @param {Gauge} gauge
 * @param {Glossary} glossary
 */
export function gaugeBar(gauge, glossary) {
  const level = styled(h("span", { class: gaugeLevel(gauge) }), {
    width: `${(100 * gauge.value) / gauge.full}%`,
  });
  return h(
    "span",
    { class: "gauge" },
    h("span", { class: "word" }, glossary.title(gauge.word)),
    h("span", { class: "bar" }, level),
    h("b", {}, `${gauge.value}/${gauge.full}`),
  );
}

/**
 * Its badges and states.
 * @param {View} view
 * @param {string} id
 * @param {Glossary} glossary
 */
export function chips(view, id, glossary) {
  const { badges, states, durations, removed, present } = view.pieces[id];
  const absence = removed ? t("game-removed") : !present && t("game-reserve");
  const standing = absence || (hasActed(view, id) && t("game-activated"));
  return h(
    "span",
    { class: "chips" },
    badges.map((badge) => h("span", { class: "chip" }, glossary.word(badge))),
    states.map((state) =>
      h("span", { class: "chip state" }, glossary.word(state), durations[state] && ` · ${durations[state]}`),
    ),
    standing && h("span", { class: "chip" }, standing),
  );
}

/**
 * @param {Piece} piece
 * @param {Glossary} glossary
 */
export function hands(piece, glossary) {
  const held = piece.hands.map(({ holds, spent, leads }) =>
    h(
      "span",
      { class: classes({ hand: true, spent, leads }) },
      glossary.title(holds),
      leads && h("small", {}, ` ${t("game-leads")}`),
      spent && h("span", { class: "visually-hidden" }, t("game-spent")),
    ),
  );
  return held.length > 0 && h("span", { class: "hands" }, held);
}

/**
 * @param {Chart} chart
 * @param {Glossary} glossary
 */
export function chartTable({ title, columns, rows }, glossary) {
  const heads = [title, ...columns].map((word) => h("th", { scope: "col" }, glossary.title(word)));
  const lines = Object.entries(rows).map(([word, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, glossary.title(word)),
      cells.map((cell) => h("td", {}, `${cell}`.replace("-", "−"))),
    ),
  );
  return h("table", { class: "chart" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines));
}
