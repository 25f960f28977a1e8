// A piece's card: all that the view says of it.

import { health } from "../board/shapes.js";
import { classes, h, styled } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { colourOf, hasActed, monogram, nameOf } from "../game/terms.js";
import { t } from "../text/game.js";

/** @typedef {import("../game/terms.js").Terms} Terms */

/**
 * @param {View} view
 * @param {string} id
 * @param {Terms} terms
 */
export function pieceCard(view, id, terms) {
  const piece = view.pieces[id];
  if (!piece) return null;
  const title = h("div", { class: "grow" }, h("h2", {}, nameOf(view, id)), chips(view, id, terms));
  return h(
    "article",
    { class: "piece-card", "data-colour": colourOf(view, piece.side) },
    h("div", { class: "row top" }, emblem(piece), title),
    piece.gauges.map((gauge) => gaugeBar(gauge, terms)),
    pieceDetails(piece, terms),
  );
}

/**
 * Its figures, hands, abilities and tables.
 * @param {Piece} piece
 * @param {Terms} terms
 */
export function pieceDetails(piece, terms) {
  const figures = Object.entries(piece.figures).map(([word, value]) =>
    h("div", {}, h("dt", {}, terms.title(word)), h("dd", {}, value)),
  );
  return [
    h("dl", { class: "figures" }, figures),
    hands(piece, terms),
    piece.abilities.map(({ name, text, used }) =>
      h(
        "p",
        { class: "ability" },
        h("strong", {}, name),
        !!used && h("em", {}, ` (${t("used")})`),
        " ",
        capital(text),
      ),
    ),
    h(
      "div",
      { class: "charts" },
      piece.charts.map((chart) => chartTable(chart, terms)),
    ),
  ];
}

/** @param {Piece} piece */
export function emblem({ name }) {
  return h("span", { class: "emblem", "aria-hidden": true }, monogram(name));
}

/**
 * @param {Gauge} gauge
 * @param {Terms} terms
 */
export function gaugeBar(gauge, terms) {
  const level = styled(h("span", { class: health(gauge) }), {
    width: `${(100 * gauge.value) / gauge.full}%`,
  });
  return h(
    "span",
    { class: "gauge" },
    h("span", { class: "word" }, terms.title(gauge.word)),
    h("span", { class: "bar" }, level),
    h("b", {}, `${gauge.value}/${gauge.full}`),
  );
}

/**
 * Its badges and states.
 * @param {View} view
 * @param {string} id
 * @param {Terms} terms
 */
export function chips(view, id, terms) {
  const { badges, states, durations, removed, present } = view.pieces[id];
  const standing = removed ? "removed" : present ? hasActed(view, id) && "activated" : "reserve";
  return h(
    "span",
    { class: "chips" },
    badges.map((badge) => h("span", { class: "chip" }, terms.word(badge))),
    states.map((state) =>
      h("span", { class: "chip state" }, terms.word(state), durations[state] && ` · ${durations[state]}`),
    ),
    standing && h("span", { class: "chip" }, t(standing)),
  );
}

/**
 * @param {Piece} piece
 * @param {Terms} terms
 */
export function hands(piece, terms) {
  const held = piece.hands.map(({ holds, spent, leads }) =>
    h(
      "span",
      { class: classes({ hand: true, spent, leads }) },
      terms.title(holds),
      leads && h("small", {}, ` ${t("leads")}`),
      spent && h("span", { class: "unseen" }, t("spent")),
    ),
  );
  return held.length > 0 && h("span", { class: "hands" }, held);
}

/**
 * @param {Chart} chart
 * @param {Terms} terms
 */
export function chartTable({ title, columns, rows }, terms) {
  const heads = [title, ...columns].map((word) => h("th", { scope: "col" }, terms.title(word)));
  const lines = Object.entries(rows).map(([word, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, terms.title(word)),
      cells.map((cell) => h("td", {}, `${cell}`.replace("-", "−"))),
    ),
  );
  return h("table", { class: "chart" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines));
}
