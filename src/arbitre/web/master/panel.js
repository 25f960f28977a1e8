// The game master's tools, one fold each.

import { h } from "../core/dom.js";
import { t } from "../text/master.js";
import { openDialog } from "../ui/dialog.js";
import { toggle } from "../ui/fields.js";
import { fighters } from "./fighters.js";
import { links } from "./links.js";
import { party } from "./party.js";

/** @typedef {import("../game/session.js").Session} Session */

/** @param {Session} session */
export function openMaster(session) {
  const over = !session.game.pending;
  openDialog(
    t("title"),
    fold(t("players"), !over, links(session)),
    !over && fold(t("fighters"), false, fighters(session)),
    fold(t("secrets"), false, secrets(session)),
    fold(t("party"), over, party(session)),
  );
}

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Child} content
 */
function fold(title, open, content) {
  return h(
    "details",
    { open, name: "master" },
    h("summary", {}, title),
    h("div", { class: "stack" }, content),
  );
}

/** @param {Session} session */
function secrets(session) {
  const hidden = new Set(session.game.master?.hidden);
  const switches = Object.entries(session.game.view.sides).map(([side, { name }]) =>
    toggle(t("hide", { side: name }), hidden.has(side), async (hide) => {
      if (hide) hidden.add(side);
      else hidden.delete(side);
      await session.ask("/hidden", { method: "PUT", body: { sides: [...hidden] } });
      await session.catchUp();
    }),
  );
  return [h("p", { class: "muted" }, t("secretsHelp")), switches];
}
