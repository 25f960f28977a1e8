// The dialog that begins a new game at a turning point.

import { focus, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { ownSide } from "../game/roles.js";
import { chosenBot, levelPicker } from "../home/levels.js";
import { enterGame, modeButton } from "../home/start.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";

/**
 * @param {import("../game/session.js").Session} session
 * @param {number} version The game's, when it was reviewed.
 * @param {Review.TurningPoint} point
 */
export function openPlayOn(session, version, { decision, seat, view }) {
  /** @type {[string, string][]} */
  const sides = Object.entries(view.sides).map(([id, { name }]) => [id, name]);
  const plan = { side: ownSide(session.game) ?? seat };
  const begin = async (/** @type {"bot" | "friend" | "here"} */ mode) => {
    const others = mode === "bot" ? sides.filter(([id]) => id !== plan.side) : [];
    const bots = Object.fromEntries(others.map(([id]) => [id, chosenBot()]));
    const created = await session.ask("/branches", { body: { version, decision, bots } });
    await enterGame(created, mode === "friend" ? plan.side : undefined);
  };
  const modes = /** @type {const} */ (["bot", "friend", "here"]).map((mode) =>
    modeButton(mode, () => begin(mode)),
  );
  openDialog(
    t("review-play-on"),
    h("p", { class: "muted" }, t("review-play-on-help")),
    field(
      t("home-side"),
      select(sides, plan.side, (side) => Object.assign(plan, { side })),
    ),
    levelPicker(),
    h("div", { class: "modes" }, modes),
  );
  focus(modes[0]);
}
