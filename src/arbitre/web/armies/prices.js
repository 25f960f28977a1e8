// What units cost. Only their game knows, so the host works it out.

import { t } from "../core/i18n.js";
import { request } from "../host.js";

/**
 * @param {string} ruleset
 * @param {{profile: Fields, count: number}[]} units
 * @param {Fields} [head] That of their army, to count what it pays beyond them.
 * @returns {Promise<{units: {each: number, all: number}[], total: number}>}
 */
export function pricesOf(ruleset, units, head = {}) {
  const body = {
    units: units.map(({ profile, count }) => ({ profile, count })),
    extra_points: head.extra_points,
  };
  return request(`rulesets/${ruleset}/prices`, { body });
}

/** @param {number | undefined} points Undefined while the host cannot tell. */
export function costText(points) {
  return points === undefined ? t("armies-no-price") : t("armies-cost", { count: points });
}
