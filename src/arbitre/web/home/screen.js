import { armiesSection } from "../armies/list.js";
import { paints } from "../board/ground.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { scenariosSection } from "../scenarios/screen.js";
import { t as common } from "../text/common.js";
import { t } from "../text/home.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { languageButton, openSettings } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { cover } from "./cover.js";
import { gamesInProgress } from "./games.js";
import { openStart } from "./start.js";
import { uploadZone } from "./upload.js";

/** @type {import("../core/router.js").Screen} */
export async function homeScreen(_, signal) {
  /** @type {Catalogue} */
  const { rulesets } = await api("catalogue");
  document.title = "Arbitre";
  signal.addEventListener("abort", closeDialogs);
  return [
    topbar(
      h("span", { class: "grow" }),
      languageButton(),
      iconButton("settings", common("settings"), openSettings),
    ),
    h(
      "main",
      { class: "home" },
      paints(),
      h("div", { class: "hero" }, h("h1", {}, t("headline")), h("p", {}, t("pitch"))),
      h("section", { class: "shelf" }, h("h2", { class: "unseen" }, t("choose")), rulesets.map(box)),
      await gamesInProgress(rulesets),
      armiesSection(),
      scenariosSection(),
      uploadZone(),
    ),
  ];
}

/** @param {Ruleset} ruleset */
function box(ruleset) {
  const scenarios = ruleset.scenarios.filter(({ uploaded }) => !uploaded).map(({ name }) => name);
  const caption = h(
    "span",
    { class: "caption" },
    h("strong", {}, ruleset.name),
    h("small", {}, scenarios.join(" · ")),
  );
  return button([cover(ruleset), caption], () => openStart(ruleset), {
    class: "box",
    "data-ruleset": ruleset.id,
  });
}
