// The form of whatever is chosen.

import { hasFront } from "../board/shapes.js";
import { h } from "../core/dom.js";
import { t } from "../text/scenarios.js";
import { button, iconButton } from "../ui/buttons.js";
import { Inputs } from "./inputs.js";
import { sideName, stands, TERRAIN, takeOff, thingsIn, titleOf, viewOf } from "./things.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft */
export function inspector(draft) {
  const { thing } = draft;
  if (!thing) return null;
  const title = titleOf(draft, thing);
  const [fields, actions] = formOf(draft, thing);
  return h(
    "section",
    { class: "chosen-thing stack", "aria-label": title },
    h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, title),
      iconButton("close", t("done"), () => draft.choose(null), { class: "icon-button ghost" }),
    ),
    h("div", { class: "fields" }, fields),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {Draft} draft
 * @param {Drafting.Thing} thing
 * @returns {[Child, Child]}
 */
function formOf(draft, thing) {
  const remove = small(t(thing.kind === "piece" ? "unplace" : "remove"), () => takeOff(draft, thing));
  if (thing.kind === "zone") return [h("p", { class: "muted" }, t("zoneHelp")), remove];
  if (thing.kind === "objective") return [objectiveFields(draft, thing.goal), remove];
  if (thing.kind === "piece")
    return [
      pieceFields(draft, thing.side, thing.entry),
      [thing.entry.at && remove, small(t("dismiss"), () => dismiss(draft, thing.side, thing.entry))],
    ];
  const { area, trail } = thing;
  const inputs = new Inputs(draft, area, "terrain");
  /** @type {[string, string][]} */
  const kinds = TERRAIN.map((kind) => [kind, t(kind)]);
  const paint = () => draft.choose(trail, { draws: "terrain", kind: area.kind });
  return [
    [inputs.text("name", t("name")), inputs.choice("kind", t("kind"), kinds)],
    [area.hexes && !draft.tool && small(t("paint"), paint), remove],
  ];
}

/**
 * @param {Draft} draft
 * @param {Drafting.Goal} goal
 */
function objectiveFields(draft, goal) {
  const inputs = new Inputs(draft, goal, "objective");
  /** @type {[string, string][]} */
  const sides = draft.data.sides.map((side) => [side.id, sideName(draft, side)]);
  return [
    inputs.text("name", t("name")),
    inputs.number("points", t("worth"), t("usual")),
    inputs.choice("side", t("scoredBy"), [[undefined, t("anyone")], ...sides]),
    placeFields(draft, goal.at),
  ];
}

/**
 * @param {Draft} draft
 * @param {Drafting.Force} side
 * @param {Drafting.Entry} entry
 */
function pieceFields(draft, side, entry) {
  const inputs = new Inputs(draft, entry, "piece");
  const view = viewOf(draft);
  const look = draft.looks[entry.id];
  const riders = side.pieces.filter((other) => other.in === entry.id);
  /** @type {[string, string][]} */
  const hosts = thingsIn(draft.data).flatMap((thing) =>
    thing.kind === "piece" && thing.side === side && thing.entry !== entry && stands(draft, thing.entry)
      ? [[thing.entry.id, titleOf(draft, thing, view)]]
      : [],
  );
  const unplace = () => {
    if (!stands(draft, entry)) entry.at = entry.facing = undefined;
  };
  const bringRiders = () => {
    for (const rider of riders) rider.arrives = entry.arrives;
    unplace();
  };
  const turning = { min: -360, max: 360, step: /** @type {const} */ ("any") };
  // Only trays have room to draw another piece on.
  const mayRide = entry.in || (look?.shape.kind !== "disc" && !draft.form.grid && !riders.length);
  return [
    inputs.choice("arrives", t("arrives"), arrivals(draft, entry), bringRiders),
    draft.data.table &&
      mayRide &&
      inputs.choice("in", t("inside"), [[undefined, t("alone")], ...hosts], unplace),
    entry.at && placeFields(draft, entry.at),
    entry.at && look && hasFront(look) && inputs.measure("facing", t("facing"), turning),
  ];
}

/**
 * @param {Draft} draft
 * @param {Drafting.Entry} entry
 * @returns {[unknown, string][]}
 */
function arrivals({ data }, { arrives }) {
  const last = Math.min(100, Math.max(Number(data.rounds) || 1, Number(arrives) || 1));
  /** @type {[number, string][]} */
  const later = Array.from({ length: last - 1 }, (_, index) => [
    index + 2,
    t("reserve", { round: index + 2 }),
  ]);
  return [[arrives === 1 ? 1 : undefined, t("atOnce")], ...later, ["summoned", t("summoned")]];
}

/**
 * @param {Draft} draft
 * @param {Point} at
 */
function placeFields(draft, at) {
  const inputs = new Inputs(draft, at, "at");
  const labels = draft.form.grid ? [t("column"), t("row")] : [t("x"), t("y")];
  return labels.map((label, axis) =>
    inputs.measure(`${axis}`, label, { min: 0, max: 1000, step: draft.form.grid ? 1 : "any" }),
  );
}

/**
 * Those inside it leave with it.
 * @param {Draft} draft
 * @param {Drafting.Force} side
 * @param {Drafting.Entry} entry
 */
function dismiss(draft, side, entry) {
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
