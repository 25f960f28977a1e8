// The guide of a first game: what to do next, and why.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { unbroken } from "../game/names.js";
import { button } from "../ui/buttons.js";

/** @param {import("../game/presenter.js").Presenter} presenter */
export function lessonNote({ session, intent, past, playing }) {
  const { lesson, controls } = session.game;
  if (!lesson || past) return null;
  const { done, steps } = lesson;
  const { text, example } = playing ? { text: t("game-lesson-watch"), example: null } : lesson;
  const show = () => {
    intent.clear();
    intent.hint = example;
    intent.changed();
  };
  return [
    h("progress", { value: done, max: steps, "aria-label": t("game-lesson") }),
    h(
      "p",
      {},
      unbroken(text ?? (controls ? t("game-lesson-free") : t("game-lesson-watch"))),
      " ",
      example && button(t("game-lesson-show"), show, { class: "small", "data-key": "show me" }),
    ),
  ];
}
