// The form of whatever is chosen.

import { hasFront } from "../board/shapes.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "../ui/buttons.js";
import { Inputs } from "./inputs.js";
import { itemsIn, sideName, takeOff, takesRoom, terrainNames, titleOf, viewOf } from "./items.js";

/** @typedef {import("./draft.js").ScenarioDraft} ScenarioDraft */

/** @param {ScenarioDraft} draft */
export function itemForm(draft) {
  const { item } = draft;
  if (!item) return null;
  const title = titleOf(draft, item);
  const [fields, actions] = formOf(draft, item);
  return h(
    "section",
    { class: "chosen-item stack", "aria-label": title },
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, title),
      iconButton("close", t("scenarios-done"), () => draft.choose(null), { class: "icon-button flat" }),
    ),
    h("div", { class: "fields" }, fields),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Item} item
 * @returns {[Child, Child]}
 */
function formOf(draft, item) {
  const remove = small(item.kind === "piece" ? t("scenarios-unplace") : t("scenarios-remove"), () =>
    takeOff(draft, item),
  );
  if (item.kind === "zone") return [h("p", { class: "muted" }, t("scenarios-zone-help")), remove];
  if (item.kind === "objective") return [objectiveFields(draft, item.objective), remove];
  if (item.kind === "piece")
    return [
      pieceFields(draft, item.side, item.entry),
      [
        item.entry.at && remove,
        small(t("scenarios-dismiss"), () => removePiece(draft, item.side, item.entry)),
      ],
    ];
  const { area, trail } = item;
  const inputs = new Inputs(draft, area, "terrain");
  const kinds = Object.entries(terrainNames());
  const paint = () => draft.choose(trail, { draws: "terrain", kind: area.kind });
  return [
    [
      inputs.text("name", t("scenarios-name")),
      inputs.choice("kind", t("scenarios-kind"), kinds),
      draft.form.defensible_terrain && shelterFields(inputs),
    ],
    [area.hexes && !draft.tool && small(t("scenarios-paint"), paint), remove],
  ];
}

/** @param {Inputs} inputs */
function shelterFields(inputs) {
  return [
    inputs.choice("ground", t("scenarios-ground"), [
      [undefined, t("scenarios-ground-none")],
      ["woodland", t("scenarios-ground-woodland")],
      ["mountain", t("scenarios-ground-mountain")],
      ["building", t("scenarios-ground-building")],
      ["wall", t("scenarios-ground-wall")],
    ]),
    inputs.number("defence", t("scenarios-defence"), "0"),
    inputs.number("capacity", t("scenarios-capacity"), "9"),
  ];
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Objective} objective
 */
function objectiveFields(draft, objective) {
  const inputs = new Inputs(draft, objective, "objective");
  /** @type {[string, string][]} */
  const sides = draft.data.sides.map((side) => [side.id, sideName(draft, side)]);
  return [
    inputs.text("name", t("scenarios-name")),
    inputs.number("points", t("scenarios-worth"), t("scenarios-usual")),
    inputs.choice("side", t("scenarios-scored-by"), [[undefined, t("scenarios-anyone")], ...sides]),
    placeFields(draft, objective.at),
  ];
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Side} side
 * @param {Scenarios.Entry} entry
 */
function pieceFields(draft, side, entry) {
  const inputs = new Inputs(draft, entry, "piece");
  const view = viewOf(draft);
  const look = draft.looks[entry.id];
  const riders = side.pieces.filter((other) => other.in === entry.id);
  /** @type {[string, string][]} */
  const carriers = itemsIn(draft.data).flatMap((item) =>
    item.kind === "piece" && item.side === side && item.entry !== entry && takesRoom(draft, item.entry)
      ? [[item.entry.id, titleOf(draft, item, view)]]
      : [],
  );
  const unplace = () => {
    if (!takesRoom(draft, entry)) entry.at = entry.facing = undefined;
  };
  const bringRiders = () => {
    for (const rider of riders) rider.arrives = entry.arrives;
    unplace();
  };
  const turning = { min: -360, max: 360, step: /** @type {const} */ ("any") };
  // Only trays have room to draw another piece on.
  const mayRide = entry.in || (look?.shape.kind !== "disc" && !draft.form.grid && !riders.length);
  return [
    inputs.choice("arrives", t("scenarios-arrives"), arrivals(draft, entry), bringRiders),
    draft.data.table &&
      mayRide &&
      inputs.choice("in", t("scenarios-inside"), [[undefined, t("scenarios-alone")], ...carriers], unplace),
    entry.at && placeFields(draft, entry.at),
    entry.at && look && hasFront(look) && inputs.measure("facing", t("scenarios-facing"), turning),
  ];
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Entry} entry
 * @returns {[unknown, string][]}
 */
function arrivals({ data }, { arrives }) {
  const last = Math.min(100, Math.max(Number(data.rounds) || 1, Number(arrives) || 1));
  /** @type {[number, string][]} */
  const later = Array.from({ length: last - 1 }, (_, index) => [
    index + 2,
    t("scenarios-reserve", { round: index + 2 }),
  ]);
  return [
    [arrives === 1 ? 1 : undefined, t("scenarios-at-once")],
    ...later,
    ["summoned", t("scenarios-summoned")],
  ];
}

/**
 * @param {ScenarioDraft} draft
 * @param {Point} at
 */
function placeFields(draft, at) {
  const inputs = new Inputs(draft, at, "at");
  const labels = draft.form.grid
    ? [t("scenarios-column"), t("scenarios-row")]
    : [t("scenarios-x"), t("scenarios-y")];
  return labels.map((label, axis) =>
    inputs.measure(`${axis}`, label, { min: 0, max: 1000, step: draft.form.grid ? 1 : "any" }),
  );
}

/**
 * Those inside it leave with it.
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Side} side
 * @param {Scenarios.Entry} entry
 */
function removePiece(draft, side, entry) {
  side.pieces = side.pieces.filter((other) => other !== entry && other.in !== entry.id);
  draft.chosen = null;
  draft.commit();
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function small(label, onclick) {
  return button(label, onclick, { class: "small" });
}
