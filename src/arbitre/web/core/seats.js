// The seats that this browser holds, the latest first.

import { keep, recall } from "./storage.js";

const MOST_SEATS = 40;

/**
 * @typedef {object} Seat
 * @property {string} game
 * @property {string} token
 * @property {string} [host] A token that can invite a player to the other sides.
 * @property {string} [code] The invitation that gave it.
 * @property {string[]} [sides]
 * @property {Record<string, string>} [invitations] The code made for each side.
 * @property {boolean} [flipped]
 */

/** @returns {Seat[]} */
export function seats() {
  return recall("seats", []);
}

/** @param {string | null} token */
export function seatOf(token) {
  return seats().find((seat) => seat.token === token);
}

/** @param {Seat} seat What it leaves out stays as it was. */
export function remember(seat) {
  const others = seats().filter(({ token }) => token !== seat.token);
  keep("seats", [{ ...seatOf(seat.token), ...seat }, ...others].slice(0, MOST_SEATS));
}

/** @param {string} token */
export function forget(token) {
  keep(
    "seats",
    seats().filter((seat) => seat.token !== token),
  );
}

/** @param {Seat} seat */
export function addressOf({ game, token }) {
  return `/game/${game}#seat=${token}`;
}
