import { translator } from "../core/i18n.js";

export const t = translator({
  add: ["Add…", "Ajouter…"],
  addItem: ["Add", "Ajouter"],
  addTo: ["Add: {list}", "Ajouter : {list}"],
  addSetting: ["Add an effect, a target, a condition…", "Ajouter un effet, une cible, une condition…"],
  addFigure: ["Change a figure…", "Modifier une valeur…"],
  remove: ["Remove {name}", "Retirer {name}"],
  removeThis: ["Remove", "Retirer"],
  rare: ["More fields", "Autres champs"],
  orWord: ["(or “{word}”)", "(ou « {word} »)"],
  unnamed: ["Unnamed", "Sans nom"],
  newId: ["new", "nouveau"],
});
