// Each player's link, which holds chosen fighters.

import { send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { listed } from "../core/i18n.js";
import { nameOf } from "../game/terms.js";
import { linkCard } from "../parts/share.js";
import { t } from "../text/master.js";
import { button } from "../ui/buttons.js";
import { toggle } from "../ui/fields.js";

/** @param {import("../game/session.js").Session} session */
export function links(session) {
  const element = h("div", { class: "stack" });
  const names = (/** @type {string[]} */ ids) => listed(ids.map((id) => nameOf(session.game.view, id)));

  /** @param {string[]} pieces */
  async function make(pieces) {
    /** @type {{url: string}} */
    const { url } = await session.ask("/links", { body: { pieces } });
    await session.catchUp();
    show(await linkCard(url, t("linkHelp", { names: names(pieces) })));
  }

  /** @param {string} link */
  async function revoke(link) {
    await send(`games/${session.id}/links/${link}`, { method: "DELETE", token: session.token });
    await session.catchUp();
    show();
  }

  /** @param {HTMLElement} [newest] The server keeps no link, so each is shown just once. */
  function show(newest) {
    const { view, master } = session.game;
    /** @type {Set<string>} */
    const ticked = new Set();
    const submit = button(t("makeLink"), () => make([...ticked]), { class: "primary", disabled: true });
    const boxes = Object.keys(view.pieces)
      .filter((id) => !view.pieces[id].removed)
      .map((id) =>
        toggle(nameOf(view, id), false, (on) => {
          if (on) ticked.add(id);
          else ticked.delete(id);
          submit.disabled = !ticked.size;
        }),
      );
    const made = master?.links.map(({ id, pieces }) =>
      h(
        "div",
        { class: "row" },
        h("span", { class: "grow" }, names(pieces)),
        button(t("revoke"), () => revoke(id), { "aria-label": t("revokeLink", { names: names(pieces) }) }),
      ),
    );
    const help = h("p", { class: "muted" }, t("playersHelp"));
    fill(
      element,
      newest,
      made,
      help,
      h("div", { class: "fields" }, boxes),
      h("div", { class: "row" }, submit),
    );
  }

  show();
  return element;
}
