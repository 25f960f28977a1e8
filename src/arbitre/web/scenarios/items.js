// What can be chosen on the table: terrain, objectives, zones and pieces.

import { inLanguage, t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";

/** @typedef {import("./draft.js").ScenarioDraft} ScenarioDraft */

/** @returns {Record<string, string>} The name of each kind of terrain. */
export function terrainNames() {
  return {
    cover: t("scenarios-cover"),
    difficult: t("scenarios-difficult"),
    blocking: t("scenarios-blocking"),
    impassable: t("scenarios-impassable"),
  };
}

/**
 * @param {Scenarios.Data} data
 * @returns {Scenarios.Item[]}
 */
export function itemsIn({ terrain, objectives, sides }) {
  /** @type {Scenarios.Item[]} */
  const items = [];
  for (const [rank, side] of sides.entries()) {
    if (side.zone?.length) items.push({ kind: "zone", trail: ["sides", rank, "zone"], side });
    for (const [index, entry] of side.pieces.entries())
      items.push({ kind: "piece", trail: ["sides", rank, "pieces", index], side, entry });
  }
  for (const [index, area] of terrain.entries())
    items.push({ kind: "terrain", trail: ["terrain", index], area });
  for (const [index, objective] of objectives.entries())
    items.push({ kind: "objective", trail: ["objectives", index], objective });
  return items;
}

/**
 * The item that the referee objects to, if it is one.
 * @param {ScenarioDraft} draft
 */
export function faultyItem({ data, objection }) {
  return itemsIn(data).find(({ trail }) => trail.every((step, depth) => step === objection?.trail[depth]));
}

/**
 * The points that say where an item is. To change them is to move it.
 * @param {Scenarios.Item} item
 * @returns {Point[]}
 */
export function pointsOf(item) {
  if (item.kind === "terrain") return item.area.polygon ?? item.area.hexes ?? [];
  if (item.kind === "zone") return item.side.zone ?? [];
  const { at } = item.kind === "piece" ? item.entry : item.objective;
  return at ? [at] : [];
}

/**
 * @param {Scenarios.Item} item
 * @returns {Point[]} None unless it is a polygon.
 */
export function cornersOf(item) {
  return item.kind === "zone" || (item.kind === "terrain" && item.area.polygon) ? pointsOf(item) : [];
}

/**
 * Take an item off the table. A piece stays with its side, to be deployed.
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Item} item
 */
export function takeOff(draft, item) {
  const index = Number(item.trail[1]);
  if (item.kind === "terrain") draft.data.terrain.splice(index, 1);
  else if (item.kind === "objective") draft.data.objectives.splice(index, 1);
  else if (item.kind === "zone") item.side.zone = undefined;
  else item.entry.at = item.entry.facing = undefined;
  draft.chosen = null;
  draft.commit();
}

/**
 * Whether a piece takes a place of its own on the table.
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Entry} entry
 */
export function takesRoom({ looks }, entry) {
  return !entry.in && entry.arrives !== "summoned" && (looks[entry.id]?.shape.kind ?? "none") !== "none";
}

/**
 * The draft as a view of a game, which the board's own modules can draw.
 * @param {ScenarioDraft} draft
 */
export function viewOf(draft) {
  const { table, terrain, objectives, sides } = draft.data;
  const pieces = sides
    .flatMap((side) => side.pieces)
    .filter(({ id }) => id in draft.looks)
    .map(({ id, at = null, facing = 0, in: inside = null }) => [
      id,
      { ...draft.looks[id], at, facing, inside, present: true },
    ]);
  return /** @type {View} */ ({
    sides: Object.fromEntries(sides.map((side) => [side.id, { name: sideName(draft, side) }])),
    pieces: Object.fromEntries(pieces),
    table: table && {
      grid: draft.form.grid,
      size: [...table.size],
      terrain: terrain.map((area) => ({ polygon: [], hexes: [], ...area, name: inLanguage(area.name) })),
      objectives: objectives.map(({ at, name }) => ({ at, name: inLanguage(name) })),
    },
  });
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Item} item
 */
export function titleOf(draft, item, view = viewOf(draft)) {
  if (item.kind === "terrain") return inLanguage(item.area.name) || terrainNames()[item.area.kind];
  if (item.kind === "zone") return t("scenarios-zone-of", { side: sideName(draft, item.side) });
  if (item.kind === "objective")
    return inLanguage(item.objective.name) || `${t("scenarios-objective")} ${Number(item.trail[1]) + 1}`;
  return item.entry.id in view.pieces ? pieceName(view, item.entry.id) : item.entry.id;
}

/**
 * @param {ScenarioDraft} draft
 * @param {Scenarios.Side} side
 */
export function sideName({ glossary }, { id, name }) {
  return inLanguage(name) || glossary.title(id);
}
