import { armiesSection } from "../armies/list.js";
import { sharedFills } from "../board/ground.js";
import { readRulesets } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { scenariosSection } from "../scenarios/screen.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { languageSwitch, openSettings } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { gamesInProgress } from "./games.js";
import { openStart } from "./start.js";
import { thumbnail } from "./thumbnail.js";
import { uploadZone } from "./upload.js";

/** @type {import("../core/router.js").Screen} */
export async function homeScreen(_, signal) {
  const rulesets = await readRulesets();
  document.title = "Arbitre";
  signal.addEventListener("abort", closeDialogs);
  return [
    topbar(
      h("span", { class: "grow" }),
      languageSwitch(),
      iconButton("settings", t("common-settings"), openSettings),
    ),
    h(
      "main",
      { class: "home" },
      sharedFills(),
      h("div", { class: "intro" }, h("h1", {}, t("home-headline")), h("p", {}, t("home-pitch"))),
      h(
        "section",
        { class: "game-grid" },
        h("h2", { class: "visually-hidden" }, t("home-choose")),
        rulesets.map(gameCard),
      ),
      await gamesInProgress(rulesets),
      armiesSection(),
      scenariosSection(),
      uploadZone(),
    ),
  ];
}

/** @param {Ruleset} ruleset */
function gameCard(ruleset) {
  const scenarios = ruleset.scenarios.filter(({ uploaded }) => !uploaded).map(({ name }) => name);
  const caption = h(
    "span",
    { class: "caption" },
    h("strong", {}, ruleset.name),
    h("small", {}, scenarios.join(" · ")),
  );
  return button([thumbnail(ruleset), caption], () => openStart(ruleset), {
    class: "game-card",
    "data-ruleset": ruleset.id,
  });
}
