// Language, theme and sound.

import { h } from "../core/dom.js";
import { LANGUAGES, language, setLanguage } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { keep, recall } from "../core/storage.js";
import { t } from "../text/common.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { field, select, toggle } from "./fields.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "auto");
}

export function languageButton() {
  const other = language() === "en" ? "fr" : "en";
  return button(LANGUAGES[other], () => speak(other), { class: "ghost", lang: other });
}

/** @param {string} chosen */
function speak(chosen) {
  setLanguage(chosen);
  refresh();
}

export function openSettings() {
  const languages = select(Object.entries(LANGUAGES), language(), (chosen) => {
    dialog.close();
    speak(chosen);
  });
  const names = /** @type {const} */ (["auto", "light", "dark"]);
  const themes = select(
    names.map((name) => [name, t(name)]),
    recall("theme", "auto"),
    (theme) => {
      keep("theme", theme);
      applyTheme();
    },
  );
  const dialog = openDialog(
    t("settings"),
    h("div", { class: "fields" }, field(t("language"), languages), field(t("theme"), themes)),
    toggle(t("sound"), recall("sound", false), (on) => keep("sound", on)),
    toggle(t("warnSkip"), recall("warn-skip", true), (on) => keep("warn-skip", on)),
  );
}
