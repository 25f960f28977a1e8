// Which seat a link, or this browser's memory, gives in a game.

import { ApiError, api } from "../core/api.js";
import { forget, remember, seatOf, seats } from "../core/seats.js";
import { complain } from "../ui/toast.js";
import { Session } from "./session.js";

/** @param {string} game */
export async function sitDown(game) {
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("invite");
  const token =
    (code && (await redeem(game, code).catch(spent))) ||
    link.get("seat") ||
    history.state?.token ||
    latest(game);
  const session = await open(game, token);
  // The secret leaves the address bar, where it would be copied by mistake, but stays with this tab.
  history.replaceState({ token: session.token }, "", location.pathname);
  if (session.token) remember({ game, token: session.token, sides: session.game.you.seats });
  return { session, sharing: link.has("share") };
}

/**
 * An invitation that was already used still lets its holder watch.
 * @param {unknown} error
 */
function spent(error) {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
  complain(error);
}

/** @param {string} id */
function latest(id) {
  return seats().find(({ game }) => game === id)?.token ?? null;
}

/**
 * @param {string} game
 * @param {string} code
 */
async function redeem(game, code) {
  const known = seats().find((seat) => seat.code === code);
  if (known) return known.token;
  /** @type {{token: string}} */
  const { token } = await api(`games/${game}/join`, { body: { code } });
  remember({ game, token, code });
  return token;
}

/**
 * A token that no longer holds a seat still lets its owner watch.
 * @param {string} game
 * @param {string | null} token
 */
async function open(game, token) {
  try {
    return await Session.open(game, token);
  } catch (error) {
    if (!token || !(error instanceof ApiError && error.key === "unknown-token")) throw error;
    forget(token);
    complain(error);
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
  remember({ game: id, token, flipped });
  return flipped;
}
