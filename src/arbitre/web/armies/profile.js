// A profile's form, beside the card that it makes.

import { ApiError, api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { emblem, gaugeBar, pieceDetails } from "../parts/card.js";
import { t } from "../text/armies.js";
import { Form, grammarOf } from "./form.js";
import { inLanguage } from "./inputs.js";

const PAUSE_MS = 250;

/**
 * @param {string | {id: string}} ruleset
 * @param {Fields} profile It is copied.
 * @param {(profile: Fields) => unknown} [onchange]
 * @returns {Promise<{element: HTMLElement, value: () => Fields}>}
 */
export async function profileForm(ruleset, profile = {}, onchange) {
  const id = typeof ruleset === "string" ? ruleset : ruleset.id;
  const grammar = await grammarOf(id);
  const record = structuredClone(profile);
  const value = () => structuredClone(record);
  const card = h("div", { class: "live-card" });
  const fault = h("div", { class: "fault", role: "status" });
  const look = checker(
    () => api(`rulesets/${id}/look`, { body: { profile: record } }),
    (/** @type {Piece | null} */ piece, error) => {
      fill(fault, error && h("p", { class: "refusal" }, error.message));
      card.classList.toggle("stale", !piece);
      if (piece) fill(card, profileCard(piece, record, grammar[1]));
    },
  );
  const form = new Form(grammar, () => {
    look.soon();
    onchange?.(value());
  });
  const fields = h("div", {}, form.record({ $ref: "Profile" }, record), fault);
  await look.now();
  return { element: h("div", { class: "profile-form" }, h("div", { class: "sheet" }, fields, card)), value };
}

/**
 * @param {Piece} piece
 * @param {Fields} profile
 * @param {import("../game/terms.js").Terms} terms
 * @param {Child} [note]
 */
export function profileCard(piece, profile, terms, note) {
  const name = inLanguage(profile.name) || t("unnamed");
  const badges = piece.badges.map((badge) => h("span", { class: "chip" }, terms.word(badge)));
  const title = h("div", { class: "grow" }, h("h2", {}, name), h("span", { class: "chips" }, badges));
  return h(
    "article",
    { class: "piece-card" },
    h("div", { class: "row top" }, emblem({ ...piece, name }), title, note),
    piece.gauges.map((gauge) => gaugeBar(gauge, terms)),
    pieceDetails(piece, terms),
  );
}

/**
 * Asks the server once typing pauses, and heeds only its latest answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T | null, error: ApiError | null) => void} show
 */
export function checker(ask, show) {
  let latest = 0;
  let timer = 0;
  const now = async () => {
    const turn = ++latest;
    try {
      const answer = await ask();
      if (turn === latest) show(answer, null);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn === latest) show(null, error);
    }
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(now, PAUSE_MS);
  };
  return { now, soon };
}
