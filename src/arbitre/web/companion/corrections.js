// Sheets on which one tap is one logged override: for a slip, or for a card that the players hold.

import { fill, h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { nameOf } from "../game/terms.js";
import { gaugeBar, pieceDetails } from "../parts/card.js";
import { t } from "../text/companion.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";

/** @typedef {import("./outlook.js").Outlook} Outlook */

/**
 * @param {Outlook} outlook
 * @param {string} id
 */
export function openPiece(outlook, id) {
  openSheet(outlook, nameOf(outlook.view, id), () => {
    const { view, terms } = outlook;
    const piece = view.pieces[id];
    const bringBack = () => outlook.correct("place", { piece: id });
    return [
      piece.gauges.map((gauge) => gaugeBar(gauge, terms)),
      mayCorrect(outlook) &&
        (piece.present ? pieceCorrections(outlook, id) : button(t("bringBack"), bringBack)),
      pieceDetails(piece, terms),
    ];
  });
}

/**
 * @param {Outlook} outlook
 * @param {string} piece
 */
function pieceCorrections(outlook, piece) {
  const { wounds, states, durations } = outlook.view.pieces[piece];
  const slots = outlook.session.game.overrides["override state"].slots;
  const known = slots.find(({ name }) => name === "state")?.choices ?? [];
  const last = (/** @type {string} */ state, /** @type {number} */ rounds) =>
    outlook.correct("state", { piece, state, rounds });
  const switches = known.map(({ value, label }) =>
    button(capital(label), () => last(value, Number(!states.includes(value))), {
      class: "small",
      "aria-pressed": states.includes(value),
      "data-state": value,
    }),
  );
  const timers = known
    .filter(({ value }) => durations[value])
    .map(({ value, label }) =>
      stepper(t("lasts", { state: label }), durations[value], (rounds) => last(value, rounds)),
    );
  const once = (/** @type {string} */ what) => () => outlook.correct(what, { piece }).then(closeDialogs);
  return [
    stepper(t("wounds"), wounds ?? 0, (wounds) => outlook.correct("wounds", { piece, wounds })),
    h("div", { class: "choices" }, switches),
    timers,
    h(
      "div",
      { class: "choices" },
      button(t("grant"), once("action"), { class: "small" }),
      button(t("moved"), once("place"), { class: "small" }),
    ),
  ];
}

/**
 * @param {Outlook} outlook
 * @param {string} side
 */
export function openSide(outlook, side) {
  if (!mayCorrect(outlook)) return;
  openSheet(outlook, outlook.view.sides[side].name, () => {
    const held = outlook.view.sides[side];
    return ["points", ...held.counters].map((counter) =>
      stepper(
        counter === "points" ? t("points") : outlook.terms.title(counter),
        Number(held[counter]),
        (value) => outlook.correct("side", { side, counter, value }),
      ),
    );
  });
}

/** @param {Outlook} outlook */
export function openRoll(outlook) {
  openSheet(outlook, t("amend"), () => {
    const { decision } = outlook.intent;
    if (!decision?.pending.dice) return null;
    const { dice, need, sides } = decision.pending;
    const amend = (/** @type {Record<string, number>} */ change) =>
      outlook.correct("roll", { dice, ...(need && { need }), ...change }, decision.depth);
    return [
      stepper(t("dice"), dice, (dice) => amend({ dice }), 1),
      need ? stepper(t("need"), need, (need) => amend({ need }), 1, sides ?? undefined) : null,
    ];
  });
}

/** @param {Outlook} outlook */
function mayCorrect({ session: { game }, past }) {
  return !past && !game.result && "override state" in game.overrides;
}

/**
 * A dialog that follows the game.
 * @param {Outlook} outlook
 * @param {string} title
 * @param {() => Child} content
 */
function openSheet({ session }, title, content) {
  const body = h("div", { class: "stack sheet" }, content());
  const redraw = () => fill(body, content());
  session.addEventListener("change", redraw);
  openDialog(title, body).addEventListener("close", () => session.removeEventListener("change", redraw));
}

/**
 * @param {string} what
 * @param {number} value
 * @param {(value: number) => unknown} set
 */
function stepper(what, value, set, low = 0, high = Number.POSITIVE_INFINITY) {
  return h(
    "div",
    { class: "stepper" },
    h("span", { class: "grow" }, what),
    iconButton("minus", t("less", { what }), () => set(value - 1), {
      disabled: value <= low,
      "data-key": `less ${what}`,
    }),
    h("b", {}, value),
    iconButton("plus", t("more", { what }), () => set(value + 1), {
      disabled: value >= high,
      "data-key": `more ${what}`,
    }),
  );
}
