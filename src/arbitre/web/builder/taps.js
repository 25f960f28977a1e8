// Guards for a screen that changes under the player’s finger.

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

/**
 * A button that is drawn again while it is held down loses its click.
 * @param {HTMLElement} root
 * @param {() => void} draw
 * @param {AbortSignal} signal
 * @returns {() => void} Draws now, or as soon as no button is held.
 */
export function betweenTaps(root, draw, signal) {
  let [held, due] = [false, false];
  const request = () => {
    due = held;
    if (!held) draw();
  };
  root.addEventListener("pointerdown", ({ target, button }) => {
    held = button === 0 && !!(/** @type {Element} */ (target).closest("button"));
  });
  const release = () => {
    held = false;
    setTimeout(() => due && request());
  };
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, { signal });
  return request;
}
