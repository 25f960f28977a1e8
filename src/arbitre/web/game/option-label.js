// An option as a button says it: "Cast Lightning (Wizard) → Archers".

import { capitalise, formatNumber } from "../core/i18n.js";
import { pieceName } from "./names.js";

/**
 * @param {Option} option
 * @param {Verb | undefined} verb
 * @param {View} view
 */
export function optionLabel(option, verb, view) {
  if (option.sentence) return option.label;
  const [owner, power, ...others] = option.args;
  const args = abilityNamed(option, view)
    ? [{ ...power, label: `${power.label} (${argumentLabel(owner, view)})` }, ...others]
    : option.args;
  const parts = args.map((arg, index) => {
    const slot = verb?.slots.find(({ name }) => name === arg.slot);
    const figured = ["integer", "number", "facing"].includes(arg.kind) && !slot?.required;
    const joint = index === 0 ? " " : arg.slot === "target" ? " → " : " · ";
    return `${joint}${figured ? `${slot?.label ?? arg.slot} ` : ""}${argumentLabel(arg, view)}`;
  });
  return capitalise(`${verb?.label ?? option.verb}${parts.join("")}`);
}

/**
 * The ability that follows its owner in a command, if one does.
 * @param {Option} option
 * @param {View} view
 */
export function abilityNamed({ args: [owner, power] }, view) {
  if (owner?.kind !== "piece" || power?.kind !== "word") return undefined;
  return view.pieces[`${owner.value}`]?.abilities.find(({ id }) => id === power.value);
}

/**
 * @param {Argument} arg
 * @param {View} view
 */
function argumentLabel({ kind, value, label }, view) {
  const named = (/** @type {string} */ word) =>
    Object.hasOwn(view.pieces, word) ? pieceName(view, word) : word;
  const words = [value].flat().map(String);
  if (kind === "piece" || kind === "pieces") return words.map(named).join(", ");
  if (kind === "words" && label.includes("="))
    return words.map((word) => word.split("=").map(named).join(" = ")).join(", ");
  return kind === "number" ? formatNumber(Number(value)) : label;
}
