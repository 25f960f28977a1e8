import { editorScreen } from "./armies/editor.js";
import { importScreen } from "./armies/importing.js";
import { armiesScreen } from "./armies/list.js";
import { h } from "./core/dom.js";
import { refresh, start } from "./core/router.js";
import { gameScreen } from "./game/screen.js";
import { homeScreen } from "./home/screen.js";
import { scenariosScreen } from "./scenarios/screen.js";
import { t } from "./text/common.js";
import { button } from "./ui/buttons.js";
import { applyTheme } from "./ui/settings.js";
import { complain } from "./ui/toast.js";
import { topbar } from "./ui/topbar.js";

/** @param {unknown} error */
function failure(error) {
  const ways = [button(t("retry"), refresh, { class: "primary" }), h("a", { href: "/" }, t("home"))];
  const cause = error instanceof Error ? error.message : `${error}`;
  return [
    topbar(),
    h(
      "main",
      { class: "failure" },
      h("h1", {}, t("failed")),
      h("p", {}, cause),
      h("div", { class: "row" }, ways),
    ),
  ];
}

// A request that fails, wherever a click made it, tells the player why.
addEventListener("unhandledrejection", (event) => complain(event.reason));
applyTheme();
start({
  routes: [
    [/^\/$/, homeScreen],
    [/^\/armies\/?$/, armiesScreen],
    [/^\/armies\/import$/, importScreen],
    [/^\/armies\/([\w/-]+)$/, editorScreen],
    [/^\/game\/([\w-]+)\/?$/, gameScreen],
    [/^\/scenarios(?:\/([\w-]+))?\/?$/, scenariosScreen],
  ],
  failure,
});
