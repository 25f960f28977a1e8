// A card or an ability that is on offer, with its text above its buttons.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { abilityMarks, abilityText } from "../panels/ability.js";
import { button, iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { abilityInView, openAbility } from "./ability-dialog.js";
import { setMuted } from "./muting.js";

/**
 * Other offers get their buttons alone.
 * @param {import("../game/presenter.js").Presenter} presenter
 * @param {import("../game/decision.js").Offer} offer
 * @param {Child} buttons
 */
export function withCardText(
  presenter,
  { seat, verb, pieces, words: [id], inWindow, ability: own },
  buttons,
) {
  const { intent, view } = presenter;
  const owner = own ? pieces[0] : verb === "card" && seat;
  const ability = owner && abilityInView(view, owner, id);
  if (!owner || !ability) return buttons;
  const mute = async () => {
    await setMuted(intent, seat, id, true);
    toast(t("cards-now-muted", { name: ability.name }));
  };
  const text = [h("strong", {}, ability.name, abilityMarks(ability)), h("small", {}, abilityText(ability))];
  return h(
    "div",
    { class: "offered" },
    button(text, () => openAbility(presenter, owner, id), { class: "card-text", "data-key": `text ${id}` }),
    h(
      "div",
      { class: "choices" },
      buttons,
      inWindow &&
        ["use", "card"].includes(verb) &&
        intent.session.game.you.seats.includes(seat) &&
        iconButton("mute", t("cards-mute-named", { name: ability.name }), mute),
    ),
  );
}
