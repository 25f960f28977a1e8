// Keeping a side's survivors, with their wounds, for the next fight.

import { readRuleset } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { formatList, t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";
import { enterGame } from "../home/start.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { field, namedChoices, select } from "../ui/fields.js";
import { download } from "../ui/files.js";

/**
 * @typedef {import("../game/session.js").Session} Session
 * @typedef {Named & {toml: string, left_out: string[]}} Kept
 */

/** @param {Session} session */
export function partyTool(session) {
  const sides = Object.entries(session.game.view.sides);
  const side = select(
    sides.map(([id, { name }]) => [id, name]),
    sides[0][0],
  );
  const name = h("input", { value: sides[0][1].name });
  const outcome = h("div", { class: "stack", role: "status" });
  const keep = async () => {
    /** @type {Kept} */
    const kept = await session.ask("/party", { body: { side: side.value, name: name.value } });
    fill(outcome, await nextFightForm(session.game.view, kept));
  };
  return [
    h("p", { class: "muted" }, t("master-party-help")),
    h("div", { class: "fields" }, field(t("master-side"), side), field(t("master-name"), name)),
    h("div", { class: "row" }, button(t("master-keep"), keep, { class: "primary" })),
    outcome,
  ];
}

/**
 * @param {View} view
 * @param {Kept} kept
 */
async function nextFightForm(view, kept) {
  const scenarios = (await readRuleset(view.ruleset))?.scenarios ?? [];
  const next = select(namedChoices(scenarios), scenarios[0].id);
  const begin = async () => {
    const { id, sides } = scenarios[next.selectedIndex];
    await enterGame(
      await request("games", { body: { scenario: id, armies: { [sides[0].id]: kept.id }, master: true } }),
    );
  };
  const fallen = formatList(kept.left_out.map((id) => pieceName(view, id)));
  return [
    h("p", {}, t("master-kept", { name: kept.name }), " ", fallen && t("master-left-out", { names: fallen })),
    field(t("master-next"), next),
    h(
      "div",
      { class: "row" },
      button(t("master-begin"), begin, { class: "primary" }),
      button(t("master-download"), () => download(new Blob([kept.toml]), `${kept.name}.toml`)),
    ),
  ];
}
