// Every army: drafts, stored ones and bundled ones, by game.

import { h } from "../core/dom.js";
import { go, refresh } from "../core/router.js";
import { t } from "../text/armies.js";
import { button, iconButton } from "../ui/buttons.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { drafts, keepDraft, nameOf, newDraft, totals } from "./draft.js";
import { counted, deleteArmy, frame, rulesets, yourArmies } from "./frame.js";

/** @type {import("../core/router.js").Screen} */
export async function armiesScreen(_, signal) {
  const [games, yours] = await Promise.all([rulesets(), yourArmies()]);
  return frame(
    t("armies"),
    signal,
    h("div", { class: "row" }, h("h1", { class: "grow" }, t("armies")), importLink()),
    h("p", { class: "muted" }, t("pitch")),
    h(
      "div",
      { class: "halls" },
      games.map((game) => hall(game, yours)),
    ),
  );
}

/** The home page's way in. */
export function armiesSection() {
  const ways = [h("a", { class: "button", href: "/armies" }, icon("friends"), t("build")), importLink()];
  return h(
    "section",
    {},
    h("h2", {}, t("yourArmies")),
    h("div", { class: "stack" }, h("p", { class: "muted" }, t("pitch")), h("div", { class: "row" }, ways)),
  );
}

function importLink() {
  return h("a", { class: "button", href: "/armies/import" }, icon("upload"), t("import"));
}

/**
 * @param {Ruleset} game
 * @param {string[]} yours
 */
function hall(game, yours) {
  const unsaved = Object.entries(drafts()).filter(([, { ruleset }]) => ruleset === game.id);
  const armies = /** @type {(Named & {pieces: number, uploaded: boolean})[]} */ (game.armies);
  const rows = [
    unsaved.map(([id, { head, units }]) => {
      const discard = {
        title: t("discardName", { name: nameOf(head) }),
        text: t("discardText"),
        yes: t("discard"),
      };
      const drop = remover(discard, () => keepDraft(id, null));
      return row(id, nameOf(head), totals(units).pieces, t("draft"), drop);
    }),
    [...armies.filter((army) => army.uploaded), ...armies.filter((army) => !army.uploaded)]
      .filter((army) => !unsaved.some(([id]) => id === army.id))
      .map(({ id, name, pieces, uploaded }) => {
        const question = { title: t("deleteName", { name }), text: t("deleteText"), yes: t("delete") };
        const drop = yours.includes(id) && remover(question, () => deleteArmy(id));
        return row(id, name, pieces, !uploaded && t("sample"), drop);
      }),
  ];
  const begin = button([icon("plus"), t("newArmy")], () => go(newDraft({ ruleset: game.id })), {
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
  const words = h("span", { class: "grow" }, h("strong", {}, name), h("small", {}, counted(pieces, "piece")));
  return h(
    "li",
    {},
    h("a", { href: `/armies/${id}` }, words, tag && h("span", { class: "chip" }, tag)),
    action,
  );
}

/**
 * @param {Parameters<typeof confirmed>[0]} question
 * @param {() => unknown} remove
 */
function remover(question, remove) {
  return iconButton("close", question.title, async () => {
    if (!(await confirmed(question))) return;
    await remove();
    refresh();
  });
}
