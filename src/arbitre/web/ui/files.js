// Files that come from the player's device, or go to it.

import { h } from "../core/dom.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";

/**
 * A place to drop files, with a button to choose them.
 * @param {{help: string, choose: string, multiple?: boolean}} wording
 * @param {(files: File[]) => unknown} take
 */
export function dropZone({ help, choose, multiple }, take) {
  const input = h("input", { type: "file", multiple, hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again, once mended.
    input.value = "";
    return take(files);
  });
  const dropping = {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      take([...(event.dataTransfer?.files ?? [])]);
    },
  };
  const chooser = button([icon("upload"), choose], () => input.click());
  return h("div", { class: "drop-zone", ...dropping }, h("p", {}, help), chooser, input);
}

/**
 * Hand a file to the browser's downloads.
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
