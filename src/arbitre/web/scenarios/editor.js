// The editor's screen: the table beside its forms or, on a phone, above them.

import { classes, fill, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { unbroken } from "../game/names.js";
import { button, iconButton } from "../ui/buttons.js";
import { markField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { languageSwitch } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { fileButtons, openStartFrom } from "./files.js";
import { aboutPanel, optionsPanel, sidesPanel } from "./forms.js";
import { itemForm } from "./item-form.js";
import { faultyItem, sideName, takeOff, titleOf } from "./items.js";
import { advice, toolButtons, waitingPieces } from "./palette.js";
import { TableEditor } from "./table-editor.js";

const PANELS = { about: aboutPanel, sides: sidesPanel, options: optionsPanel };

export class ScenarioEditor {
  /** @type {keyof typeof PANELS} */
  panel = "about";
  tools = h("div", { class: "palette", role: "group", "aria-label": t("scenarios-tools") });
  advice = h("p", { class: "advice" });
  waiting = h("div", { class: "waiting-pieces", role: "group", "aria-label": t("scenarios-to-deploy") });
  verdict = h("div", { class: "check-result", role: "status" });
  forms = h("div", { class: "forms stack" });
  #shownObjection = "";

  /**
   * @param {import("./draft.js").ScenarioDraft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.draft = draft;
    this.tableEditor = draft.data.table && new TableEditor(draft, signal);
    this.undo = iconButton("undo", t("scenarios-undo"), () => draft.undo());
    this.redo = iconButton("undo", t("scenarios-redo"), () => draft.redo(), { "data-key": "redo" });
    this.fileButtons = fileButtons(draft, signal);
    const table = this.tableEditor && [this.tools, this.tableEditor.element, this.advice, this.waiting];
    const origins = button(t("scenarios-start-from"), () => openStartFrom(draft), {
      class: "small",
      "data-key": "origins",
    });
    this.element = h(
      "div",
      { class: classes({ "scenario-editor": true, tableless: !table }) },
      topbar(h("h1", { class: "grow" }, draft.ruleset.name), origins, this.undo, this.redo, languageSwitch()),
      h(
        "main",
        {},
        table && h("div", { class: "table-editor" }, table),
        h(
          "div",
          { class: "form-column" },
          this.verdict,
          this.forms,
          h("div", { class: "file-buttons" }, this.fileButtons),
        ),
      ),
    );
    draft.onchange = (extent) => this.#show(extent);
    document.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    this.#show("all");
  }

  /** @param {import("./draft.js").Extent} extent */
  #show(extent) {
    const { draft, tableEditor } = this;
    tableEditor?.draw(extent === "dragged");
    if (extent === "dragged") return;
    // The forms are about to show the draft's own numbers again.
    if (extent === "all") draft.refused.clear();
    this.undo.disabled = !draft.past.length;
    this.redo.disabled = !draft.future.length;
    for (const way of this.fileButtons) way.disabled = !!draft.obstacle;
    this.#showVerdict();
    this.#markFields();
    // A button that is replaced while it is pressed loses the click, and a check may end at any time.
    if (extent === "checked") return;
    if (tableEditor) fill(this.tools, toolButtons(draft));
    if (extent === "typed") return;
    if (tableEditor) fill(this.waiting, waitingPieces(tableEditor));
    fill(this.advice, advice(draft));
    fill(this.forms, itemForm(draft), this.#tabs(), PANELS[this.panel](draft));
  }

  #tabs() {
    const tab = (/** @type {keyof typeof PANELS} */ panel, /** @type {string} */ label) => {
      const open = () => {
        this.panel = panel;
        this.#show("all");
      };
      return button(label, open, { "aria-pressed": panel === this.panel, "data-key": panel });
    };
    return h(
      "div",
      { class: "panel-tabs" },
      tab("about", t("scenarios-about")),
      tab("sides", t("scenarios-sides")),
      tab("options", t("scenarios-options")),
    );
  }

  /** What is wrong is also said under the field that caused it. */
  #markFields() {
    const { culprit, objection, refused } = this.draft;
    for (const input of this.forms.querySelectorAll("input, textarea")) {
      const fault = refused.get(input) ?? (input === culprit ? objection : null);
      markField(input, fault ? capitalise(unbroken(fault.cause)) : "");
    }
  }

  /** It is only rewritten when it changes, since a screen reader says it each time. */
  #showVerdict() {
    const { draft, verdict } = this;
    const objection = draft.obstacle;
    verdict.setAttribute("aria-busy", `${draft.unchecked}`);
    if ((draft.unchecked && !objection) || JSON.stringify(objection) === this.#shownObjection) return;
    this.#shownObjection = JSON.stringify(objection);
    verdict.classList.toggle("faulty", !!objection);
    if (!objection) return fill(verdict, icon("check"), h("p", {}, t("scenarios-sound")));
    const item = objection === draft.objection && faultyItem(draft);
    const place = item ? titleOf(draft, item) : this.#placeOf(objection);
    const show = () => {
      draft.choose(item ? item.trail : null);
      scrollTo(0, 0);
    };
    fill(
      verdict,
      icon("warning"),
      h("p", { class: "grow" }, place && h("strong", {}, place), capitalise(unbroken(objection.cause))),
      item && button(t("scenarios-show"), show, { class: "small" }),
    );
  }

  /** @param {Scenarios.Objection} objection */
  #placeOf({ trail: [first, second], place }) {
    if (first === "rounds") return t("scenarios-rounds");
    if (first === "table") return t("scenarios-table");
    if (first === "points_to_win") return t("scenarios-points-to-win");
    if (first === "options")
      return capitalise(
        this.draft.form.options.find(({ name }) => name === second)?.title ?? t("scenarios-options"),
      );
    const side = first === "sides" && this.draft.data.sides[Number(second)];
    return side ? `${t("scenarios-sides")} › ${sideName(this.draft, side)}` : capitalise(place);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key meant something here.
   */
  #key({ key, target, ctrlKey, metaKey, shiftKey }) {
    const { draft } = this;
    if (!(target instanceof Element) || target.closest("input, textarea, select, dialog")) return false;
    const shortcut = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (shortcut === "z" && !shiftKey) draft.undo();
    else if (shortcut === "z" || shortcut === "y") draft.redo();
    else if (key === "Escape") draft.choose(null);
    else if ((key === "Delete" || key === "Backspace") && draft.item) takeOff(draft, draft.item);
    else return false;
    return true;
  }
}
