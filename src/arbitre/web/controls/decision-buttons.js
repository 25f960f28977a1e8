// The buttons of the pending decision.

import { handOver } from "../cards/hand-over.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { families } from "../game/decision.js";
import { pieceName, unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { familyButton, hintButton, hintReason, offerButtons } from "./offers.js";
import { questionPad, severalPiecesPad } from "./questions.js";
import { refusalNote, whyNot } from "./refusals.js";
import { rollPad } from "./roll.js";

/**
 * @typedef {import("../game/intent.js").Intent} Intent
 * @typedef {import("../game/decision.js").Decision} Decision
 * @typedef {import("../game/presenter.js").Presenter} Presenter
 */

/** @param {Presenter} presenter */
export function decisionButtons(presenter) {
  const { intent } = presenter;
  const { decision } = intent;
  const refusals = intent.refusals.map((refusal) => refusalNote(intent, refusal));
  if (intent.onpoint) return [h("p", { class: "guide" }, intent.onpoint.guide), backButton(intent)];
  if (intent.nextHolder) return handOver(intent);
  if (!decision) return refusals;
  const earlier = isNarrowed(intent) ? [] : windows(presenter, decision).filter(Boolean);
  if (!decision.controls.window || !earlier.length)
    return [refusals, hint(intent), answers(presenter, decision), earlier];
  // Reactions come in their order, since to play a later one gives up those before it.
  const then = h("p", { class: "guide" }, t("cards-then", { prompt: unbroken(decision.pending.prompt) }));
  return [refusals, hint(intent), earlier, then, answers(presenter, decision)];
}

/**
 * @param {Presenter} presenter
 * @param {Decision} decision
 */
function answers(presenter, decision) {
  const { intent } = presenter;
  const { roll, question } = decision.controls;
  if (roll && !isNarrowed(intent)) return rollPad(intent, decision);
  if (question && !isNarrowed(intent)) return questionPad(intent, decision, question);
  if (intent.ticked && intent.matching[0]?.optional) return [severalPiecesPad(intent), backButton(intent)];
  if (intent.ticked) return [severalPiecesPad(intent), choices(presenter, others(intent, decision))];
  if (intent.family)
    return [h("div", { class: "choices" }, offerButtons(presenter, intent.matching)), backButton(intent)];
  const pointed = isNarrowed(intent) ? intent.matching : [];
  const general = intent.narrowed
    ? decision.offers.filter(({ pieces, optional }) => !pieces.length && !optional)
    : decision.offers.filter(({ optional }) => !optional);
  return [
    guide(intent),
    isIdle(intent, decision) && h("p", { class: "guide" }, t("cards-nothing-held")),
    choices(presenter, families(pointed)),
    whyNot(intent, decision),
    !roll &&
      !question &&
      choices(presenter, families(general.filter((offer) => !isPointedAt(offer, intent, decision)))),
    isNarrowed(intent) && backButton(intent),
  ];
}

/**
 * Whether a window is open only for cards that the seat might have held.
 * @param {Intent} intent
 * @param {Decision} decision
 */
function isIdle({ session: { game } }, { offers, pending }) {
  const secret = game.you.seats.length === 1 && game.view.sides[pending.seat].hand?.length;
  return (
    pending.kind === "window" && offers.length === 1 && !!secret && !game.reminders.some((it) => it.awaited)
  );
}

/**
 * Whether what was pointed at has offers of its own.
 * @param {Intent} intent
 */
function isNarrowed({ ticked, narrowed, matching }) {
  return !ticked && narrowed && matching.length > 0;
}

/**
 * An offer about one movable piece waits until that piece is picked, unless it uses an ability.
 * @param {import("../game/decision.js").Offer} offer
 * @param {Intent} intent
 * @param {Decision} decision
 */
function isPointedAt({ pieces, ability }, { mover }, decision) {
  return !ability && pieces.length === 1 && decision.moves(pieces[0]) && pieces[0] !== mover;
}

/**
 * @param {Intent} intent
 * @param {Decision} decision
 */
function others(intent, decision) {
  return families(decision.offers.filter(({ family, optional }) => !optional && family !== intent.family));
}

/**
 * @param {Presenter} presenter
 * @param {import("../game/decision.js").Offer[][]} groups
 */
function choices(presenter, groups) {
  // A lone family is spread out, to save a tap.
  const plural = groups.filter((offers) => offers.length > 1);
  const spread = (/** @type {typeof groups[0]} */ offers) =>
    !offers[0].several &&
    (offers.length === 1 ||
      (plural.length === 1 && offers.length <= 4) ||
      offers.every(({ pieces }) => !pieces.length));
  const buttons = groups.map((offers) =>
    spread(offers) ? offerButtons(presenter, offers) : familyButton(presenter, offers),
  );
  return groups.length > 0 && h("div", { class: "choices" }, buttons);
}

/** @param {Intent} intent */
function guide({ mover, candidates, session, trial, pieces }) {
  if (trial) return null;
  const targets = [...candidates].some((id) => id !== mover && !pieces.includes(id));
  const { view } = session.game;
  const aims = mover && [...candidates].some((id) => view.pieces[id].side !== view.pieces[mover].side);
  const text = mover
    ? `${t("controls-drag-piece", { piece: pieceName(view, mover) })} ${aims ? t("controls-or-target") : ""}`
    : targets && t("controls-pick-piece");
  return text && h("p", { class: "guide how-to-point" }, text);
}

/**
 * Windows that need no answer: playing anything else declines them.
 * @param {Presenter} presenter
 * @param {Decision} decision
 */
function windows(presenter, decision) {
  const { intent } = presenter;
  return decision.windows.map(({ pending, controls }) => {
    const offers = decision.offers.filter(({ depth }) => depth === controls.depth);
    if (controls.window && offers.length === 1) return null;
    const side = intent.session.game.view.sides[pending.seat].name;
    const heading = h(
      "p",
      { class: "guide" },
      h("strong", {}, t("controls-optional", { side })),
      " · ",
      unbroken(pending.prompt),
    );
    // Before another window, that one's button declines both.
    const declinedLater = decision.controls.window && !intent.session.game.reminders.some((it) => it.awaited);
    const ordered = offers
      .filter((offer) => !(declinedLater && decision.declines(offer)))
      .sort((a, b) => Number(decision.declines(a)) - Number(decision.declines(b)));
    return h("div", { class: "window" }, heading, choices(presenter, families(ordered)));
  });
}

/** @param {Intent} intent */
function hint(intent) {
  if (!intent.hint) return null;
  return h(
    "div",
    { class: "window" },
    h("p", { class: "guide" }, t("controls-suggestion")),
    h("div", { class: "choices" }, hintButton(intent, intent.hint)),
    hintReason(intent.hint),
  );
}

/** @param {Intent} intent */
function backButton(intent) {
  return button([icon("back"), t("controls-back")], () => intent.clear(), {
    class: "flat small",
    "data-key": "back",
  });
}
