// The game master's tools, one fold each.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { toggle } from "../ui/fields.js";
import { fightersTool } from "./fighters.js";
import { linksTool } from "./links.js";
import { partyTool } from "./party.js";

/** @typedef {import("../game/session.js").Session} Session */

/** @param {Session} session */
export function openMaster(session) {
  const over = !session.game.pending;
  openDialog(
    t("master-title"),
    fold(t("master-players"), !over, linksTool(session)),
    !over && fold(t("master-fighters"), false, fightersTool(session)),
    fold(t("master-secrets"), false, hidingTool(session)),
    fold(t("master-party"), over, partyTool(session)),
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
function hidingTool(session) {
  const hidden = new Set(session.game.master?.hidden);
  const switches = Object.entries(session.game.view.sides).map(([side, { name }]) =>
    toggle(t("master-hide", { side: name }), hidden.has(side), async (hide) => {
      if (hide) hidden.add(side);
      else hidden.delete(side);
      await session.ask("/hidden", { method: "PUT", body: { sides: [...hidden] } });
      await session.catchUp();
    }),
  );
  return [h("p", { class: "muted" }, t("master-secrets-help")), switches];
}
