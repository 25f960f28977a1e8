// Which seat a link, or this browser's memory, gives in a game.

import { HostError } from "../core/errors.js";
import { currentRoute, replaceRoute } from "../core/router.js";
import { forgetSeat, heldSeats, rememberSeat, seatOf } from "../core/seats.js";
import { request } from "../host.js";
import { toastError } from "../ui/toast.js";
import { Session } from "./session.js";

/** @param {string} game */
export async function joinGame(game) {
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("invite");
  const token =
    (code && (await redeem(game, code).catch(explainUsedInvitation))) ||
    link.get("seat") ||
    history.state?.token ||
    latestToken(game);
  const session = await openSession(game, token);
  // The secret leaves the address bar, where it would be copied by mistake, but stays with this tab.
  replaceRoute(currentRoute(), { token: session.token });
  if (session.token) rememberSeat({ game, token: session.token, sides: session.game.you.seats });
  return { session, sharing: link.has("share") };
}

/**
 * An invitation that was already used still lets its holder watch.
 * @param {unknown} error
 */
function explainUsedInvitation(error) {
  if (!(error instanceof HostError && error.status === 404)) throw error;
  toastError(error);
}

/** @param {string} id */
function latestToken(id) {
  return heldSeats().find(({ game }) => game === id)?.token ?? null;
}

/**
 * @param {string} game
 * @param {string} code
 */
async function redeem(game, code) {
  const known = heldSeats().find((seat) => seat.code === code);
  if (known) return known.token;
  /** @type {{token: string}} */
  const { token } = await request(`games/${game}/join`, { body: { code } });
  rememberSeat({ game, token, code });
  return token;
}

/**
 * A token that no longer holds a seat still lets its owner watch.
 * @param {string} game
 * @param {string | null} token
 */
async function openSession(game, token) {
  try {
    return await Session.open(game, token);
  } catch (error) {
    if (!token || !(error instanceof HostError && error.key === "unknown-token")) throw error;
    forgetSeat(token);
    toastError(error);
    return Session.open(game, null);
  }
}

/**
 * Whether the viewer's side began at the top of the table, which is then shown turned round.
 * @param {Session} session
 */
export function sitsAtTheTop({ id, token, game: { view, you } }) {
  const [side] = you.seats;
  if (!token || !side || !view.table) return false;
  const placed = Object.values(view.pieces).flatMap((piece) =>
    piece.side === side && piece.at ? [piece.at] : [],
  );
  const places = view.sides[side].zone.length ? view.sides[side].zone : placed;
  const middle = places.reduce((sum, [, y]) => sum + y, 0) / places.length;
  const flipped = seatOf(token)?.flipped ?? middle > 0.55 * view.table.size[1];
  rememberSeat({ game: id, token, flipped });
  return flipped;
}
