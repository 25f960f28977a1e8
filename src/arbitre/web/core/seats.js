// The seats that this browser holds, the latest first.

import { store, stored } from "./storage.js";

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
export function heldSeats() {
  return stored("seats", []);
}

/** @param {string | null} token */
export function seatOf(token) {
  return heldSeats().find((seat) => seat.token === token);
}

/** @param {Seat} seat What it leaves out stays as it was. */
export function rememberSeat(seat) {
  const others = heldSeats().filter(({ token }) => token !== seat.token);
  store("seats", [{ ...seatOf(seat.token), ...seat }, ...others].slice(0, MOST_SEATS));
}

/** @param {string} token */
export function forgetSeat(token) {
  store(
    "seats",
    heldSeats().filter((seat) => seat.token !== token),
  );
}

/** @param {Seat} seat */
export function seatRoute({ game, token }) {
  return `game/${game}#seat=${token}`;
}
