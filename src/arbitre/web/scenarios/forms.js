// The scenario's forms: its outline and options, its sides, and what is on its table.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { COLOURS, sideColour } from "../game/names.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { field, namedChoices, select } from "../ui/fields.js";
import { Inputs } from "./inputs.js";
import { itemsIn, sideName, takesRoom, titleOf, viewOf } from "./items.js";

/** @typedef {import("./draft.js").ScenarioDraft} ScenarioDraft */

/** Beyond these, the table is too slow to draw. */
const MOST_INCHES = 240;
const MOST_HEXES = 80;

/** @param {ScenarioDraft} draft */
export function aboutPanel(draft) {
  const { data } = draft;
  const inputs = new Inputs(draft, data, "scenario");
  const view = viewOf(draft);
  const scenery = itemsIn(data).filter(({ kind }) => kind !== "piece");
  return [
    inputs.text("name", t("scenarios-name")),
    inputs.text("description", t("scenarios-description"), "textarea"),
    h(
      "div",
      { class: "fields" },
      inputs.number("rounds", t("scenarios-rounds"), t("scenarios-usual")),
      data.table && [
        inputs.number("points_to_win", t("scenarios-points-to-win"), t("scenarios-none")),
        sizeFields(draft, data.table.size),
      ],
    ),
    scenery.length > 0 && [
      h("h2", {}, t("scenarios-on-table")),
      h(
        "ul",
        { class: "item-list" },
        scenery.map((item) => itemRow(draft, item, view, "")),
      ),
    ],
  ];
}

/** @param {ScenarioDraft} draft */
export function optionsPanel(draft) {
  const inputs = new Inputs(draft, draft.data.options, "option");
  const fields = draft.form.options.map((gameField) =>
    h("div", { class: "game-field" }, inputs.gameField(gameField)),
  );
  return [
    h("p", { class: "muted" }, fields.length ? t("scenarios-options-help") : t("scenarios-no-options")),
    fields,
  ];
}

/** @param {ScenarioDraft} draft */
export function sidesPanel(draft) {
  const { sides } = draft.data;
  const id = COLOURS.find((colour) => sides.every((side) => side.id !== colour));
  const add = (/** @type {string} */ id) => {
    sides.push({ id, pieces: [] });
    draft.commit();
  };
  return [
    sides.map((side) => sideForm(draft, side)),
    id && sides.length < draft.form.most_sides && button(t("scenarios-add-side"), () => add(id)),
  ];
}

/**
 * Zones keep their share of a table that changes size, so that they still lie along its edges.
 * @param {ScenarioDraft} draft
 * @param {Point} size
 */
function sizeFields(draft, size) {
  const inputs = new Inputs(draft, size, "size");
  const hexes = Number(!!draft.form.grid);
  const labels = hexes
    ? [t("scenarios-columns"), t("scenarios-rows")]
    : [t("scenarios-width"), t("scenarios-depth")];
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
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Side} side
 */
function sideForm(draft, side) {
  const { data, ruleset, form } = draft;
  const inputs = new Inputs(draft, side, side.id);
  const view = viewOf(draft);
  const army = select(
    [
      ["", side.pieces.length ? t("scenarios-replace-army") : t("scenarios-choose-army")],
      ...namedChoices(ruleset.armies),
    ],
    "",
    (id) => id && useArmy(draft, side, id),
  );
  army.dataset.key = `${side.id}-army`;
  const rows = itemsIn(data).map(
    (item) =>
      item.kind === "piece" &&
      item.side === side &&
      itemRow(draft, item, view, placementNote(draft, item.entry)),
  );
  const removeSide = () => {
    data.sides = data.sides.filter((other) => other !== side);
    draft.chosen = null;
    draft.commit();
  };
  return h(
    "section",
    { class: "side-form stack", "data-colour": sideColour(view, side.id) },
    h("h2", {}, sideName(draft, { id: side.id, pieces: [] })),
    h(
      "div",
      { class: "fields" },
      inputs.text("name", t("scenarios-name")),
      field(t("scenarios-army"), army),
      form.side.map((gameField) => inputs.gameField(gameField)),
    ),
    h("ul", { class: "item-list" }, rows),
    data.sides.length > 2 && button(t("scenarios-remove-side"), removeSide, { class: "small" }),
  );
}

/**
 * The side keeps its name, its zone and the game's own words for it. The rest is the army's.
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Side} side
 * @param {string} army
 */
async function useArmy(draft, { id }, army) {
  const rivals = draft.data.sides.filter((side) => side.id !== id);
  const others = Object.fromEntries(rivals.map((side) => [side.id, side.pieces.map((entry) => entry.id)]));
  /** @type {Scenarios.Side} */
  const brought = await request("drafts/army", { body: { army, side: id, others } });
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
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Entry} entry
 */
function placementNote(draft, entry) {
  const { arrives = 1 } = entry;
  if (arrives !== 1)
    return arrives === "summoned" ? t("scenarios-summoned") : t("scenarios-reserve", { round: arrives });
  if (entry.in) return t("scenarios-within", { name: draft.looks[entry.in]?.name ?? entry.in });
  return takesRoom(draft, entry) ? (entry.at ? t("scenarios-placed") : t("scenarios-to-deploy")) : "";
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Item} item
 * @param {View} view
 * @param {string} note
 */
function itemRow(draft, item, view, note) {
  const content = [
    h("span", { class: "grow" }, titleOf(draft, item, view)),
    h("small", { class: "muted" }, note),
  ];
  const choose = () => {
    draft.choose(item.trail);
    document.querySelector(".chosen-item")?.scrollIntoView({ block: "nearest" });
  };
  const naming = { "data-key": `${item.trail}`, "aria-pressed": `${item.trail}` === `${draft.chosen}` };
  return h("li", {}, button(content, choose, { class: "small flat", ...naming }));
}
