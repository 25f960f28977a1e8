import { language, translator } from "../core/i18n.js";

export const t = translator({
  arrives: ["Arrives: {chance}", "Arrive au contact : {chance}"],
  mean: ["{piece}: {wounds} wounds on average", "{piece} : {wounds} bless. en moyenne"],
  destroyed: ["destroyed {chance}", "élimination {chance}"],
  bar: ["{wounds} wounds: {chance}", "{wounds} bless. : {chance}"],
  luck: ["Who had the luck?", "Qui a eu de la chance ?"],
  successes: [
    "Successes: {got} for {expected} expected, on {dice} dice. Better than {share} of games.",
    "Réussites : {got} pour {expected} attendues, sur {dice} dés. Mieux que {share} des parties.",
  ],
  pips: [
    "Other rolls: {got} pips for {expected} expected, on {dice} dice. Higher than {share} of games.",
    "Autres jets : {got} points pour {expected} attendus, sur {dice} dés. Plus que {share} des parties.",
  ],
});

/**
 * Never rounded to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const said = (/** @type {number} */ share) => share.toLocaleString(language(), { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${said(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${said(0.99)}` : said(chance);
}
