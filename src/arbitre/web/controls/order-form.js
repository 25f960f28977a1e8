// Any verb, from its slots: the overrides, and orders that no button or drag gives.

import { fill, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { askToConfirm, openDialog } from "../ui/dialog.js";
import { field, select, toggle } from "../ui/fields.js";
import { oddsNote } from "./odds.js";

/**
 * @typedef {import("../game/intent.js").Intent} Intent
 * @typedef {{element: Child, read: () => Value | undefined}} Input
 */

/** @param {Intent} intent */
export function openOverrides(intent) {
  const { overrides } = intent.session.game;
  openOrderForm(intent, { title: t("game-override"), note: t("game-override-help"), verbs: overrides });
}

/**
 * @param {Intent} intent
 * @param {{title: string, note?: string, verbs: Record<string, Verb>, depth?: number}} choice
 */
export function openOrderForm(intent, { title, note, verbs, depth }) {
  const usable = Object.entries(verbs).filter(
    ([, { slots }]) => !slots.some(({ kind }) => kind === "command"),
  );
  const body = h("div");
  const choose = (/** @type {string} */ verb) =>
    fill(
      body,
      verbForm(intent, verbs[verb], (args) => giveKnowingOdds(intent, verbs[verb], { verb, args, depth })),
    );
  choose(usable[0][0]);
  const names = select(
    usable.map(([verb, { label }]) => [verb, capitalise(label)]),
    undefined,
    choose,
  );
  openDialog(title, note && h("p", { class: "muted" }, note), field(t("controls-what"), names), body);
}

/**
 * @param {Intent} intent
 * @param {Verb} verb
 * @param {Order} order
 */
async function giveKnowingOdds(intent, { attack }, order) {
  const { session, decision } = intent;
  const [meaning] = attack ? (await session.preview(order)).meanings : [];
  if (meaning?.odds) {
    const text = h("span", { class: "odds" }, oddsNote(meaning.odds, session.game.view));
    const sure = await askToConfirm({ title: meaning.label, text, yes: t("controls-confirm") });
    if (!sure || decision !== intent.decision) return;
  }
  await intent.give(order);
}

/**
 * @param {Intent} intent
 * @param {Verb} verb
 * @param {(args: Record<string, Value>) => unknown} send
 */
function verbForm(intent, { help, slots }, send) {
  const mapped = !!intent.session.game.view.table?.measured;
  const asked = slots.filter((slot) => mapped || !isPlace(slot));
  const inputs = asked.map((slot) => inputFor(slot, intent.inspected));
  const place = asked.find(isPlace);
  const pointing = h("button", { formnovalidate: true }, t("controls-point"));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    const values = asked.map((slot, index) => [slot.name, inputs[index].read()]);
    const args = Object.fromEntries(values.filter(([, value]) => value !== undefined));
    if (!place || event.submitter !== pointing) return send(args);
    intent.onpoint = (point) => send({ ...args, [place.name]: place.kind === "path" ? [point] : point });
    intent.changed();
  };
  return h(
    "form",
    { method: "dialog", class: "stack", onsubmit },
    h("p", {}, help),
    h(
      "div",
      { class: "fields" },
      inputs.map(({ element }) => element),
    ),
    h("div", { class: "row" }, h("button", { class: "primary" }, t("controls-confirm")), place && pointing),
  );
}

/** @param {Slot} slot */
function isPlace({ kind }) {
  return kind === "point" || kind === "path";
}

/**
 * @param {Slot} slot
 * @param {string | null} likely The piece in view.
 * @returns {Input}
 */
function inputFor(slot, likely) {
  const { kind, required, choices } = slot;
  const label = capitalise(slot.label);
  if (isPlace(slot)) return placeInput(slot);
  if (kind === "flag") return ticksInput([{ value: "", label }], (ticked) => ticked.length > 0 || undefined);
  if (choices.length && kind.endsWith("s")) return ticksInput(choices, (ticked) => ticked);
  if (choices.length) {
    const offered = required ? choices : [{ value: "", label: "—" }, ...choices];
    const menu = select(
      offered.map(({ value, label }) => [value, capitalise(label)]),
      (required && likely) || undefined,
    );
    return { element: field(label, menu), read: () => menu.value || undefined };
  }
  const numeric = ["integer", "number", "facing"].includes(kind);
  const input = h("input", {
    required,
    type: numeric ? "number" : "text",
    step: kind !== "integer" && "any",
  });
  const read = () => {
    const words = input.value.trim().split(/\s+/);
    if (numeric) return input.valueAsNumber;
    return { integers: words.map(Number), words }[kind] ?? input.value;
  };
  return { element: field(label, input), read: () => (input.value ? read() : undefined) };
}

/**
 * @param {Choice[]} choices
 * @param {(ticked: string[]) => Value | undefined} meaning
 * @returns {Input}
 */
function ticksInput(choices, meaning) {
  /** @type {Set<string>} */
  const ticked = new Set();
  const element = choices.map(({ value, label }) =>
    toggle(label, false, (on) => (on ? ticked.add(value) : ticked.delete(value))),
  );
  return { element, read: () => meaning([...ticked]) };
}

/**
 * @param {Slot} slot
 * @returns {Input}
 */
function placeInput({ kind, label, required }) {
  const [x, y] = [0, 1].map(() => h("input", { type: "number", step: "any", required }));
  const read = () => {
    /** @type {Point} */
    const point = [x.valueAsNumber, y.valueAsNumber];
    if (x.value && y.value) return kind === "path" ? [point] : point;
  };
  return { element: [field(`${capitalise(label)} (x)`, x), field(`${capitalise(label)} (y)`, y)], read };
}
