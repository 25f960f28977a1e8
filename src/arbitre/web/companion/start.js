// A game of two armies alone, for a real table.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { request } from "../host.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { field, namedChoices, select, toggle } from "../ui/fields.js";

const MOST_OBJECTIVES = 9;
const MOST_ROUNDS = 20;

/**
 * @param {Ruleset} ruleset
 * @param {(created: Created) => unknown} enter
 * @param {Record<string, string>} chosen Armies, by side.
 */
export function openCompanion({ id, name, sides, armies }, enter, chosen = {}) {
  const armyMenus = sides.map((side) =>
    select(namedChoices(armies), chosen[side.id] || side.army || undefined),
  );
  const objectives = select(numbers(0, MOST_OBJECTIVES), "0");
  const rounds = select([["", t("companion-usual")], ...numbers(1, MOST_ROUNDS)], "");
  let ownCards = true;
  const begin = h("button", { class: "primary", "data-key": "begin" }, t("companion-begin"));
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const body = {
      ruleset: id,
      armies: Object.fromEntries(sides.map((side, index) => [side.id, armyMenus[index].value])),
      objectives: Number(objectives.value),
      rounds: Number(rounds.value) || null,
      cards: ownCards ? "own" : "dealt",
      dice: "typed",
    };
    begin.disabled = true;
    await enter(await request("games", { body }).finally(() => begin.removeAttribute("disabled")));
  };
  closeDialogs();
  openDialog(
    name,
    h(
      "form",
      { class: "stack", onsubmit },
      h("p", { class: "muted" }, t("companion-pitch")),
      sides.map((side, index) => field(t("companion-army", { side: side.name }), armyMenus[index])),
      h(
        "div",
        { class: "pair" },
        field(t("companion-objectives"), objectives),
        field(t("companion-rounds"), rounds),
      ),
      sides.some(({ cards }) => cards) &&
        toggle(t("companion-own-cards"), ownCards, (on) => {
          ownCards = on;
        }),
      begin,
    ),
  );
}

/**
 * @param {number} low
 * @param {number} high
 * @returns {[string, string][]}
 */
function numbers(low, high) {
  return Array.from({ length: high - low + 1 }, (_, index) => [`${low + index}`, `${low + index}`]);
}
