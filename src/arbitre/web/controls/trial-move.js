// What a move being tried out would mean: the buttons that play it, or why it is refused.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { GEOMETRY } from "../game/decision.js";
import { iconButton } from "../ui/buttons.js";
import { offerButton } from "./offers.js";
import { refusalNote } from "./refusals.js";

/**
 * @param {import("../game/intent.js").Intent} intent
 * @param {((direction: number) => unknown) | null} turn For a piece that has a front.
 */
export function trialMoveControls(intent, turn) {
  const preview = intent.trial?.answer?.preview;
  if (!preview) return null;
  const labels = preview.meanings.map((meaning) => {
    // The ghost on the table already shows where, and which piece.
    const args = meaning.args.filter(
      ({ kind, value }) => !GEOMETRY.includes(kind) && value !== intent.trial?.piece,
    );
    return intent.offerFor({ ...meaning, args }).label;
  });
  const buttons = [...new Set(labels)].map((label) => {
    const meaning = preview.meanings[labels.indexOf(label)];
    return offerButton(intent, { ...intent.offerFor(meaning), label }, meaning);
  });
  return [
    !preview.legal &&
      refusalNote(intent, { text: t("controls-no-move"), ...preview.refusal, command: preview.command }),
    h(
      "div",
      { class: "choices" },
      buttons,
      turn && [
        iconButton("left", t("controls-turn-left"), () => turn(-1)),
        iconButton("right", t("controls-turn-right"), () => turn(1)),
      ],
      iconButton("close", t("common-cancel"), () => intent.clear()),
    ),
  ];
}
