// A button for an offer, or for a family of them.

import { underItsName } from "../cards/lookup.js";
import { withCardText } from "../cards/offered.js";
import { classes, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { oddsNote } from "./odds.js";

/**
 * @typedef {import("../game/intent.js").Intent} Intent
 * @typedef {import("../game/decision.js").Offer} Offer
 * @typedef {import("../game/presenter.js").Presenter} Presenter
 */

const MOST_PREVIEWS = 8;

/**
 * @param {Intent} intent
 * @param {Offer} offer
 * @param {Meaning} [meaning] Its preview, if it is known.
 */
export function offerButton(intent, offer, meaning) {
  const declines = intent.decision?.declines(offer);
  const applied = declines && !offer.optional && intent.session.game.reminders.some((it) => it.awaited);
  const declining = applied ? t("cards-applied-go-on") : t("controls-carry-on");
  const odds = h("span", { class: "odds" });
  const aimed = offer.pieces.some((id) => id !== intent.mover) && intent.narrowed && !intent.trial;
  const attacks = offer.args.some(({ slot }) => slot === "target");
  if (meaning ? attacks && !intent.trial?.held : aimed && intent.matching.length <= MOST_PREVIEWS) {
    // Odds are a nicety: the button works without them.
    intent.preview(offer).then(
      ({ meanings }) => fill(odds, oddsNote(meanings[0]?.odds, intent.session.game.view)),
      () => {},
    );
  }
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
