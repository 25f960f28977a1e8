// Keeping a side's survivors, with their wounds, for the next fight.

import { api, download } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { listed } from "../core/i18n.js";
import { nameOf } from "../game/terms.js";
import { enter } from "../home/start.js";
import { t } from "../text/master.js";
import { button } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";

/**
 * @typedef {import("../game/session.js").Session} Session
 * @typedef {Named & {toml: string, left_out: string[]}} Kept
 */

/** @param {Session} session */
export function party(session) {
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
    fill(outcome, await afterwards(session.game.view, kept));
  };
  return [
    h("p", { class: "muted" }, t("partyHelp")),
    h("div", { class: "fields" }, field(t("side"), side), field(t("name"), name)),
    h("div", { class: "row" }, button(t("keep"), keep, { class: "primary" })),
    outcome,
  ];
}

/**
 * @param {View} view
 * @param {Kept} kept
 */
async function afterwards(view, kept) {
  /** @type {Catalogue} */
  const { rulesets } = await api("catalogue");
  const scenarios = rulesets.find(({ id }) => id === view.ruleset)?.scenarios ?? [];
  const next = select(
    scenarios.map(({ id, name }) => [id, name]),
    scenarios[0].id,
  );
  const begin = async () => {
    const { id, sides } = scenarios[next.selectedIndex];
    await enter(
      await api("games", { body: { scenario: id, armies: { [sides[0].id]: kept.id }, master: true } }),
    );
  };
  const fallen = listed(kept.left_out.map((id) => nameOf(view, id)));
  return [
    h("p", {}, t("kept", { name: kept.name }), " ", fallen && t("leftOut", { names: fallen })),
    field(t("next"), next),
    h(
      "div",
      { class: "row" },
      button(t("begin"), begin, { class: "primary" }),
      button(t("download"), () => download(new Blob([kept.toml]), `${kept.name}.toml`)),
    ),
  ];
}
