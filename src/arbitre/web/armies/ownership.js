// The stored armies that belong to this browser.

import { randomWord } from "../core/ids.js";
import { store, stored } from "../core/storage.js";
import { request } from "../host.js";

/** What tells the host that an army is this browser's. */
export function ownerToken() {
  const token = stored("owner", randomWord(16));
  store("owner", token);
  return token;
}

/** @returns {Promise<string[]>} */
export function yourArmies() {
  return request("armies", { token: ownerToken() });
}

/** @param {string} id */
export function deleteArmy(id) {
  return request(`armies/${id}`, { method: "DELETE", token: ownerToken() });
}
