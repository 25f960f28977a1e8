import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton } from "./buttons.js";

/**
 * Open a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("common-close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body", tabindex: 0 }, content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The second half of a double tap lands beside the dialog that the first has opened.
  dialog.addEventListener(
    "mousedown",
    ({ target, detail }) => target === dialog && detail < 2 && dialog.close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog that follows a game.
 * @param {EventTarget} session
 * @param {string} title
 * @param {() => Child | Promise<Child>} content
 */
export function openLiveDialog(session, title, content) {
  const body = h("div", { class: "stack" });
  const redraw = async () => fill(body, await content());
  redraw();
  session.addEventListener("change", redraw);
  const dialog = openDialog(title, body);
  dialog.addEventListener("close", () => session.removeEventListener("change", redraw));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {{title: string, text: Child, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ title, text, yes, no = t("common-cancel") }) {
  const answers = h(
    "div",
    { class: "row end" },
    button(no, () => dialog.close(), { autofocus: true }),
    button(yes, () => dialog.close("yes"), { class: "primary" }),
  );
  const dialog = openDialog(title, h("p", {}, text), answers);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
