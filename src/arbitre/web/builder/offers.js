// What the catalogue offers, by category.

import { costText } from "../armies/prices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";

export class Offers {
  #search = h("input", {
    type: "search",
    "aria-label": t("builder-search"),
    placeholder: t("builder-search"),
    oninput: () => this.draw(),
  });
  #groups = h("div", { class: "offer-groups" });
  element = h("div", { class: "stack" }, this.#search, this.#groups);

  /**
   * @param {import("./open-list.js").OpenList} list
   * @param {(entry: string) => unknown} take
   */
  constructor(list, take) {
    this.list = list;
    this.take = take;
  }

  draw() {
    const wanted = plain(this.#search.value.trim());
    const found = this.list.priced.offers.filter((it) => plain(`${it.name} ${it.category}`).includes(wanted));
    const groups = [...new Set(found.sort(inMenuOrder).map(categoryOf))].map((category) => [
      h("h3", {}, category),
      h(
        "ul",
        {},
        found.filter((offer) => categoryOf(offer) === category).map((offer) => this.#row(offer)),
      ),
    ]);
    fill(this.#groups, groups.length ? groups : h("p", { class: "muted" }, t("builder-none-found")));
  }

  /** @param {ListOffer} offer */
  #row({ entry, name, role, points, most, taken }) {
    const full = most !== null && taken >= most;
    const count = most === null ? taken > 0 && `× ${taken}` : t("builder-taken-of", { taken, most });
    const label = [
      h("span", { class: "grow" }, name),
      count && h("span", { class: taken ? "chip strong" : "chip" }, count),
      (points > 0 || role !== "army") && h("span", { class: "cost" }, costText(points)),
      icon(full ? "check" : "plus"),
    ];
    return h(
      "li",
      {},
      button(label, () => this.take(entry), { class: "flat", "data-key": `offer ${entry}` }),
    );
  }
}

/** @param {ListEntry} entry */
export function categoryOf({ category, role }) {
  return category || (role === "army" ? t("builder-whole-army") : t("builder-units"));
}

const ROLES = ["unit", "hero", "attachment", "army"];

/**
 * @param {ListOffer} a
 * @param {ListOffer} b
 */
function inMenuOrder(a, b) {
  const limited = (/** @type {ListOffer} */ { most }) => Number(most !== null);
  return (
    ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || limited(a) - limited(b) || a.name.localeCompare(b.name)
  );
}

/** @param {string} text A search minds neither case nor accents. */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
