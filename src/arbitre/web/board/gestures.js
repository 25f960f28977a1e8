// Turns mouse and fingers into taps, drags, pans and pinches.

const TAP_PIXELS = 6;

/**
 * @typedef {{move: (spot: Point) => void, drop: () => void, cancel: () => void}} Drag
 * @typedef {object} Listener
 * @property {(target: Element, spot: Point) => void} tap
 * @property {(target: Element, spot: Point) => Drag | null} grab Null pans the table instead.
 */

/**
 * @param {import("./camera.js").Camera} camera
 * @param {Listener} listener
 */
export function watchGestures(camera, listener) {
  const { element } = camera;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {{event: PointerEvent, target: Element} | null} The press that may still be a tap. */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;

  const abandon = () => {
    drag?.cancel();
    drag = press = null;
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    abandon();
    pointers.set(event.pointerId, event);
    if (pointers.size === 1 && event.button === 0)
      press = { event, target: /** @type {Element} */ (event.target) };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before || (press && apart(press.event, event) < TAP_PIXELS)) return;
    pointers.set(event.pointerId, event);
    if (press) drag = listener.grab(press.target, camera.spot(press.event));
    press = null;
    if (drag) return drag.move(camera.spot(event));
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) camera.magnify(apart(event, other) / (apart(before, other) || 1), camera.spot(other));
    else camera.slide(event.clientX - before.clientX, event.clientY - before.clientY);
  });

  element.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (press) listener.tap(press.target, camera.spot(event));
    drag?.drop();
    drag = press = null;
  });

  element.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });

  const zoom = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    camera.magnify(
      Math.exp(-event.deltaY * (event.deltaMode || event.ctrlKey ? 0.015 : 0.0015)),
      camera.spot(event),
    );
  };
  element.addEventListener("wheel", zoom, { passive: false });
}

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
function apart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
