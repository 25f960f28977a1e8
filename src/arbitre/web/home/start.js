// The dialog that starts a game.

import { openCompanion } from "../companion/start.js";
import { fill, focus, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { rememberSeat, seatRoute } from "../core/seats.js";
import { device, request } from "../host.js";
import { openFairness } from "../studies/fairness.js";
import { button, patientButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, namedChoices, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { openServerNeeded } from "../ui/server-needed.js";
import { chosenBot, levelPicker } from "./levels.js";

/**
 * @typedef {{ruleset: Ruleset, scenario: Scenario, side: string, dice: string, armies: Record<string, string>}} Plan
 * @typedef {"bot" | "friend" | "here" | "companion" | "master" | "lesson"} Mode
 */

/** @returns {Record<Mode, {symbol: import("../ui/icons.js").IconName, name: string, help: string}>} */
function modes() {
  return {
    lesson: { symbol: "book", name: t("home-lesson"), help: t("home-lesson-help") },
    bot: { symbol: "bot", name: t("home-bot"), help: t("home-bot-help") },
    friend: { symbol: "friends", name: t("home-friend"), help: t("home-friend-help") },
    here: { symbol: "screen", name: t("home-here"), help: t("home-here-help") },
    companion: { symbol: "phone", name: t("home-companion"), help: t("home-companion-help") },
    master: { symbol: "gavel", name: t("home-master"), help: t("home-master-help") },
  };
}

/**
 * @param {Ruleset} ruleset
 * @param {string} [scenarioId]
 * @param {string} [army] The one that the player brings.
 */
export function openStart(ruleset, scenarioId, army = "") {
  const { scenarios } = ruleset;
  // A game's first scenario is too small for a whole army.
  scenarioId ??= `${ruleset.id}/${army ? "standard" : "intro"}`;
  const form = h("div", { class: "stack" });
  const choose = (/** @type {string} */ id) =>
    fill(form, planForm(ruleset, scenarios.find((scenario) => scenario.id === id) ?? scenarios[0], army));
  choose(scenarioId);
  openDialog(
    ruleset.name,
    ruleset.lesson && !army && modeButton("lesson", () => startLesson(ruleset)),
    field(t("home-scenario"), select(namedChoices(scenarios), scenarioId, choose)),
    form,
  );
  focus(form.querySelector("button"));
}

/**
 * @param {Ruleset} ruleset
 * @param {Scenario} scenario
 * @param {string} army
 */
function planForm(ruleset, scenario, army) {
  /** @type {Plan} */
  const plan = { ruleset, scenario, side: scenario.sides[0].id, dice: "", armies: {} };
  plan.armies[plan.side] = army;
  const armyMenus = h("div", { class: "pair" }, armyFields(plan));
  // A player who changes sides takes their army along.
  const changeSide = (/** @type {string} */ side) => {
    Object.assign(plan.armies, { [side]: plan.armies[plan.side], [plan.side]: plan.armies[side] });
    plan.side = side;
    fill(armyMenus, armyFields(plan));
  };
  const start = async (/** @type {Mode} */ mode) =>
    mode === "companion" ? openCompanion(ruleset, enterGame, plan.armies) : createGame(mode, plan);
  /** @type {Mode[]} */
  const offered = ["bot", "friend", "here", ruleset.table ? "companion" : "master"];
  return [
    h("p", { class: "muted" }, scenario.description),
    field(t("home-side"), select(namedChoices(scenario.sides), plan.side, changeSide)),
    armyMenus,
    levelPicker(),
    h(
      "div",
      { class: "modes" },
      offered.map((mode) => modeButton(mode, () => start(mode))),
    ),
    h(
      "div",
      { class: "row" },
      patientButton([icon("scales"), t("studies-is-it-fair")], () => openFairness(scenario.id, plan.armies), {
        class: "small",
      }),
    ),
    h("details", {}, h("summary", {}, t("home-more")), h("div", { class: "fields" }, diceField(plan))),
  ];
}

/**
 * @param {Mode} mode
 * @param {() => Promise<unknown>} start
 */
export function modeButton(mode, start) {
  const { symbol, name, help } = modes()[mode];
  const needsServer = device && mode === "friend";
  const about = needsServer ? t("device-needs-server") : help;
  const words = h("span", {}, h("strong", {}, name), h("small", {}, about));
  const element = button(
    [icon(symbol), words],
    () => {
      if (needsServer) return openServerNeeded();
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
      t("home-army", { side: side.name }),
      select([["", t("home-own-army")], ...namedChoices(ruleset.armies)], plan.armies[side.id], choose),
    );
  });
}

/** @param {Plan} plan */
function diceField(plan) {
  /** @type {[string, string][]} */
  const dice = [
    ["", t("home-dice-usual")],
    ["auto", t("home-dice-auto")],
    ["typed", t("home-dice-typed")],
  ];
  return field(
    t("home-dice"),
    select(dice, "", (dice) => Object.assign(plan, { dice })),
  );
}

/**
 * @param {Mode} mode
 * @param {Plan} plan
 */
async function createGame(mode, { scenario, side, dice, armies }) {
  const others = scenario.sides.filter(({ id }) => id !== side);
  const body = {
    scenario: scenario.id,
    armies: Object.fromEntries(Object.entries(armies).filter(([, army]) => army)),
    bots: Object.fromEntries(mode === "bot" ? others.map(({ id }) => [id, chosenBot()]) : []),
    dice: dice || "auto",
    master: mode === "master",
  };
  await enterGame(await request("games", { body }), mode === "friend" ? side : undefined);
}

/** @param {Ruleset} ruleset */
async function startLesson({ id }) {
  await enterGame(await request(`rulesets/${id}/lesson`, { method: "POST" }));
}

/**
 * Sit down at a new game.
 * @param {Created} created
 * @param {string} [side] Take this side alone, and invite friends to the others.
 */
export function enterGame({ id, seats, table }, side) {
  const seat = side ? { game: id, token: seats[side], host: table } : { game: id, token: table };
  rememberSeat(seat);
  return navigate(`${seatRoute(seat)}${side ? "&share" : ""}`);
}
