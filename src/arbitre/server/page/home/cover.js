import { h } from "../core/dom.js";
import { die } from "../ui/dice.js";

/**
 * The picture on a game's box.
 * @param {Ruleset} ruleset
 */
export function cover(ruleset) {
  return h("span", { class: "cover", "aria-hidden": true }, die(1 + (ruleset.id.length % 6), 6), die(6, 6));
}
