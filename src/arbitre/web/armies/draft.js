// An army being written. The browser keeps it until it is saved or discarded.

import { keep, recall } from "../core/storage.js";
import { t } from "../text/armies.js";
import { freshId, inLanguage } from "./inputs.js";

/** @returns {Record<string, ArmyDraft>} By the last part of the editor's address. */
export function drafts() {
  return recall("army-drafts", {});
}

/**
 * @param {string} id
 * @param {ArmyDraft | null} draft Null discards it.
 */
export function keepDraft(id, draft) {
  const { [id]: _, ...others } = drafts();
  keep("army-drafts", draft ? { [id]: draft, ...others } : others);
}

/**
 * @param {ArmyFile} army
 * @returns {string} The address at which to edit it.
 */
export function newDraft(army) {
  const id = `draft-${randomWord(4)}`;
  keepDraft(id, draftOf(army));
  return `/armies/${id}`;
}

/** What tells the server that an army is this browser's. */
export function ownerToken() {
  const token = recall("owner", randomWord(16));
  keep("owner", token);
  return token;
}

/** @param {number} bytes */
function randomWord(bytes) {
  return [...crypto.getRandomValues(new Uint8Array(bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/**
 * @param {ArmyFile} army
 * @returns {ArmyDraft}
 */
export function draftOf({ ruleset, profiles = {}, pieces = [], ...head }) {
  /** @type {Unit[]} */
  const all = pieces.map(({ profile, in: _, count = 1, ...entry }) => {
    const key = typeof profile === "string" ? profile : undefined;
    return { key, profile: structuredClone(key ? profiles[key] : profile), count, entry, guests: [] };
  });
  /** @type {Unit[]} */
  const units = [];
  for (const [index, unit] of all.entries()) {
    const host = pieces[index].in && all.find(({ entry }) => entry.id === pieces[index].in);
    (host ? host.guests : units).push(unit);
  }
  const spare = Object.entries(profiles).filter(([key]) => !all.some((unit) => unit.key === key));
  return { ruleset, head, units, spare: Object.fromEntries(spare) };
}

/**
 * @param {ArmyDraft} draft
 * @returns {ArmyFile}
 */
export function fileOf({ ruleset, head, units, spare }) {
  /** @type {Map<string, Fields>} */
  const profiles = new Map();
  const keyOf = (/** @type {{key?: string, profile: Fields}} */ { key, profile }) => {
    const twin = [...profiles].find(([, other]) => JSON.stringify(other) === JSON.stringify(profile));
    const free =
      key && !profiles.has(key) ? key : (twin?.[0] ?? freshId(nameOf(profile), [...profiles.keys()]));
    profiles.set(free, profile);
    return free;
  };
  const pieceOf = (/** @type {Unit} */ unit) => ({
    ...unit.entry,
    profile: keyOf(unit),
    ...(unit.count > 1 && { count: unit.count }),
  });
  const ids = everyUnit(units).map(({ entry }) => entry.id);
  const pieces = units.flatMap((unit) => {
    if (!unit.guests.length) return [pieceOf(unit)];
    const id = unit.entry.id ?? freshId(nameOf(unit.profile), ids);
    ids.push(id);
    return [{ id, ...pieceOf(unit) }, ...unit.guests.map((guest) => ({ ...pieceOf(guest), in: id }))];
  });
  // A file with profiles and no pieces would mean one of each.
  for (const [key, profile] of pieces.length ? Object.entries(spare) : [])
    if (!profiles.has(key)) keyOf({ key, profile });
  return { ruleset, ...head, pieces, profiles: Object.fromEntries(profiles) };
}

/** @param {Unit[]} units */
export function everyUnit(units) {
  return units.flatMap((unit) => [unit, ...unit.guests]);
}

/** @param {Fields} record */
export function nameOf(record) {
  return inLanguage(record.name) || t("unnamed");
}

/**
 * Its own, and those of what it lists, such as attachments.
 * @param {Fields} profile
 */
export function pointsOf(profile) {
  return sum(
    [profile, ...Object.values(profile).filter(Array.isArray).flat()].map((part) => Number(part.points) || 0),
  );
}

/** @param {Unit[]} units */
export function totals(units) {
  const all = everyUnit(units);
  return {
    pieces: sum(all.map(({ count }) => count)),
    points: sum(all.map(({ count, profile }) => count * pointsOf(profile))),
  };
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 */
export function hostOf({ units }, unit) {
  return units.find(({ guests }) => guests.includes(unit));
}

/**
 * Those inside it stay in the army.
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 */
export function dismiss(draft, unit) {
  const list = hostOf(draft, unit)?.guests ?? draft.units;
  list.splice(list.indexOf(unit), 1, ...unit.guests);
}

/**
 * Put a unit inside another, or on its own. Of several hosts alike, one is set apart for it.
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 * @param {Unit | undefined} host
 */
export function lodge(draft, unit, host) {
  dismiss(draft, unit);
  if (host && host.count > 1) {
    draft.units.splice(draft.units.indexOf(host) + 1, 0, { ...copyOf(host), count: host.count - 1 });
    host.count = 1;
  }
  (host?.guests ?? draft.units).push(unit);
}

/**
 * @param {Unit} unit
 * @returns {Unit}
 */
export function copyOf({ key, profile, entry: { id, at, ...entry }, guests }) {
  return {
    key,
    profile: structuredClone(profile),
    count: 1,
    entry: structuredClone(entry),
    guests: guests.map(copyOf),
  };
}

/**
 * One more of a unit: counted with its like, if there is one.
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 */
export function recruit({ units }, unit) {
  const look = (/** @type {Unit} */ { profile, entry, guests }) => JSON.stringify([profile, entry, guests]);
  const recruited = copyOf(unit);
  const like = !unit.guests.length && units.find((other) => look(other) === look(recruited));
  if (like) like.count += 1;
  else units.push(recruited);
}
