// Picks units from the catalogue last imported, or from any army of the game.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { keep, recall } from "../core/storage.js";
import { t } from "../text/armies.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { draftOf, everyUnit, nameOf, pointsOf, recruit, totals } from "./draft.js";
import { counted, digest } from "./frame.js";
import { freshId } from "./inputs.js";

/** @param {ArmyFile} catalogue It serves for every army of its game. */
export function keepCatalogue(catalogue) {
  keep(`catalogue.${catalogue.ruleset}`, catalogue);
}

/** @param {import("./editor.js").Editor} editor */
export async function openPicker(editor) {
  const sources = sourcesFor(editor);
  const list = h("ul", { class: "units" });
  const total = h("p", { class: "grow", role: "status" });
  const hint = h("p", { class: "muted" });
  const search = h("input", { type: "search", oninput: () => draw() });
  /** @type {Unit[]} */
  let offered = [];
  const draw = () => {
    const wanted = search.value.trim() && freshId(search.value, []);
    const found = offered.filter(({ profile }) => freshId(nameOf(profile), []).includes(wanted));
    fill(
      list,
      found.map((unit, rank) => offer(editor, unit, rank, draw)),
    );
    fill(total, h("strong", {}, counted(totals(editor.draft.units).points, "point")));
  };
  const choose = async (/** @type {string} */ rank) => {
    const { units, note } = sources[Number(rank)];
    offered = await units();
    fill(hint, note);
    draw();
  };
  if (sources.length) await choose("0");
  const from = select(
    sources.map(({ name }, rank) => [`${rank}`, name]),
    "0",
    choose,
  );
  const dialog = openDialog(
    t("pick"),
    h("div", { class: "fields" }, field(t("from"), from), field(t("search"), search)),
    hint,
    list,
  );
  dialog.append(
    h(
      "div",
      { class: "dialog-foot row" },
      total,
      button(t("done"), () => dialog.close(), { class: "primary" }),
    ),
  );
}

/**
 * @param {import("./editor.js").Editor} editor
 * @returns {{name: string, note?: string, units: () => Promise<Unit[]>}[]}
 */
function sourcesFor({ draft, game }) {
  const catalogue = recall(`catalogue.${game.id}`, /** @type {ArmyFile | null} */ (null));
  const unused = [...(draft.removed ?? []), ...menuOf({ ...draft, units: [] })];
  return [
    ...(catalogue
      ? [{ name: nameOf(catalogue), note: t("smallest"), units: async () => menuOf(draftOf(catalogue)) }]
      : []),
    ...(unused.length ? [{ name: t("unused"), units: async () => unused }] : []),
    ...game.armies.map(({ id, name }) => ({
      name,
      units: async () => menuOf(draftOf(await api(`armies/${id}`))),
    })),
  ];
}

/**
 * One of each of an army's profiles.
 * @param {ArmyDraft} army
 * @returns {Unit[]}
 */
function menuOf({ units, spare }) {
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
 * @param {import("./editor.js").Editor} editor
 * @param {Unit} unit
 * @param {number} rank
 * @param {() => void} redraw
 */
function offer(editor, unit, rank, redraw) {
  const name = nameOf(unit.profile);
  const namesakes = everyUnit(editor.draft.units).filter(({ profile }) => nameOf(profile) === name);
  const taken = namesakes.reduce((total, { count }) => total + count, 0);
  const title = h(
    "span",
    { class: "row top" },
    h("strong", { class: "grow" }, name),
    taken > 0 && h("span", { class: "chip strong" }, `× ${taken}`),
    h("span", { class: "cost" }, t("short", { count: pointsOf(unit.profile) })),
    icon("plus"),
  );
  const take = () => {
    recruit(editor.draft, unit);
    editor.changed();
    redraw();
  };
  const facts = h("small", {}, digest(unit.profile, editor.grammar).join(" · "));
  return h("li", {}, button([title, facts], take, { class: "ghost unit", "data-key": `offer ${rank}` }));
}
