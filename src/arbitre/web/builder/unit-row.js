// A unit of the list: one line, which opens on its options.

import { costText } from "../armies/prices.js";
import { classes, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { categoryOf } from "./offers.js";
import { optionRows, optionSummary } from "./options.js";

/** It outlasts the host's answers, so that none of them interrupts typing. */
export class UnitRow {
  #head = h("div", { class: "unit-head" });
  #choices = h("div", { class: "stack" });
  #actions = h("div", { class: "row" });
  #warnings = h("div");
  #body;
  element;

  /**
   * @param {import("./screen.js").BuilderScreen} screen
   * @param {OwnWords} own
   */
  constructor(screen, own) {
    this.screen = screen;
    this.own = own;
    const words = h(
      "details",
      { open: !!own.notes },
      h("summary", {}, t("builder-own-words")),
      h(
        "div",
        { class: "fields" },
        this.#text("name", t("builder-own-name")),
        this.#text("notes", t("builder-notes")),
      ),
    );
    this.#body = h("div", { class: "unit-body" }, this.#choices, words, this.#actions);
    this.element = h("li", {}, this.#head, this.#body, this.#warnings);
  }

  /**
   * @param {keyof OwnWords} part
   * @param {string} label
   */
  #text(part, label) {
    const input = h("input", { value: this.own[part], maxlength: part === "name" ? 100 : 1000 });
    input.addEventListener("input", () => {
      this.own[part] = input.value.trim();
      this.screen.list.storeDraft();
    });
    return field(label, input);
  }

  /** @param {ListUnit} unit */
  draw(unit) {
    const { screen, own } = this;
    const { list } = screen;
    const [name, open] = [list.nameOf(unit), screen.opened === own];
    const facts = [own.name ? unit.name : categoryOf(unit), ...optionSummary(unit.options)];
    const heading = [
      h(
        "span",
        { class: "row top" },
        icon("next"),
        h("strong", { class: "grow" }, name),
        h("span", { class: "cost" }, costText(unit.points)),
      ),
      h("small", {}, facts.join(" · ")),
    ];
    fill(
      this.#head,
      button(heading, () => screen.open(open ? null : own), {
        class: "flat unit",
        "aria-expanded": open,
        "data-key": "unit",
      }),
      iconButton("close", t("armies-remove", { name }), () => list.remove(own)),
    );
    const alone = unit.role === "attachment" && unit.joins === null;
    fill(this.#warnings, warningList([...unit.broken, ...(alone ? [t("builder-needs-host")] : [])]));
    this.element.className = classes({ guest: unit.joins !== null, open });
    this.#body.hidden = !open;
    if (open) this.#drawBody(unit);
  }

  /** @param {ListUnit} unit */
  #drawBody(unit) {
    const { screen, own } = this;
    const rows = optionRows(unit.options, (path, count) => screen.list.choose(own, path, count));
    fill(this.#choices, rows.length > 0 && h("ul", { class: "options" }, rows), this.#hostField(unit));
    const piece = unit.role === "unit" || unit.role === "hero";
    fill(
      this.#actions,
      piece && button(t("builder-card"), () => screen.showCards(own), { class: "small" }),
      unit.role !== "army" && button(t("builder-copy"), () => screen.list.copy(own), { class: "small" }),
    );
  }

  /** @param {ListUnit} unit */
  #hostField({ role, joins, hosts }) {
    if (!hosts.length) return null;
    const { list } = this.screen;
    const { words } = list;
    const units = list.priced.units.filter(({ unit }) => hosts.includes(unit));
    /** @type {[string, string][]} */
    const choices = units.map((host) => {
      const namesakes = units.filter((other) => list.nameOf(other) === list.nameOf(host));
      const rank = namesakes.length > 1 ? ` ${namesakes.indexOf(host) + 1}` : "";
      return [`${host.unit}`, `${list.nameOf(host)}${rank} (${costText(host.points)})`];
    });
    const none = role === "hero" ? t("armies-alone") : t("builder-no-host");
    const menu = select([["", none], ...choices], `${joins ?? ""}`, (place) =>
      list.join(this.own, place ? words[Number(place)] : undefined),
    );
    menu.dataset.key = "host";
    return field(t("armies-starts-inside"), menu);
  }
}

/** @param {string[]} sentences */
export function warningList(sentences) {
  const items = sentences.map((text) => h("li", {}, icon("warning"), h("span", {}, text)));
  return items.length > 0 && h("ul", { class: "warnings" }, items);
}
