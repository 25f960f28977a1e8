// What can be chosen on the table: terrain, objectives, zones and pieces.

import { language } from "../core/i18n.js";
import { nameOf } from "../game/terms.js";
import { t } from "../text/scenarios.js";

/** @typedef {import("./draft.js").Draft} Draft */

export const TERRAIN = /** @type {const} */ (["cover", "difficult", "blocking", "impassable"]);

/**
 * @param {Drafting.Data} data
 * @returns {Drafting.Thing[]}
 */
export function thingsIn({ terrain, objectives, sides }) {
  /** @type {Drafting.Thing[]} */
  const things = [];
  for (const [rank, side] of sides.entries()) {
    if (side.zone?.length) things.push({ kind: "zone", trail: ["sides", rank, "zone"], side });
    for (const [index, entry] of side.pieces.entries())
      things.push({ kind: "piece", trail: ["sides", rank, "pieces", index], side, entry });
  }
  for (const [index, area] of terrain.entries())
    things.push({ kind: "terrain", trail: ["terrain", index], area });
  for (const [index, goal] of objectives.entries())
    things.push({ kind: "objective", trail: ["objectives", index], goal });
  return things;
}

/**
 * The thing that the referee objects to, if it is one.
 * @param {Draft} draft
 */
export function culprit({ data, objection }) {
  return thingsIn(data).find(({ trail }) => trail.every((step, depth) => step === objection?.trail[depth]));
}

/**
 * The points that say where a thing is. To change them is to move it.
 * @param {Drafting.Thing} thing
 * @returns {Point[]}
 */
export function pointsOf(thing) {
  if (thing.kind === "terrain") return thing.area.polygon ?? thing.area.hexes ?? [];
  if (thing.kind === "zone") return thing.side.zone ?? [];
  const { at } = thing.kind === "piece" ? thing.entry : thing.goal;
  return at ? [at] : [];
}

/**
 * @param {Drafting.Thing} thing
 * @returns {Point[]} None unless it is a polygon.
 */
export function cornersOf(thing) {
  return thing.kind === "zone" || (thing.kind === "terrain" && thing.area.polygon) ? pointsOf(thing) : [];
}

/**
 * Take a thing off the table. A piece stays with its side, to be deployed.
 * @param {Draft} draft
 * @param {Drafting.Thing} thing
 */
export function takeOff(draft, thing) {
  const index = Number(thing.trail[1]);
  if (thing.kind === "terrain") draft.data.terrain.splice(index, 1);
  else if (thing.kind === "objective") draft.data.objectives.splice(index, 1);
  else if (thing.kind === "zone") thing.side.zone = undefined;
  else thing.entry.at = thing.entry.facing = undefined;
  draft.chosen = null;
  draft.commit();
}

/**
 * Whether a piece takes a place of its own on the table.
 * @param {Draft} draft
 * @param {Drafting.Entry} entry
 */
export function stands({ looks }, entry) {
  return !entry.in && entry.arrives !== "summoned" && (looks[entry.id]?.shape.kind ?? "none") !== "none";
}

/**
 * The draft as a view of a game, which the board's own modules can draw.
 * @param {Draft} draft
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
      terrain: terrain.map((area) => ({ polygon: [], hexes: [], ...area, name: said(area.name) })),
      objectives: objectives.map(({ at, name }) => ({ at, name: said(name) })),
    },
  });
}

/**
 * @param {Draft} draft
 * @param {Drafting.Thing} thing
 */
export function titleOf(draft, thing, view = viewOf(draft)) {
  if (thing.kind === "terrain") return said(thing.area.name) || terrainName(thing.area.kind);
  if (thing.kind === "zone") return t("zoneOf", { side: sideName(draft, thing.side) });
  if (thing.kind === "objective")
    return said(thing.goal.name) || `${t("objective")} ${Number(thing.trail[1]) + 1}`;
  return thing.entry.id in view.pieces ? nameOf(view, thing.entry.id) : thing.entry.id;
}

/** @param {string} kind */
export function terrainName(kind) {
  return t(/** @type {(typeof TERRAIN)[number]} */ (kind));
}

/**
 * @param {Draft} draft
 * @param {Drafting.Force} side
 */
export function sideName({ terms }, { id, name }) {
  return said(name) || terms.title(id);
}

/** @param {Drafting.Text | undefined} text */
export function said(text = "") {
  return typeof text === "string" ? text : (text[language()] ?? Object.values(text)[0] ?? "");
}
