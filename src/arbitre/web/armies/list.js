// Every army: drafts, stored ones and bundled ones, by game.

import { readRulesets } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { addressOfRoute, navigate, refresh } from "../core/router.js";
import { button, iconButton } from "../ui/buttons.js";
import { askToConfirm } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { displayName, drafts, everyUnit, newDraft, pieceCount, storeDraft } from "./draft.js";
import { armiesLayout } from "./layout.js";
import { deleteArmy, yourArmies } from "./ownership.js";

/** @type {import("../core/router.js").Screen} */
export async function armiesScreen(_, signal) {
  const [games, yours] = await Promise.all([readRulesets(), yourArmies()]);
  return armiesLayout(
    t("armies-armies"),
    signal,
    h("div", { class: "row" }, h("h1", { class: "grow" }, t("armies-armies")), importLink()),
    h("p", { class: "muted" }, t("armies-pitch")),
    h(
      "div",
      { class: "army-lists" },
      games.map((game) => gameSection(game, yours)),
    ),
  );
}

/** The home page's way in. */
export function armiesSection() {
  const ways = [
    h("a", { class: "button", href: addressOfRoute("armies") }, icon("friends"), t("armies-build")),
    importLink(),
  ];
  return h(
    "section",
    {},
    h("h2", {}, t("armies-your-armies")),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, t("armies-pitch")),
      h("div", { class: "row" }, ways),
    ),
  );
}

function importLink() {
  return h(
    "a",
    { class: "button", href: addressOfRoute("armies/import") },
    icon("upload"),
    t("armies-import"),
  );
}

/**
 * @param {Ruleset} game
 * @param {string[]} yours
 */
function gameSection(game, yours) {
  const unsaved = Object.entries(drafts()).filter(([, { ruleset }]) => ruleset === game.id);
  const armies = /** @type {(Named & {pieces: number, uploaded: boolean})[]} */ (game.armies);
  const rows = [
    unsaved.map(([id, { head, units }]) => {
      const discard = {
        title: t("armies-discard-name", { name: displayName(head) }),
        text: t("armies-discard-text"),
        yes: t("armies-discard"),
      };
      const drop = removeButton(discard, () => storeDraft(id, null));
      return row(id, displayName(head), pieceCount(everyUnit(units)), t("armies-draft"), drop);
    }),
    [...armies.filter((army) => army.uploaded), ...armies.filter((army) => !army.uploaded)]
      .filter((army) => !unsaved.some(([id]) => id === army.id))
      .map(({ id, name, pieces, uploaded }) => {
        const question = {
          title: t("armies-delete-name", { name }),
          text: t("armies-delete-text"),
          yes: t("armies-delete"),
        };
        const drop = yours.includes(id) && removeButton(question, () => deleteArmy(id));
        return row(id, name, pieces, !uploaded && t("armies-sample"), drop);
      }),
  ];
  const begin = button([icon("plus"), t("armies-new-army")], () => navigate(newDraft({ ruleset: game.id })), {
    class: "small",
  });
  return h(
    "section",
    { "data-ruleset": game.id },
    h("div", { class: "row" }, h("h2", { class: "grow" }, game.name), begin),
    h("ul", { class: "games" }, rows),
  );
}

/**
 * @param {string} id
 * @param {string} name
 * @param {number} pieces
 * @param {Child} tag
 * @param {Child} action
 */
function row(id, name, pieces, tag, action) {
  const words = h(
    "span",
    { class: "grow" },
    h("strong", {}, name),
    h("small", {}, t("armies-pieces", { count: pieces })),
  );
  return h(
    "li",
    {},
    h("a", { href: addressOfRoute(`armies/${id}`) }, words, tag && h("span", { class: "chip" }, tag)),
    action,
  );
}

/**
 * @param {Parameters<typeof askToConfirm>[0]} question
 * @param {() => unknown} remove
 */
function removeButton(question, remove) {
  return iconButton("close", question.title, async () => {
    if (!(await askToConfirm(question))) return;
    await remove();
    refresh();
  });
}
