// What the catalogue offers, by category.

import { costText } from "../armies/prices.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { folded } from "../core/search.js";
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
    const wanted = folded(this.#search.value.trim());
    const matches = (/** @type {ListOffer} */ it) => folded(`${it.name} ${it.category}`).includes(wanted);
    const groups = byCategory(this.list.priced.offers).flatMap((offers) => {
      const rows = offers.filter(matches).map((offer) => this.#row(offer));
      return rows.length ? [h("h3", {}, categoryOf(offers[0])), h("ul", {}, rows)] : [];
    });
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
 * Its own come before those that it borrows. Where the host gives no order, units come before heroes, and the
 * cheaper categories first, since an army is mostly made of those.
 * @param {ListOffer[]} offers
 */
function byCategory(offers) {
  const named = offers.toSorted((a, b) => a.name.localeCompare(b.name));
  const groups = [...new Set(named.map(categoryOf))].map((name) =>
    named.filter((it) => categoryOf(it) === name),
  );
  const role = (/** @type {ListOffer[]} */ group) => Math.max(...group.map((it) => ROLES.indexOf(it.role)));
  const price = (/** @type {ListOffer[]} */ group) =>
    group.reduce((sum, it) => sum + it.points, 0) / group.length;
  const unique = (/** @type {ListOffer[]} */ group) => Number(group.every((it) => it.most !== null));
  const borrowed = (/** @type {ListOffer[]} */ group) => Number(group.every((it) => it.borrowed));
  const given = (/** @type {ListOffer[]} */ group) => Math.min(...group.map((it) => it.rank));
  const order = [borrowed, given, role, unique, price];
  return groups.sort((a, b) => order.map((rank) => rank(a) - rank(b)).find(Boolean) ?? 0);
}
