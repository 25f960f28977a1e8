// The round, and each side's points and counters.

import { classes, h } from "../core/dom.js";
import { colourOf } from "../game/terms.js";
import { t as common } from "../text/common.js";
import { t } from "../text/game.js";
import { isAway } from "./turn.js";

/** @typedef {import("../game/presenter.js").Presenter} Presenter */

const COMMON_KEYS = new Set(
  "ruleset name round rounds phase active result table sides pieces log order".split(" "),
);

/**
 * What a game adds to the view. The page shows each by its type: a side, or a number.
 * @param {View} view
 */
function factsOf(view) {
  return Object.entries(view).filter(([key]) => !COMMON_KEYS.has(key));
}

/** @param {Presenter} presenter */
export function scoreboard(presenter) {
  const { view, terms } = presenter;
  const clock = [
    view.round ? common("round", { round: view.round, rounds: view.rounds }) : common("setup"),
    view.round && view.phase ? terms.title(view.phase) : "",
    ...factsOf(view).map(([key, value]) =>
      value && typeof value === "number" ? `${terms.title(key)} ${value}` : "",
    ),
  ];
  return [
    h("div", { class: "heading" }, h("h1", {}, view.name), h("p", {}, clock.filter(Boolean).join(" · "))),
    h(
      "ul",
      { class: "sides" },
      Object.keys(view.sides).map((id) => sideScore(presenter, id)),
    ),
  ];
}

/**
 * @param {Presenter} presenter
 * @param {string} id
 */
function sideScore({ view, terms, pending, session }, id) {
  const side = view.sides[id];
  const notes = [
    ...side.counters.map((counter) => `${terms.title(counter)} ${side[counter]}`),
    ...(side.cards ? [`${t("cards")} ${side.cards.hand}`] : []),
    ...factsOf(view).flatMap(([key, value]) => (value === id ? [terms.title(key)] : [])),
  ];
  const who = player(session.game, id);
  return h(
    "li",
    { class: classes({ side: true, awaited: pending?.seat === id }), "data-colour": colourOf(view, id) },
    h(
      "span",
      { class: "points", title: t("points") },
      h("span", { class: "unseen" }, t("points")),
      side.points,
    ),
    h(
      "span",
      { class: "who" },
      h("strong", {}, side.name, who && h("em", {}, ` ${t(who)}`)),
      h("small", {}, notes.join(" · ")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {string} side
 */
function player(game, side) {
  if (side in game.bots) return "bot";
  if (game.invited.includes(side)) return "invited";
  if (`${game.you.seats}` === side) return "you";
  return isAway(game, side) && !game.result ? "away" : null;
}
