// Copies units from the other armies of the game, and brings back those that were removed.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { folded } from "../core/search.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { addCopy, armyName, displayName, draftOf, drafts, everyUnit, pieceCount } from "./draft.js";
import { costText, pricesOf } from "./prices.js";
import { profileSummary } from "./profile.js";

/** @typedef {{unit: Unit, price: number}} PricedUnit */

/** @param {import("./editor.js").ArmyEditor} editor */
export async function openPicker(editor) {
  const sources = sourcesFor(editor);
  const list = h("ul", { class: "units" });
  const total = h("p", { class: "grow", role: "status" }, editor.pickerTotal);
  const search = h("input", { type: "search" });
  /** @type {PricedUnit[]} */
  let offered = [];
  const draw = () => {
    const wanted = folded(search.value.trim());
    const found = offered.filter(({ unit }) => folded(displayName(unit.profile)).includes(wanted));
    fill(
      list,
      found.map((choice, rank) => offer(editor, choice, rank, draw)),
    );
  };
  search.addEventListener("input", draw);
  const choose = async (/** @type {string} */ rank) => {
    offered = await priced(editor.draft.ruleset, await sources[Number(rank)].units());
    draw();
  };
  if (sources.length) await choose("0");
  const from = select(
    sources.map(({ name }, rank) => [`${rank}`, name]),
    "0",
    choose,
  );
  const dialog = openDialog(
    t("armies-pick"),
    h("div", { class: "fields" }, field(t("armies-from"), from), field(t("armies-search"), search)),
    list,
  );
  dialog.append(
    h(
      "div",
      { class: "dialog-foot row" },
      total,
      button(t("armies-done"), () => dialog.close(), { class: "primary" }),
    ),
  );
}

/**
 * @param {import("./editor.js").ArmyEditor} editor
 * @returns {{name: string, units: () => Promise<Unit[]>}[]}
 */
function sourcesFor({ id: own, draft, game }) {
  const others = Object.entries(drafts()).filter(([id, { ruleset }]) => id !== own && ruleset === game.id);
  const unused = [...(draft.removed ?? []), ...distinctUnits({ ...draft, units: [] })];
  return [
    ...(unused.length ? [{ name: t("armies-unused"), units: async () => unused }] : []),
    ...game.armies.map(({ id, name }) => ({
      name,
      units: async () => distinctUnits(draftOf(await request(`armies/${id}`))),
    })),
    ...others.map(([, other]) => ({
      name: `${armyName(other.head)} (${t("armies-draft").toLowerCase()})`,
      units: async () => distinctUnits(other),
    })),
  ];
}

/**
 * @param {string} ruleset
 * @param {Unit[]} units
 * @returns {Promise<PricedUnit[]>}
 */
async function priced(ruleset, units) {
  const prices = await pricesOf(ruleset, units);
  return units.map((unit, rank) => ({ unit, price: prices.units[rank].each }));
}

/**
 * One of each of an army's profiles.
 * @param {ArmyDraft} army
 * @returns {Unit[]}
 */
function distinctUnits({ units, spare }) {
  const others = Object.entries(spare).map(([key, profile]) => ({ key, profile, entry: {} }));
  const distinct = new Map(
    [...everyUnit(units), ...others].map((unit) => [JSON.stringify(unit.profile), unit]),
  );
  return [...distinct.values()].map(({ key, profile, entry }) => ({
    key,
    profile,
    entry,
    count: 1,
    guests: [],
  }));
}

/**
 * @param {import("./editor.js").ArmyEditor} editor
 * @param {PricedUnit} choice
 * @param {number} rank
 * @param {() => void} redraw
 */
function offer(editor, { unit, price }, rank, redraw) {
  const name = displayName(unit.profile);
  const namesakes = everyUnit(editor.draft.units).filter(({ profile }) => displayName(profile) === name);
  const taken = pieceCount(namesakes);
  const title = h(
    "span",
    { class: "row top" },
    h("strong", { class: "grow" }, name),
    taken > 0 && h("span", { class: "chip strong" }, `× ${taken}`),
    h("span", { class: "cost" }, costText(price)),
    icon("plus"),
  );
  const take = () => {
    addCopy(editor.draft, unit);
    editor.changed();
    redraw();
  };
  const facts = h("small", {}, profileSummary(unit.profile, editor.formSource).join(" · "));
  return h("li", {}, button([title, facts], take, { class: "flat unit", "data-key": `offer ${rank}` }));
}
