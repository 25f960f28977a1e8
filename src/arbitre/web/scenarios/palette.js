// Beside the table: the tools that draw on it, and the pieces that are not on it yet.

import { drawPiece } from "../board/pieces.js";
import { halfSize } from "../board/shapes.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sideColour } from "../game/names.js";
import { button } from "../ui/buttons.js";
import { itemsIn, sideName, takesRoom, terrainNames, titleOf, viewOf } from "./items.js";

/** @typedef {import("./draft.js").ScenarioDraft} ScenarioDraft */

const TAP_PIXELS = 6;

/** @param {ScenarioDraft} draft */
export function toolButtons(draft) {
  const view = viewOf(draft);
  /** @type {(key: string, label: string, tool: Scenarios.Tool, colour?: string) => Child} */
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
    Object.entries(terrainNames()).map(([kind, name]) => offer(kind, name, { draws: "terrain", kind })),
    offer("objective", t("scenarios-objective"), { draws: "objective" }),
    draft.data.sides.map((force, side) =>
      offer(
        "zone",
        t("scenarios-zone-of", { side: sideName(draft, force) }),
        { draws: "zone", side },
        sideColour(view, force.id),
      ),
    ),
  ];
}

/**
 * What a gesture on the table would do just now.
 * @param {ScenarioDraft} draft
 */
export function advice(draft) {
  const { tool, item, form } = draft;
  if (tool?.draws === "objective") return t("scenarios-advice-objective");
  if (tool)
    return tool.draws === "terrain" && form.grid
      ? t("scenarios-advice-paint")
      : t("scenarios-advice-rectangle");
  if (item?.kind === "piece" && !item.entry.at && takesRoom(draft, item.entry))
    return t("scenarios-advice-place", { name: titleOf(draft, item) });
  if (item?.kind === "zone" || (item?.kind === "terrain" && !form.grid)) return t("scenarios-advice-corners");
  return item ? t("scenarios-advice-move") : t("scenarios-advice-idle");
}

/** @param {import("./table-editor.js").TableEditor} tableEditor */
export function waitingPieces(tableEditor) {
  const { draft, projection } = tableEditor;
  const view = viewOf(draft);
  return itemsIn(draft.data).map((item) => {
    if (item.kind !== "piece" || item.entry.at || !takesRoom(draft, item.entry)) return null;
    const piece = view.pieces[item.entry.id];
    const half = 1.15 * Math.max(...halfSize(piece));
    const picture = svg(
      "svg",
      { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": true },
      drawPiece(piece, projection, 0),
    );
    const chosen = `${item.trail}` === `${draft.chosen}`;
    const element = button(
      [picture, titleOf(draft, item, view)],
      () => draft.choose(chosen ? null : item.trail),
      {
        class: "small",
        "data-key": `waiting-${item.entry.id}`,
        "data-colour": sideColour(view, item.side.id),
        "aria-pressed": chosen,
      },
    );
    element.addEventListener("pointerdown", (press) => press.button === 0 && carry(tableEditor, item, press));
    return element;
  });
}

/**
 * Follow a piece that is dragged from its button. It is on the table only while the pointer is.
 * @param {import("./table-editor.js").TableEditor} tableEditor
 * @param {Scenarios.Item & {kind: "piece"}} item
 * @param {PointerEvent} press
 */
function carry({ draft, gestures, camera, projection }, { entry, trail }, press) {
  const drag = gestures.dragging(([x, y]) => {
    draft.chosen = trail;
    draft.tool = null;
    entry.at = entry.facing = undefined;
    if (x >= 0 && x <= projection.width && y >= 0 && y <= projection.height) gestures.setDown(entry, [x, y]);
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
