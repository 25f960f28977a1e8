// The second half of a double tap must not answer what the first half has just put under the finger.

const MILLISECONDS = 500;
const PIXELS = 30;

let repeated = false;

/** Whether the tap under way is such a second half. */
export const isRepeatedTap = () => repeated;

/**
 * @param {HTMLElement} screen
 * @param {import("./session.js").Session} session
 */
export function ignoreDoubleTaps(screen, session) {
  /** @type {{time: number, x: number, y: number, version: number, key: string | undefined} | null} */
  let last = null;
  const pressed = (/** @type {PointerEvent} */ { target, clientX: x, clientY: y }) => {
    const key = /** @type {Element} */ (target).closest("button")?.dataset.key;
    const tap = { time: performance.now(), x, y, version: session.game.version, key };
    repeated =
      !!last &&
      tap.time - last.time < MILLISECONDS &&
      Math.hypot(x - last.x, y - last.y) < PIXELS &&
      (tap.version !== last.version || (key !== undefined && key !== last.key));
    last = repeated && last ? { ...last, time: tap.time } : tap;
  };
  const clicked = (/** @type {MouseEvent} */ event) => {
    const answers = /** @type {Element} */ (event.target).closest(".decision, .bubble, .roster");
    if (repeated && answers && event.detail > 0) event.stopPropagation();
  };
  screen.addEventListener("pointerdown", pressed, { capture: true });
  screen.addEventListener("click", clicked, { capture: true });
}
