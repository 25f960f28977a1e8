// A preview's odds, on the button that would commit to them.

import { h } from "../core/dom.js";
import { figure } from "../core/i18n.js";
import { t } from "../text/controls.js";

/** @param {Odds | null | undefined} odds */
export function oddsNote(odds) {
  return odds && [line(t("dealt"), odds.target), line(t("taken"), odds.attacker)];
}

/**
 * @param {string} heading
 * @param {Chances} chances
 */
function line(heading, { wounds, destroyed }) {
  const mean = Object.entries(wounds).reduce(
    (sum, [count, chance]) => sum + Number(count) * share(chance),
    0,
  );
  const text = t("odds", { wounds: figure(mean), destroyed: figure(100 * share(destroyed), 0) });
  return mean > 0 && h("small", {}, `${heading} ${text}`);
}

/** @param {string | number} fraction */
function share(fraction) {
  const [above, below = 1] = `${fraction}`.split("/").map(Number);
  return above / below;
}
