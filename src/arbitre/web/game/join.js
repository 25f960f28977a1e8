// Which seat a link gives in a game. A link with no secret gives none, whatever this browser holds.

import { HostError } from "../core/errors.js";
import { refresh, replaceRoute } from "../core/router.js";
import { forgetSeat, rememberSeat, seatOf, updateSeat } from "../core/seats.js";
import { Session } from "./session.js";

/**
 * What a tab remembers of its link.
 * @typedef {object} Entry
 * @property {string | null} [token]
 * @property {"seat" | "invitation"} [lost] What the link was, if it no longer works.
 * @property {boolean} [earlier] Whether to stay at a fight that the party has gone on from.
 */

/** @returns {Entry} */
export function tabEntry() {
  return history.state ?? {};
}

/** @param {string} game */
export async function joinGame(game) {
  const link = new URLSearchParams(location.hash.slice(1));
  /** @type {Entry} */
  const entry = link.has("seat") ? { token: link.get("seat"), earlier: link.has("earlier") } : tabEntry();
  const { token = null, earlier } = entry;
  const first = await openSession(game, token);
  const session = earlier ? first : await lastFight(first, token);
  const lost = token && !session.token ? "seat" : entry.lost;
  // The secret leaves the address bar, where it would be copied by mistake, but stays with this tab.
  replaceRoute(`game/${session.id}`, { token: session.token, lost, earlier });
  if (token && !earlier) {
    const host = link.get("host");
    if (!session.token) forgetSeat(token);
    else rememberSeat({ game: session.id, token, ...(host && { host }) });
  }
  return { session, sharing: link.has("share") };
}

/**
 * Go with the party when its game master begins the next fight.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function followParty(session, signal) {
  const known = session.game.master?.next;
  const follow = () => {
    if (session.game.master?.next === known) return;
    replaceRoute(`game/${session.id}`, { ...tabEntry(), earlier: false });
    refresh();
  };
  session.addEventListener("change", follow, { signal });
}

/**
 * @param {Session} session
 * @param {string | null} token
 * @returns {Promise<Session>}
 */
async function lastFight(session, token) {
  const next = session.game.master?.next;
  try {
    return next ? await lastFight(await openSession(next, token), token) : session;
  } catch (error) {
    if (error instanceof HostError && error.status === 404) return session;
    throw error;
  }
}

/**
 * A token that no longer holds a seat still lets its owner watch.
 * @param {string} game
 * @param {string | null} token
 */
export async function openSession(game, token) {
  try {
    return await Session.open(game, token);
  } catch (error) {
    if (!token || !(error instanceof HostError && error.key === "unknown-token")) throw error;
    return Session.open(game, null);
  }
}

/**
 * Whether the viewer's side began at the top of the table, which is then shown turned round.
 * @param {Session} session
 */
export function sitsAtTheTop({ token, game: { view, you } }) {
  const [side] = you.seats;
  if (!token || !side || !view.table) return false;
  const placed = Object.values(view.pieces).flatMap((piece) =>
    piece.side === side && piece.at ? [piece.at] : [],
  );
  const places = view.sides[side].zone.length ? view.sides[side].zone : placed;
  const middle = places.reduce((sum, [, y]) => sum + y, 0) / places.length;
  const flipped = seatOf(token)?.flipped ?? middle > 0.55 * view.table.size[1];
  updateSeat(token, { flipped });
  return flipped;
}
