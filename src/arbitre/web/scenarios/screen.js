// `/scenarios` asks for a game, and `/scenarios/GAME` edits this browser's draft for it.

import { paints } from "../board/ground.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { recall } from "../core/storage.js";
import { Terms } from "../game/terms.js";
import { cover } from "../home/cover.js";
import { t } from "../text/scenarios.js";
import { button } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { languageButton } from "../ui/settings.js";
import { topbar } from "../ui/topbar.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { said } from "./things.js";

/** @type {import("../core/router.js").Screen} */
export async function scenariosScreen([id], signal) {
  document.title = `${t("title")} · Arbitre`;
  signal.addEventListener("abort", closeDialogs);
  /** @type {Catalogue} */
  const { rulesets } = await api("catalogue");
  const ruleset = rulesets.find((ruleset) => ruleset.id === id);
  if (!ruleset) return chooser(rulesets.filter(({ sides }) => sides.length));
  /** @type {[Drafting.Form, Terms]} */
  const [form, terms] = await Promise.all([api(`rulesets/${id}/drafting`), Terms.of(id)]);
  const draft = new Draft(ruleset, form, terms);
  await draft.check();
  return new Editor(draft, signal).element;
}

/** The way in, for the home page. */
export function scenariosSection() {
  const link = h("a", { class: "button", href: "/scenarios" }, icon("ruler"), t("title"));
  return h(
    "section",
    {},
    h("h2", {}, t("yours")),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, t("invitation")),
      h("div", { class: "row" }, link),
    ),
  );
}

/** @param {Ruleset[]} rulesets */
function chooser(rulesets) {
  return [
    topbar(h("span", { class: "grow" }), languageButton()),
    h(
      "main",
      { class: "home" },
      paints(),
      h("div", { class: "hero" }, h("h1", {}, t("title")), h("p", {}, t("pitch"))),
      h("section", { class: "shelf" }, rulesets.map(box)),
    ),
  ];
}

/** @param {Ruleset} ruleset */
function box(ruleset) {
  const kept = recall(`scenario.${ruleset.id}`, /** @type {Drafting.Data | null} */ (null));
  const note = kept ? t("resume", { name: said(kept.name) || t("untitled") }) : t("begin");
  const caption = h("span", { class: "caption" }, h("strong", {}, ruleset.name), h("small", {}, note));
  return button([cover(ruleset), caption], () => go(`/scenarios/${ruleset.id}`), {
    class: "box",
    "data-ruleset": ruleset.id,
  });
}
