// A card or an ability that is on offer, with its text above its buttons.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pieceName } from "../game/names.js";
import { abilityMarks, abilityText } from "../panels/ability.js";
import { button, iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { openAbility } from "./ability-dialog.js";
import { played } from "./lookup.js";
import { setMuted } from "./muting.js";

/**
 * @typedef {import("../game/presenter.js").Presenter} Presenter
 * @typedef {import("../game/decision.js").Offer} Offer
 */

/**
 * Other offers get their buttons alone.
 * @param {Presenter} presenter
 * @param {Offer} offer
 * @param {Child} buttons
 */
export function withCardText(presenter, offer, buttons) {
  const { intent, view } = presenter;
  const { owner, ability } = played(view, offer) ?? {};
  if (!owner || !ability) return buttons;
  const { id, name } = ability;
  const mute = async () => {
    await setMuted(intent, offer.seat, id, true);
    toast(t("cards-now-muted", { name }));
  };
  const mutable =
    offer.inWindow &&
    ["use", "card"].includes(offer.verb) &&
    intent.session.game.you.seats.includes(offer.seat);
  const text = [
    h("strong", {}, name, abilityMarks(ability)),
    owner in view.pieces && h("em", {}, pieceName(view, owner)),
    h("small", {}, abilityText(ability)),
  ];
  return h(
    "div",
    { class: "offered", role: "group", "aria-label": name },
    button(text, () => openAbility(presenter, owner, id), { class: "card-text", "data-key": `text ${id}` }),
    h("div", { class: "choices" }, buttons),
    mutable && iconButton("mute", t("cards-mute-named", { name }), mute),
  );
}
