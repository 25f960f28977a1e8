// On a phone, the room under the table shows one pane at a time.

import { classes, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

/** @typedef {"decision" | "beside" | "piece" | "log"} Pane */

export class Tabs {
  element = h("nav", { class: "tabs", "aria-label": t("game-panes") });
  /** @type {Pane} */
  #pane = "decision";
  #wasOver = false;

  /**
   * @param {import("../game/presenter.js").Presenter} presenter
   * @param {Element} besideTable
   */
  constructor(presenter, besideTable) {
    this.presenter = presenter;
    this.besideTable = besideTable;
    const { session, intent } = presenter;
    session.addEventListener("change", () => {
      const { proposal, result } = session.game;
      if (session.busy || proposal?.may_answer || (result && !this.#wasOver)) this.open("decision");
      this.#wasOver = !!result;
    });
    // Whatever the player begins is finished among the answers.
    intent.addEventListener("change", () => {
      const { family, trial, hint, onpoint, narrowed, refusals } = intent;
      const begun = family || trial || hint || onpoint || refusals.length;
      if (begun || (narrowed && this.#pane === "beside")) this.open("decision");
    });
  }

  /** @param {Pane} pane */
  open(pane) {
    if (pane === this.#pane) return;
    this.#pane = pane;
    this.show();
  }

  show() {
    const { view, intent, pending, handSide } = this.presenter;
    const hand = view.sides[handSide ?? ""]?.hand;
    const hasBeside = this.besideTable.childElementCount > 0;
    if (!hasBeside && this.#pane === "beside") this.#pane = "decision";
    const colour = intent.awaited && pending && sideColour(view, pending.seat);
    this.element.dataset.pane = this.#pane;
    fill(
      this.element,
      this.#tab("decision", "die", t("game-pane-play"), {
        class: classes({ awaited: colour }),
        "data-colour": colour,
      }),
      hasBeside &&
        this.#tab(
          "beside",
          "cards",
          hand?.length ? t("game-pane-hand", { count: hand.length }) : t("game-pane-beside"),
        ),
      this.#tab("piece", "shield", t("game-pane-piece")),
      this.#tab("log", "lines", t("game-log")),
    );
  }

  /**
   * @param {Pane} pane
   * @param {import("../ui/icons.js").IconName} picture
   * @param {string} label
   * @param {Attributes} attributes
   */
  #tab(pane, picture, label, attributes = {}) {
    const open = pane === this.#pane;
    return button([icon(picture), label], () => this.open(open ? "decision" : pane), {
      "aria-pressed": open,
      "data-key": `pane ${pane}`,
      ...attributes,
    });
  }
}
