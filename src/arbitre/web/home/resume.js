// A save holds no seats, so the player says who plays on.

import { api, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../text/home.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { enter, modeButton } from "./start.js";

/**
 * @param {Created} created The game that the save became, with no bot in it.
 * @param {File} file
 */
export async function openResume(created, file) {
  /** @type {Game} */
  const { view, result } = await api(`games/${created.id}`);
  if (result || view.table?.measured === false) return enter(created);
  const side = select(
    Object.entries(view.sides).map(([id, { name }]) => [id, name]),
    undefined,
  );
  const againstBots = async () => {
    const bot = Object.keys(view.sides).flatMap((id) => (id === side.value ? [] : `${id}:tactician`));
    await enter(await api("files", { body: file, query: { name: file.name, bot } }));
    await send(`games/${created.id}`, { method: "DELETE", token: created.table });
  };
  const modes = [
    modeButton("bot", againstBots),
    modeButton("friend", () => enter(created, side.value)),
    modeButton("here", () => enter(created)),
  ];
  openDialog(view.name, field(t("side"), side), h("div", { class: "modes" }, modes));
}
