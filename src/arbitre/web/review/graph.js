// Each side's chance to win as the game went on: bands that together fill the height.

import { fill, h, styled, svg } from "../core/dom.js";
import { formatPercent, t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";
import { button } from "../ui/buttons.js";

/** Of the width: a round that begins nearer than this to the last one numbered has no number. */
const ROOM_FOR_A_NUMBER = 0.05;

/**
 * @param {Review.Findings} review
 * @param {import("../game/session.js").Session} session
 * @param {string} own The side whose band is at the bottom.
 * @param {(number: number) => void} onpoint Is given a turning point's place in their list.
 */
export function chancesGraph(review, { game: { view }, glossary }, own, onpoint) {
  const sides = [own, ...Object.keys(view.sides).filter((side) => side !== own)];
  const series = sides.map((side) => [review.sides[side].start, ...review.chances[side]]);
  const steps = review.rounds.length;
  const cursor = h("i", { class: "cursor" });
  const legend = h("p", { class: "legend", "aria-hidden": true });
  const slider = h("input", { type: "range", max: steps, value: 0, "aria-label": t("game-moment") });

  const read = () => {
    const step = slider.valueAsNumber;
    const round = review.rounds[step - 1];
    const when = round ? `${glossary.title("game-round")} ${round}` : t("review-start");
    const figures = sides.map((side, row) => `${view.sides[side].name} ${formatPercent(series[row][step])}`);
    styled(cursor, { "--x": step / steps });
    slider.setAttribute("aria-valuetext", [when, ...figures].join(", "));
    fill(
      legend,
      h("span", { class: "grow" }, when),
      figures.map((text, row) => h("b", { "data-colour": sideColour(view, sides[row]) }, text)),
    );
  };
  slider.addEventListener("input", read);
  slider.addEventListener("pointermove", ({ offsetX }) => {
    slider.valueAsNumber = Math.round((offsetX / slider.clientWidth) * steps);
    read();
  });
  read();

  const marks = review.turning_points.map(({ decision, title }, number) =>
    styled(
      button(`${number + 1}`, () => onpoint(number), { class: "point-mark", "aria-label": title, title }),
      { "--x": (decision + 0.5) / steps, "--tier": tierOf(review, number) },
    ),
  );
  const colours = sides.map((side) => sideColour(view, side));
  return h(
    "figure",
    { class: "chances-graph" },
    legend,
    h(
      "div",
      { class: "graph-area" },
      bands(series, colours),
      roundMarks(review.rounds),
      cursor,
      slider,
      marks,
    ),
    h("figcaption", {}, t("review-graph-caption")),
  );
}

/**
 * @param {number[][]} series
 * @param {string[]} colours
 */
function bands(series, colours) {
  const steps = series[0].length - 1;
  const tops = series.map((_, row) =>
    series[0].map(
      (_, step) => `${step},${1 - series.slice(0, row + 1).reduce((sum, it) => sum + it[step], 0)}`,
    ),
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${steps} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    tops
      .map((top, row) => svg("polygon", { "data-colour": colours[row], points: `0,1 ${top} ${steps},1` }))
      .reverse(),
    svg("path", { class: "even", d: `M0 0.5H${steps}` }),
    tops.slice(0, -1).map((top) => svg("polyline", { points: `${top}` })),
  );
}

/** @param {number[]} rounds That of each decision. */
function roundMarks(rounds) {
  let last = -1;
  return rounds.map((round, step) => {
    const x = step / rounds.length;
    if (!round || round === rounds[step - 1] || x - last < ROOM_FOR_A_NUMBER) return null;
    last = x;
    return styled(h("small", { class: "round-mark", "aria-hidden": true }, round), { "--x": x });
  });
}

/**
 * Marks that would cover each other stand one below another.
 * @param {Review.Findings} review
 * @param {number} number
 * @returns {number}
 */
function tierOf(review, number) {
  const [before, point] = [review.turning_points[number - 1], review.turning_points[number]];
  const close = before && point.decision - before.decision < 0.12 * review.rounds.length;
  return close ? tierOf(review, number - 1) + 1 : 0;
}
