// Searches that the page makes as the player types.

/** @param {string} text A search minds neither case, accents nor the shape of an apostrophe. */
export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}
