// The stored armies, scenarios and catalogues that belong to this browser.

import { randomWord } from "../core/ids.js";
import { store, stored } from "../core/storage.js";
import { request } from "../host.js";

/** What tells the host that a file is this browser's. */
export function ownerToken() {
  const token = stored("owner", randomWord(16));
  store("owner", token);
  return token;
}

/** @returns {Promise<string[]>} */
export function yourFiles() {
  return request("files", { token: ownerToken() });
}

/**
 * @param {string} id
 * @returns {Promise<() => Promise<unknown>>} What brings it back.
 */
export async function deleteFile(id) {
  await request(`files/${id}`, { method: "DELETE", token: ownerToken() });
  return () => request(`files/${id}/restore`, { method: "POST", token: ownerToken() });
}
