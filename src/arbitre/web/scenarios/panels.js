// The scenario's forms: its outline and options, its sides, and what is on its table.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { COLOURS, colourOf } from "../game/terms.js";
import { t } from "../text/scenarios.js";
import { button } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { Inputs } from "./inputs.js";
import { sideName, stands, thingsIn, titleOf, viewOf } from "./things.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** Beyond these, the table is too slow to draw. */
const MOST_INCHES = 240;
const MOST_HEXES = 80;

/** @param {Draft} draft */
export function aboutPanel(draft) {
  const { data } = draft;
  const inputs = new Inputs(draft, data, "scenario");
  const view = viewOf(draft);
  const scenery = thingsIn(data).filter(({ kind }) => kind !== "piece");
  return [
    inputs.text("name", t("name")),
    inputs.text("description", t("description"), "textarea"),
    h(
      "div",
      { class: "fields" },
      inputs.number("rounds", t("rounds"), t("usual")),
      data.table && [
        inputs.number("points_to_win", t("pointsToWin"), t("none")),
        sizeFields(draft, data.table.size),
      ],
    ),
    scenery.length > 0 && [
      h("h2", {}, t("onTable")),
      h(
        "ul",
        { class: "things" },
        scenery.map((thing) => thingRow(draft, thing, view, "")),
      ),
    ],
  ];
}

/** @param {Draft} draft */
export function optionsPanel(draft) {
  const inputs = new Inputs(draft, draft.data.options, "option");
  const dials = draft.form.options.map((dial) => h("div", { class: "dial" }, inputs.dial(dial)));
  return [h("p", { class: "muted" }, t(dials.length ? "optionsHelp" : "noOptions")), dials];
}

/** @param {Draft} draft */
export function sidesPanel(draft) {
  const { sides } = draft.data;
  const id = COLOURS.find((colour) => sides.every((side) => side.id !== colour));
  const add = (/** @type {string} */ id) => {
    sides.push({ id, pieces: [] });
    draft.commit();
  };
  return [
    sides.map((side) => sideForm(draft, side)),
    id && sides.length < draft.form.most_sides && button(t("addSide"), () => add(id)),
  ];
}

/**
 * Zones keep their share of a table that changes size, so that they still lie along its edges.
 * @param {Draft} draft
 * @param {Point} size
 */
function sizeFields(draft, size) {
  const inputs = new Inputs(draft, size, "size");
  const hexes = Number(!!draft.form.grid);
  const labels = hexes ? [t("columns"), t("rows")] : [t("width"), t("depth")];
  const stretch = (/** @type {number} */ axis, /** @type {number} */ before) => {
    for (const corner of draft.data.sides.flatMap(({ zone = [] }) => zone)) {
      const share = corner[axis] / (before - hexes || 1);
      corner[axis] = Math.min(Math.round(share * (size[axis] - hexes)), size[axis] - hexes);
    }
  };
  return labels.map((label, axis) =>
    inputs.measure(
      `${axis}`,
      label,
      { min: 2, max: hexes ? MOST_HEXES : MOST_INCHES, step: hexes || "any" },
      (before) => stretch(axis, before),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {Drafting.Force} side
 */
function sideForm(draft, side) {
  const { data, ruleset, form } = draft;
  const inputs = new Inputs(draft, side, side.id);
  const view = viewOf(draft);
  /** @type {[string, string][]} */
  const armies = ruleset.armies.map(({ id, name }) => [id, name]);
  const army = select(
    [["", t(side.pieces.length ? "replaceArmy" : "chooseArmy")], ...armies],
    "",
    (id) => id && enlist(draft, side, id),
  );
  army.dataset.key = `${side.id}-army`;
  const rows = thingsIn(data).map(
    (thing) =>
      thing.kind === "piece" &&
      thing.side === side &&
      thingRow(draft, thing, view, standing(draft, thing.entry)),
  );
  const disband = () => {
    data.sides = data.sides.filter((other) => other !== side);
    draft.chosen = null;
    draft.commit();
  };
  return h(
    "section",
    { class: "force stack", "data-colour": colourOf(view, side.id) },
    h("h2", {}, sideName(draft, { id: side.id, pieces: [] })),
    h(
      "div",
      { class: "fields" },
      inputs.text("name", t("name")),
      field(t("army"), army),
      form.side.map((dial) => inputs.dial(dial)),
    ),
    h("ul", { class: "things" }, rows),
    data.sides.length > 2 && button(t("removeSide"), disband, { class: "small" }),
  );
}

/**
 * The side keeps its name, its zone and the game's own words for it. The rest is the army's.
 * @param {Draft} draft
 * @param {Drafting.Force} side
 * @param {string} army
 */
async function enlist(draft, { id }, army) {
  const rivals = draft.data.sides.filter((side) => side.id !== id);
  const others = Object.fromEntries(rivals.map((side) => [side.id, side.pieces.map((entry) => entry.id)]));
  /** @type {Drafting.Force} */
  const brought = await api("drafts/army", { body: { army, side: id, others } });
  const kept = ["id", "name", "zone", ...draft.form.side.map(({ name }) => name)];
  draft.data.sides = draft.data.sides.map((side) =>
    side.id === id
      ? { ...brought, ...Object.fromEntries(Object.entries(side).filter(([key]) => kept.includes(key))) }
      : side,
  );
  draft.chosen = null;
  draft.commit();
}

/**
 * @param {Draft} draft
 * @param {Drafting.Entry} entry
 */
function standing(draft, entry) {
  const { arrives = 1 } = entry;
  if (arrives !== 1) return arrives === "summoned" ? t("summoned") : t("reserve", { round: arrives });
  if (entry.in) return t("within", { name: draft.looks[entry.in]?.name ?? entry.in });
  return stands(draft, entry) ? t(entry.at ? "placed" : "toDeploy") : "";
}

/**
 * @param {Draft} draft
 * @param {Drafting.Thing} thing
 * @param {View} view
 * @param {string} note
 */
function thingRow(draft, thing, view, note) {
  const content = [
    h("span", { class: "grow" }, titleOf(draft, thing, view)),
    h("small", { class: "muted" }, note),
  ];
  const choose = () => {
    draft.choose(thing.trail);
    document.querySelector(".chosen-thing")?.scrollIntoView({ block: "nearest" });
  };
  const naming = { "data-key": `${thing.trail}`, "aria-pressed": `${thing.trail}` === `${draft.chosen}` };
  return h("li", {}, button(content, choose, { class: "small ghost", ...naming }));
}
