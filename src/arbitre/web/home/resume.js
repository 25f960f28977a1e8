// A save holds no seats, so the player says who plays on.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { device, request } from "../host.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { chosenBot, levelPicker } from "./levels.js";
import { enterGame, modeButton } from "./start.js";

/**
 * @param {Created} created The game that the save became, with no bot in it.
 * @param {File} file
 */
export async function openResume(created, file) {
  /** @type {Game} */
  const { view, result, master } = await request(`games/${created.id}`);
  if (result || master || view.table?.measured === false) return enterGame(created);
  const side = select(
    Object.entries(view.sides).map(([id, { name }]) => [id, name]),
    undefined,
  );
  const againstBots = async () => {
    const bot = Object.keys(view.sides).flatMap((id) => (id === side.value ? [] : `${id}:${chosenBot()}`));
    await enterGame(await request("files", { body: file, query: { name: file.name, bot } }));
    await request(`games/${created.id}`, { method: "DELETE", token: created.table });
    await device?.dropSeat(created.table);
  };
  const modes = [
    modeButton("bot", againstBots),
    modeButton("friend", () => enterGame(created, side.value)),
    modeButton("here", () => enterGame(created)),
  ];
  openDialog(view.name, field(t("home-side"), side), levelPicker(), h("div", { class: "modes" }, modes));
}
