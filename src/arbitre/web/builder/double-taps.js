const QUICK_MS = 400;
const NEAR_PX = 16;

/**
 * The second tap of a double tap is dropped: it would repeat the first, or land on what took its place.
 * Inside an element marked `data-repeats`, and from a keyboard, each one counts.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {MouseEvent | null} */
  let last = null;
  const filter = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest("button");
    if (!control || !event.detail) return;
    const again =
      last &&
      event.timeStamp - last.timeStamp < QUICK_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
    if (again) event.stopPropagation();
    else last = control.closest("[data-repeats]") ? null : event;
  };
  root.addEventListener("click", filter, { capture: true });
}
