// Deleting from a list of armies or scenarios, where what was deleted leaves a line that brings it back.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { iconButton, patientButton } from "../ui/buttons.js";
import { askToConfirm } from "../ui/dialog.js";

/** @typedef {() => unknown} Restore */

/** @type {Set<{list: string, name: string, restore: Restore}>} They last until the page is loaded again. */
const deleted = new Set();

export class Deletions {
  /**
   * @param {string} list Tells this list from the others.
   * @param {() => unknown} redraw
   */
  constructor(list, redraw) {
    this.list = list;
    this.redraw = redraw;
  }

  /**
   * @param {string} name
   * @param {string} text What follows from it.
   * @param {() => Restore | Promise<Restore>} remove
   */
  button(name, text, remove, title = t("armies-delete-name", { name }), yes = t("armies-delete")) {
    return iconButton("close", title, async () => {
      if (!(await askToConfirm({ title, text, yes }))) return;
      deleted.add({ list: this.list, name, restore: await remove() });
      await this.redraw();
    });
  }

  rows() {
    const here = [...deleted].filter(({ list }) => list === this.list);
    return here.map((entry) => {
      const { name, restore } = entry;
      const undo = async () => {
        await restore();
        deleted.delete(entry);
        await this.redraw();
      };
      const naming = { class: "small", "aria-label": t("armies-restore-name", { name }) };
      return h(
        "li",
        { class: "deleted" },
        h("span", { class: "grow muted" }, t("armies-deleted", { name })),
        patientButton(t("armies-restore"), undo, naming),
      );
    });
  }
}
