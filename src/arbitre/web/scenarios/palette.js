// Beside the table: the tools that draw on it, and the pieces that are not on it yet.

import { figurine } from "../board/pieces.js";
import { halves } from "../board/shapes.js";
import { h, svg } from "../core/dom.js";
import { colourOf } from "../game/terms.js";
import { t } from "../text/scenarios.js";
import { button } from "../ui/buttons.js";
import { sideName, stands, TERRAIN, thingsIn, titleOf, viewOf } from "./things.js";

/** @typedef {import("./draft.js").Draft} Draft */

const TAP_PIXELS = 6;

/** @param {Draft} draft */
export function toolButtons(draft) {
  const view = viewOf(draft);
  /** @type {(key: string, label: string, tool: Drafting.Tool, colour?: string) => Child} */
  const offer = (key, label, tool, colour) => {
    const held = JSON.stringify(tool) === JSON.stringify(draft.tool);
    const swatch = h("span", { class: `swatch of-${key}`, "data-colour": colour });
    return button([swatch, label], () => draft.choose(held ? draft.chosen : null, held ? null : tool), {
      class: "small",
      "data-key": colour ? `zone-${colour}` : key,
      "aria-pressed": held,
    });
  };
  return [
    TERRAIN.map((kind) => offer(kind, t(kind), { draws: "terrain", kind })),
    offer("objective", t("objective"), { draws: "objective" }),
    draft.data.sides.map((force, side) =>
      offer(
        "zone",
        t("zoneOf", { side: sideName(draft, force) }),
        { draws: "zone", side },
        colourOf(view, force.id),
      ),
    ),
  ];
}

/**
 * What a gesture on the table would do just now.
 * @param {Draft} draft
 */
export function advice(draft) {
  const { tool, thing, form } = draft;
  if (tool?.draws === "objective") return t("adviceObjective");
  if (tool) return t(tool.draws === "terrain" && form.grid ? "advicePaint" : "adviceRectangle");
  if (thing?.kind === "piece" && !thing.entry.at && stands(draft, thing.entry))
    return t("advicePlace", { name: titleOf(draft, thing) });
  if (thing?.kind === "zone" || (thing?.kind === "terrain" && !form.grid)) return t("adviceCorners");
  return t(thing ? "adviceMove" : "adviceIdle");
}

/** @param {import("./easel.js").Easel} easel */
export function waitingPieces(easel) {
  const { draft, plane } = easel;
  const view = viewOf(draft);
  return thingsIn(draft.data).map((thing) => {
    if (thing.kind !== "piece" || thing.entry.at || !stands(draft, thing.entry)) return null;
    const piece = view.pieces[thing.entry.id];
    const half = 1.15 * Math.max(...halves(piece));
    const picture = svg(
      "svg",
      { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": true },
      figurine(piece, plane, 0),
    );
    const chosen = `${thing.trail}` === `${draft.chosen}`;
    const element = button(
      [picture, titleOf(draft, thing, view)],
      () => draft.choose(chosen ? null : thing.trail),
      {
        class: "small",
        "data-key": `waiting-${thing.entry.id}`,
        "data-colour": colourOf(view, thing.side.id),
        "aria-pressed": chosen,
      },
    );
    element.addEventListener("pointerdown", (press) => press.button === 0 && carry(easel, thing, press));
    return element;
  });
}

/**
 * Follow a piece that is dragged from its button. It is on the table only while the pointer is.
 * @param {import("./easel.js").Easel} easel
 * @param {Drafting.Thing & {kind: "piece"}} thing
 * @param {PointerEvent} press
 */
function carry({ draft, drawing, camera, plane }, { entry, trail }, press) {
  const drag = drawing.dragging(([x, y]) => {
    draft.chosen = trail;
    draft.tool = null;
    entry.at = entry.facing = undefined;
    if (x >= 0 && x <= plane.width && y >= 0 && y <= plane.height) drawing.setDown(entry, [x, y]);
  });
  const listening = new AbortController();
  let moved = false;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
  const on = (type, act) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
      signal: listening.signal,
    });
  const end = (/** @type {() => void} */ finish) => () => {
    listening.abort();
    if (moved) finish();
  };
  on("pointermove", (event) => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_PIXELS;
    if (moved) drag.move(camera.spot(event));
  });
  on("pointerup", end(drag.drop));
  on("pointercancel", end(drag.cancel));
}
