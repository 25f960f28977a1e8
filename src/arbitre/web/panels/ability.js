// An ability in words, and what acts on a piece just now.

import { classes, h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";

/**
 * The player's own text, or else what the referee will do.
 * @param {Ability} ability
 */
export function abilityText(ability) {
  return ability.text ? ownText(ability) : ability.reading;
}

/**
 * The player's own text, in which the sentences that do not act are marked.
 * @param {Ability} ability
 */
export function ownText({ text, status, unread }) {
  const sentences = status === "partial" ? unread.flatMap((line) => line.split(/(?<=[.:]) /)) : [];
  // A sentence may have been quoted with other quotation marks, dashes or spaces.
  const patterns = sentences.map((it) => it.trim().replace(/[^\p{L}\p{N}]+/gu, "[^\\p{L}\\p{N}]{1,4}?"));
  const found = patterns.filter((it) => it).join("|");
  const marked = (/** @type {string} */ line) =>
    (found ? line.split(new RegExp(`(${found})`, "iu")) : [line]).map((part, index) =>
      index % 2 ? h("mark", {}, part) : part,
    );
  const lines = capitalise(text).split("\n");
  // A trigger stands out.
  const look = (/** @type {string} */ line) => ({
    class: classes({ line: true, lead: line === lines[0] && line.endsWith(":") }),
  });
  return h(
    "span",
    { class: "own-text" },
    lines.length > 1 ? lines.map((line) => h("span", look(line), marked(line), " ")) : marked(lines[0]),
  );
}

/**
 * Small marks for what is unusual about it.
 * @param {Ability & {muted?: boolean}} ability
 */
export function abilityMarks({ status, used, granted, suppressed, muted }) {
  const marks = {
    reminder: status === "reminder" && t("game-reminder"),
    partial: status === "partial" && t("game-partial"),
    granted: granted && t("game-granted"),
    suppressed: suppressed && t("game-suppressed"),
    used: !!used && t("game-used"),
    silent: muted && t("cards-muted"),
  };
  return Object.entries(marks).map(
    ([kind, label]) => label && [" ", h("span", { class: `ability-mark ${kind}` }, label)],
  );
}

/**
 * A tap shows what the referee will do: in a dialog that `open` gives, or else under the player's own text.
 * @param {Ability} ability
 * @param {(id: string) => unknown} [open]
 */
export function abilityEntry(ability, open) {
  const { id, name, text, reading, suppressed } = ability;
  const title = h("strong", {}, name);
  const opener =
    open && button(title, () => open(id), { class: "ability-name", "data-key": `ability ${id}` });
  return h(
    "div",
    { class: classes({ ability: true, suppressed }) },
    h("p", {}, opener ?? title, abilityMarks(ability), " ", h("span", {}, abilityText(ability))),
    !open &&
      !!text &&
      !!reading &&
      h("details", {}, h("summary", {}, t("game-reading")), h("p", {}, reading)),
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
