// A button for an offer, or for a family of them.

import { underItsName } from "../cards/lookup.js";
import { withCardText } from "../cards/offered.js";
import { classes, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { oddsOf } from "./odds.js";

/**
 * @typedef {import("../game/intent.js").Intent} Intent
 * @typedef {import("../game/decision.js").Offer} Offer
 * @typedef {import("../game/presenter.js").Presenter} Presenter
 */

const MOST_DETAILED = 4;

/**
 * @param {Intent} intent
 * @param {Offer} offer
 * @param {Meaning} [meaning] Its preview, if it is known.
 */
export function offerButton(intent, offer, meaning) {
  const declines = intent.decision?.declines(offer);
  const applied = declines && !offer.optional && intent.session.game.reminders.some((it) => it.awaited);
  const declining = applied ? t("cards-applied-go-on") : t("controls-carry-on");
  const aimed = offer.pieces.some((id) => id !== intent.mover) && intent.narrowed && !intent.trial;
  const detailed = meaning ? !intent.trial?.held : aimed && intent.matching.length <= MOST_DETAILED;
  const odds = (detailed || (offer.attack && !meaning)) && oddsOf(intent, offer, !detailed);
  return button(
    [h("span", {}, declines && !offer.sentence ? declining : offer.label), odds],
    () => intent.take(offer),
    {
      class: classes({
        offer: true,
        primary: meaning ? meaning === intent.trial?.meanings[0] : aimed,
        quiet: declines && !applied,
        sentence: offer.sentence,
      }),
      title: intent.decision?.controls.verbs[offer.verb]?.help,
      "data-key": `offer ${offer.depth} ${offer.command}`,
      "data-command": offer.command,
    },
  );
}

/**
 * A family's buttons, and what its ability does.
 * @param {Presenter} presenter
 * @param {Offer[]} offers
 */
export function offerButtons(presenter, offers) {
  const { intent, view } = presenter;
  if (offers[0]?.inWindow || offers[0]?.verb === "card") {
    const buttons = offers.map((offer) => offerButton(intent, underItsName(view, offer)));
    return withCardText(presenter, offers[0], buttons);
  }
  const reading = offers[0]?.ability?.reading;
  return [
    offers.map((offer) => offerButton(intent, offer)),
    !!reading && h("p", { class: "reading" }, reading),
  ];
}

/**
 * @param {Presenter} presenter
 * @param {Offer[]} offers
 */
export function familyButton(presenter, offers) {
  const { intent } = presenter;
  const [{ family, verb, ability, inWindow }] = offers;
  const { heading } = inWindow ? underItsName(presenter.view, offers[0]) : offers[0];
  const opener = button([heading, icon("next")], () => intent.choose(offers), {
    class: "family",
    title: ability?.reading || intent.decision?.controls.verbs[verb]?.help,
    "data-key": `family ${family}`,
    "data-family": family,
  });
  return inWindow ? withCardText(presenter, offers[0], opener) : opener;
}

/** @param {Hint} hint */
export function hintReason({ why }) {
  return why && h("p", { class: "why", role: "status" }, unbroken(why));
}

/**
 * @param {Intent} intent
 * @param {Hint} hint
 */
export function hintButton(intent, hint) {
  const offer = intent.offerFor(hint, 0);
  const label = h("span", { class: "row" }, icon("hint"), offer.label);
  return button(
    [label, offer.attack && oddsOf(intent, offer)],
    () => intent.give({ command: hint.command }),
    {
      class: "offer primary",
      "data-key": "hinted",
    },
  );
}
