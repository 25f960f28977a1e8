// The bar and the column that the armies' screens share.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { addressOfRoute, currentRoute } from "../core/router.js";
import { iconButton } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { languageSwitch, openSettings } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";

/**
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {Child[]} content
 */
export function armiesLayout(title, signal, ...content) {
  document.title = `${title} · Arbitre`;
  signal.addEventListener("abort", closeDialogs);
  const bar = topbar(
    currentRoute() !== "armies" && h("a", { href: addressOfRoute("armies") }, t("armies-armies")),
    h("span", { class: "grow" }),
    languageSwitch(),
    iconButton("settings", t("common-settings"), openSettings),
  );
  bar.classList.add("armies-bar");
  return [bar, h("main", { class: "armies-screen" }, content)];
}
