import { armyEditorScreen } from "./armies/editor.js";
import { importScreen } from "./armies/importing.js";
import { armiesScreen } from "./armies/list.js";
import { builderScreen } from "./builder/screen.js";
import { h } from "./core/dom.js";
import { loadLanguage, t } from "./core/i18n.js";
import { addressOfRoute, refresh, startRouter } from "./core/router.js";
import { gameScreen } from "./game/screen.js";
import { recoveryScreen } from "./home/recovery.js";
import { homeScreen } from "./home/screen.js";
import { reviewScreen } from "./review/screen.js";
import { libraryScreen } from "./rules/library-screen.js";
import { scenariosScreen } from "./scenarios/screen.js";
import { armyTestScreen } from "./studies/army-test.js";
import { fairnessScreen } from "./studies/fairness.js";
import { button } from "./ui/buttons.js";
import { applyTheme } from "./ui/settings.js";
import { toastError } from "./ui/toast.js";
import { topbar } from "./ui/topbar.js";

/** @param {unknown} error */
function failure(error) {
  const ways = [
    button(t("common-retry"), refresh, { class: "primary" }),
    h("a", { href: addressOfRoute("") }, t("common-home")),
  ];
  const cause = error instanceof Error ? error.message : `${error}`;
  return [
    topbar(),
    h(
      "main",
      { class: "failure" },
      h("h1", {}, t("common-failed")),
      h("p", {}, cause),
      h("div", { class: "row" }, ways),
    ),
  ];
}

// A request that fails, wherever a click made it, tells the player why.
addEventListener("unhandledrejection", (event) => toastError(event.reason));
applyTheme();
await loadLanguage();
startRouter({
  routes: [
    [/^$/, homeScreen],
    [/^armies\/?$/, armiesScreen],
    [/^armies\/import$/, importScreen],
    [/^armies\/([\w/-]+)$/, armyEditorScreen],
    [/^army-test\/([\w/-]+)$/, armyTestScreen],
    [/^builder\/([\w-]+)$/, builderScreen],
    [/^fairness\/([\w/-]+)$/, fairnessScreen],
    [/^game\/([\w-]+)\/?$/, gameScreen],
    [/^recovery$/, recoveryScreen],
    [/^review\/([\w-]+)$/, reviewScreen],
    [/^rules\/([\w-]+)$/, libraryScreen],
    [/^scenarios(?:\/([\w-]+))?\/?$/, scenariosScreen],
  ],
  failure,
});
