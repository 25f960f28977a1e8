// The dialog that starts a game.

import { openCompanion } from "../companion/start.js";
import { api } from "../core/api.js";
import { fill, focus, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { addressOf, remember } from "../core/seats.js";
import { t } from "../text/home.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";

/**
 * @typedef {{ruleset: Ruleset, scenario: Scenario, side: string, bot: string, dice: string, armies: Record<string, string>}} Plan
 * @typedef {"bot" | "friend" | "here" | "companion" | "master"} Mode
 */

/** @type {Record<Mode, import("../ui/icons.js").IconName>} */
const MODES = { bot: "bot", friend: "friends", here: "screen", companion: "phone", master: "gavel" };

/**
 * @param {Ruleset} ruleset
 * @param {string} [scenarioId]
 * @param {string} [army] The one that the player brings.
 */
export function openStart(ruleset, scenarioId = `${ruleset.id}/intro`, army = "") {
  const { scenarios } = ruleset;
  const form = h("div", { class: "stack" });
  const choose = (/** @type {string} */ id) =>
    fill(form, planForm(ruleset, scenarios.find((scenario) => scenario.id === id) ?? scenarios[0], army));
  choose(scenarioId);
  openDialog(ruleset.name, field(t("scenario"), select(scenarios.map(named), scenarioId, choose)), form);
  focus(form.querySelector("button"));
}

/**
 * @param {Named} thing
 * @returns {[string, string]}
 */
function named({ id, name }) {
  return [id, name];
}

/**
 * @param {Ruleset} ruleset
 * @param {Scenario} scenario
 * @param {string} army
 */
function planForm(ruleset, scenario, army) {
  const bot = ruleset.bots.includes("tactician") ? "tactician" : ruleset.bots[0];
  /** @type {Plan} */
  const plan = { ruleset, scenario, side: scenario.sides[0].id, bot, dice: "", armies: {} };
  plan.armies[plan.side] = army;
  const musters = h("div", { class: "pair" }, armyFields(plan));
  // A player who changes sides takes their army along.
  const changeSide = (/** @type {string} */ side) => {
    Object.assign(plan.armies, { [side]: plan.armies[plan.side], [plan.side]: plan.armies[side] });
    plan.side = side;
    fill(musters, armyFields(plan));
  };
  const start = async (/** @type {Mode} */ mode) =>
    mode === "companion" ? openCompanion(ruleset, enter, plan.armies) : begin(mode, plan);
  const modes = /** @type {Mode[]} */ (Object.keys(MODES)).filter(
    (mode) => mode !== (ruleset.table ? "master" : "companion"),
  );
  return [
    h("p", { class: "muted" }, scenario.description),
    field(t("side"), select(scenario.sides.map(named), plan.side, changeSide)),
    musters,
    h(
      "div",
      { class: "modes" },
      modes.map((mode) => modeButton(mode, () => start(mode))),
    ),
    h("details", {}, h("summary", {}, t("more")), h("div", { class: "fields" }, options(plan))),
  ];
}

/**
 * @param {Mode} mode
 * @param {() => Promise<unknown>} start
 */
export function modeButton(mode, start) {
  const words = h("span", {}, h("strong", {}, t(mode)), h("small", {}, t(`${mode}Help`)));
  const element = button(
    [icon(MODES[mode]), words],
    () => {
      element.disabled = true;
      return start().finally(() => element.removeAttribute("disabled"));
    },
    { class: "mode", "data-mode": mode },
  );
  return element;
}

/** @param {Plan} plan */
function armyFields(plan) {
  const { ruleset, scenario } = plan;
  return scenario.sides.map((side) => {
    const choose = (/** @type {string} */ army) => Object.assign(plan.armies, { [side.id]: army });
    return field(
      t("army", { side: side.name }),
      select([["", t("ownArmy")], ...ruleset.armies.map(named)], plan.armies[side.id], choose),
    );
  });
}

/** @param {Plan} plan */
function options(plan) {
  const { ruleset } = plan;
  /** @type {[string, string][]} */
  const dice = [
    ["", t("diceUsual")],
    ["auto", t("diceAuto")],
    ["typed", t("diceTyped")],
  ];
  /** @type {[string, string][]} */
  const bots = ruleset.bots.map((bot) => [
    bot,
    bot === "random" || bot === "tactician" || bot === "search" ? t(bot) : bot,
  ]);
  return [
    field(
      t("dice"),
      select(dice, "", (dice) => Object.assign(plan, { dice })),
    ),
    field(
      t("opponent"),
      select(bots, plan.bot, (bot) => Object.assign(plan, { bot })),
    ),
  ];
}

/**
 * @param {Mode} mode
 * @param {Plan} plan
 */
async function begin(mode, { scenario, side, bot, dice, armies }) {
  const others = scenario.sides.filter(({ id }) => id !== side);
  const body = {
    scenario: scenario.id,
    armies: Object.fromEntries(Object.entries(armies).filter(([, army]) => army)),
    bots: Object.fromEntries(mode === "bot" ? others.map(({ id }) => [id, bot]) : []),
    dice: dice || "auto",
    master: mode === "master",
  };
  await enter(await api("games", { body }), mode === "friend" ? side : undefined);
}

/**
 * Sit down at a new game.
 * @param {Created} created
 * @param {string} [side] Take this side alone, and invite friends to the others.
 */
export function enter({ id, seats, table }, side) {
  const seat = side ? { game: id, token: seats[side], host: table } : { game: id, token: table };
  remember(seat);
  return go(`${addressOf(seat)}${side ? "&share" : ""}`);
}
