// An ability in words, and what acts on a piece just now.

import { classes, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";

/**
 * The player's own text, or else what the referee will do.
 * @param {Ability} ability
 */
export function abilityText({ text, reading }) {
  return capitalise(text) || reading;
}

/**
 * Small marks for what is unusual about it.
 * @param {Ability} ability
 */
export function abilityMarks({ status, used, granted, suppressed }) {
  const marks = {
    reminder: status === "reminder" && t("game-reminder"),
    partial: status === "partial" && t("game-partial"),
    granted: granted && t("game-granted"),
    suppressed: suppressed && t("game-suppressed"),
    used: !!used && t("game-used"),
  };
  return Object.entries(marks).map(
    ([kind, label]) => label && [" ", h("span", { class: `ability-mark ${kind}` }, label)],
  );
}

/**
 * Under the player's own text, a tap shows what the referee will do.
 * @param {Ability} ability
 */
export function abilityEntry(ability) {
  const { name, text, reading, suppressed } = ability;
  return h(
    "div",
    { class: classes({ ability: true, suppressed }) },
    h("p", {}, h("strong", {}, name), abilityMarks(ability), " ", h("span", {}, abilityText(ability))),
    !!text && !!reading && h("details", {}, h("summary", {}, t("game-reading")), h("p", {}, reading)),
  );
}

/**
 * Why its figures differ from those printed, then what else it is under.
 * @param {Piece} piece
 * @param {import("../game/glossary.js").Glossary} glossary
 */
export function effectList({ changes, effects }, glossary) {
  const figures = Object.entries(changes).map(([word, { now, printed, by }]) => {
    const causes = by.map(({ name }) => name).join(", ");
    return h("li", {}, t("game-changed", { figure: glossary.title(word), now, printed, causes }));
  });
  const others = effects.map(({ name, reading, unsure }) =>
    h("li", {}, h("strong", {}, name), unsure && ` (${t("game-if-in-range")})`, " ", reading),
  );
  return figures.length + others.length > 0 && h("ul", { class: "effects" }, figures, others);
}
