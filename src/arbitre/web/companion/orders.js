// Orders in two taps: a piece, then what it does. One tap names both an attack and its target.

import { withCardText } from "../cards/offered.js";
import { oddsOf } from "../controls/odds.js";
import { classes, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { families } from "../game/decision.js";
import { pieceName, sideColour } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { pieceButton } from "./armies.js";

/**
 * @typedef {import("./answer-pad.js").AnswerPad} AnswerPad
 * @typedef {import("../game/decision.js").Offer} Offer
 */

const MOST_SPREAD = 2;

/**
 * @param {AnswerPad} pad
 * @param {Offer[]} offers
 */
export function orderPad(pad, offers) {
  const acting = pad.intent.decision?.pending.piece;
  const actors = [...new Set(offers.flatMap((offer) => actorOf(offer) ?? []))];
  const general = offers.filter((offer) => !actorOf(offer));
  const of = (/** @type {string} */ actor) => offers.filter((offer) => actorOf(offer) === actor);
  if (acting) return actionButtons(pad, offers, acting);
  if (pad.taps.actor)
    return [
      h("h3", {}, pieceName(pad.presenter.view, pad.taps.actor)),
      actionButtons(pad, of(pad.taps.actor), pad.taps.actor),
    ];
  if (actors.length === 1 && !offerOnTap(pad, of(actors[0])))
    return [h("h3", {}, pieceName(pad.presenter.view, actors[0])), actionButtons(pad, offers, actors[0])];
  const chosen = actors.filter((actor) => !of(actor).every(isPower));
  const powers = actors
    .filter((actor) => !chosen.includes(actor) || offerOnTap(pad, of(actor)))
    .flatMap(of)
    .filter(isPower);
  return [
    h(
      "div",
      { class: "piece-buttons" },
      chosen.map((actor) => actorButton(pad, actor, of(actor))),
    ),
    actionButtons(pad, [...powers, ...general], null),
  ];
}

/** @param {Offer} offer */
function actorOf({ args: [first] }) {
  return first?.kind === "piece" && first.slot !== "target" ? `${first.value}` : null;
}

/** @param {Offer} offer */
function targetOf({ args }) {
  return args.find(({ slot }) => slot === "target")?.value.toString();
}

/** @param {Offer} offer */
function isPower({ verb }) {
  return verb === "use" || verb === "card";
}

/**
 * The order that a tap on a piece gives at once, where the question is simply which piece.
 * @param {AnswerPad} pad
 * @param {Offer[]} offers Those of one piece.
 */
function offerOnTap({ intent }, offers) {
  const plain = offers.filter((offer) => !isPower(offer));
  const bare = plain.filter(({ args }) => args.length === 1);
  const named = bare.find(({ verb }) => verb === "activate");
  return named ?? (plain.length === 1 && !intent.decision?.controls.window ? bare[0] : undefined);
}

/**
 * @param {AnswerPad} pad
 * @param {string} actor
 * @param {Offer[]} offers
 */
function actorButton(pad, actor, offers) {
  const only = offerOnTap(pad, offers);
  const element = pieceButton(pad.presenter, actor, () => (only ? give(pad, only) : pad.tap({ actor })), {
    "data-actor": actor,
    "data-command": only?.command,
  });
  if (only?.attack) element.append(oddsOf(pad.intent, only, true));
  return element;
}

/**
 * @param {AnswerPad} pad
 * @param {Offer[]} offers
 * @param {string | null} actor
 */
function actionButtons(pad, offers, actor) {
  const verbs = pad.intent.decision?.controls.verbs ?? {};
  // An attack needs nothing but its target. A spell or a power must be named first.
  const isAttack = (/** @type {Offer} */ offer) =>
    targetOf(offer) && verbs[offer.verb].slots.every(({ required, kind }) => !required || kind === "piece");
  const attacks = offers.filter(isAttack);
  const targets = [...new Set(attacks.flatMap((offer) => targetOf(offer) ?? []))];
  const others = offers.filter((offer) => !isAttack(offer));
  return [
    h("div", { class: "choices" }, familyButtons(pad, others, actor)),
    h(
      "div",
      { class: "targets" },
      targets.map((target) =>
        targetRow(
          pad,
          target,
          attacks.filter((offer) => targetOf(offer) === target),
        ),
      ),
    ),
  ];
}

/**
 * @param {AnswerPad} pad
 * @param {string} target
 * @param {Offer[]} attacks
 */
function targetRow(pad, target, attacks) {
  const { view } = pad.presenter;
  const name = pieceName(view, target);
  const showsOdds = pad.taps.oddsTarget === target;
  const oddsToggle = button(
    [name, h("span", { class: "percent" }, "%")],
    () => pad.tap({ oddsTarget: showsOdds ? null : target }),
    {
      class: "flat foe",
      title: t("companion-odds", { piece: name }),
      "aria-expanded": showsOdds,
      "data-key": `odds ${target}`,
    },
  );
  // The row names the target, so a verb that comes once needs no more.
  const isAlone = (/** @type {Offer} */ offer) =>
    attacks.every((it) => it === offer || it.heading !== offer.heading);
  const buttons = attacks.map((offer) =>
    orderButton(pad, isAlone(offer) ? { ...offer, label: offer.heading } : offer, showsOdds),
  );
  return h(
    "div",
    {
      class: classes({ target: true, "shows-odds": showsOdds }),
      role: "group",
      "aria-label": name,
      "data-colour": sideColour(view, view.pieces[target].side),
    },
    oddsToggle,
    h("div", { class: "attacks" }, buttons),
  );
}

/**
 * A button for each offer or, where many are alike, one that unfolds them.
 * @param {AnswerPad} pad
 * @param {Offer[]} offers
 * @param {string | null} [actor] It goes without saying.
 */
export function familyButtons(pad, offers, actor = null) {
  const buttons = (/** @type {Offer[]} */ alike) => {
    if (alike.length <= MOST_SPREAD) return alike.map((offer) => orderButton(pad, offer));
    const [{ family, heading }] = alike;
    const bare = alike.find(({ args }) => args.every(({ value }) => value === actor));
    const other = alike.find((offer) => offer !== bare)?.args.at(-1)?.slot;
    const slot = pad.intent.decision?.controls.verbs[alike[0].verb]?.slots.find(({ name }) => name === other);
    return [
      bare && orderButton(pad, bare),
      button(
        [bare && slot ? `${heading} · ${slot.label}` : heading, icon("next")],
        () => pad.tap({ family }),
        {
          class: "family",
          "data-family": family,
        },
      ),
    ];
  };
  return families(offers).map((alike) =>
    alike[0].inWindow ? withCardText(pad.presenter, alike[0], buttons(alike)) : buttons(alike),
  );
}

/**
 * @param {AnswerPad} pad
 * @param {Offer} offer
 * @param {boolean} detailed Whether to show its odds in full.
 */
export function orderButton(pad, offer, detailed = false) {
  const { decision } = pad.intent;
  const { verbs } = decision?.windows[offer.depth]?.controls ?? decision?.controls ?? { verbs: {} };
  const verb = /** @type {Record<string, Verb>} */ (verbs)[offer.verb];
  const label = decision?.declines(offer) && !offer.sentence ? t("controls-carry-on") : offer.label;
  const odds = (offer.attack || detailed) && oddsOf(pad.intent, offer, !detailed);
  return button([h("span", {}, label), odds], () => give(pad, offer), {
    class: classes({ offer: true, sentence: offer.sentence }),
    title: verb?.help,
    "data-command": offer.command,
    "data-key": `offer ${offer.depth} ${offer.command}`,
  });
}

/**
 * With no map the referee cannot tell that an attack is within reach, so it never warns of one given up.
 * @param {AnswerPad} pad
 * @param {Offer} offer
 */
function give({ intent }, { command, depth }) {
  return intent.give({ command, depth });
}
