// The editor's screen: the table beside its forms or, on a phone, above them.

import { classes, fill, h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { plainly } from "../game/terms.js";
import { t } from "../text/scenarios.js";
import { button, iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { languageButton } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { Easel } from "./easel.js";
import { filingButtons, openOrigins } from "./filing.js";
import { inspector } from "./inspector.js";
import { advice, toolButtons, waitingPieces } from "./palette.js";
import { aboutPanel, optionsPanel, sidesPanel } from "./panels.js";
import { culprit, takeOff, titleOf, viewOf } from "./things.js";

const PANELS = { about: aboutPanel, sides: sidesPanel, options: optionsPanel };

export class Editor {
  /** @type {keyof typeof PANELS} */
  panel = "about";
  tools = h("div", { class: "palette", role: "group", "aria-label": t("tools") });
  advice = h("p", { class: "advice" });
  waiting = h("div", { class: "waiting-pieces", role: "group", "aria-label": t("toDeploy") });
  verdict = h("div", { class: "ruling", role: "status" });
  forms = h("div", { class: "forms stack" });
  #said = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.draft = draft;
    this.easel = draft.data.table && new Easel(draft, signal);
    this.undo = iconButton("undo", t("undo"), () => draft.undo());
    this.redo = iconButton("undo", t("redo"), () => draft.redo(), { "data-key": "redo" });
    this.filing = filingButtons(draft);
    const table = this.easel && [this.tools, this.easel.element, this.advice, this.waiting];
    const origins = button(t("startFrom"), () => openOrigins(draft), {
      class: "small",
      "data-key": "origins",
    });
    this.element = h(
      "div",
      { class: classes({ drafting: true, tableless: !table }) },
      topbar(h("h1", { class: "grow" }, draft.ruleset.name), origins, this.undo, this.redo, languageButton()),
      h(
        "main",
        {},
        table && h("div", { class: "easel" }, table),
        h("div", { class: "desk" }, this.verdict, this.forms, h("div", { class: "filing" }, this.filing)),
      ),
    );
    draft.onchange = (extent) => this.#show(extent);
    document.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    this.#show("all");
  }

  /** @param {import("./draft.js").Extent} extent */
  #show(extent) {
    const { draft, easel } = this;
    easel?.draw(extent === "dragged");
    if (extent === "dragged") return;
    this.undo.disabled = !draft.past.length;
    this.redo.disabled = !draft.future.length;
    for (const way of this.filing) way.disabled = !draft.unchecked && !!draft.objection;
    this.#showVerdict();
    // A button that is replaced while it is pressed loses the click, and a check may end at any time.
    if (extent === "checked") return;
    if (easel) fill(this.tools, toolButtons(draft));
    if (extent === "typed") return;
    if (easel) fill(this.waiting, waitingPieces(easel));
    fill(this.advice, advice(draft));
    fill(this.forms, inspector(draft), this.#tabs(), PANELS[this.panel](draft));
  }

  #tabs() {
    const tab = (/** @type {keyof typeof PANELS} */ panel) => {
      const open = () => {
        this.panel = panel;
        this.#show("all");
      };
      return button(t(panel), open, { "aria-pressed": panel === this.panel, "data-key": panel });
    };
    return h("div", { class: "panel-tabs" }, tab("about"), tab("sides"), tab("options"));
  }

  /** It is only rewritten when it changes, since a screen reader says it each time. */
  #showVerdict() {
    const { draft, verdict } = this;
    const { objection } = draft;
    verdict.setAttribute("aria-busy", `${draft.unchecked}`);
    if (draft.unchecked || JSON.stringify(objection) === this.#said) return;
    this.#said = JSON.stringify(objection);
    verdict.classList.toggle("objects", !!objection);
    if (!objection) return fill(verdict, icon("check"), h("p", {}, t("sound")));
    const thing = culprit(draft);
    const place = thing ? titleOf(draft, thing) : this.#placeOf(objection);
    const show = () => {
      draft.choose(thing?.trail ?? null);
      scrollTo(0, 0);
    };
    fill(
      verdict,
      icon("warning"),
      h(
        "p",
        { class: "grow" },
        place && h("strong", {}, place),
        capital(plainly(viewOf(draft), objection.cause)),
      ),
      thing && button(t("show"), show, { class: "small" }),
    );
  }

  /** @param {Drafting.Objection} objection */
  #placeOf({ trail: [first, second], place }) {
    if (first === "rounds" || first === "table") return t(first);
    if (first === "points_to_win") return t("pointsToWin");
    if (first === "options")
      return capital(this.draft.form.options.find(({ name }) => name === second)?.title ?? t("options"));
    const side = first === "sides" && this.draft.data.sides[Number(second)];
    return side ? `${t("sides")} › ${this.draft.terms.title(side.id)}` : place;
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
    else if ((key === "Delete" || key === "Backspace") && draft.thing) takeOff(draft, draft.thing);
    else return false;
    return true;
  }
}
