// An army as cards, to print.

import { h } from "../core/dom.js";
import { capitalise, t } from "../core/i18n.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { armyName, everyUnit, pieceCount } from "./draft.js";
import { costText, pricesOf } from "./prices.js";
import { profileCard } from "./profile.js";

/** @param {{draft: ArmyDraft, formSource: FormSource, check: () => Promise<CheckedArmy>}} editor */
export async function openCards(editor) {
  const { ruleset, head, units } = editor.draft;
  const { cards: deck } = await editor.check();
  const all = everyUnit(units);
  const groups = [...new Set(all.map(({ profile }) => JSON.stringify(profile)))].map((written) => ({
    profile: JSON.parse(written),
    count: pieceCount(all.filter(({ profile }) => JSON.stringify(profile) === written)),
  }));
  const prices = await pricesOf(ruleset, groups, head);
  const cards = groups.map(async ({ profile, count }, rank) => {
    const piece = await request(`rulesets/${ruleset}/look`, { body: { profile, rules: head.rules } });
    const note = [count > 1 && `${count} ×`, costText(prices.units[rank].each)].filter(Boolean).join(" ");
    return profileCard(piece, profile, editor.formSource, h("span", { class: "cost" }, note));
  });
  const dealt = deck.flatMap(({ name, text, copies }) =>
    Array.from({ length: copies }, () =>
      h("article", { class: "piece-card" }, h("h2", {}, name), h("p", {}, capitalise(text))),
    ),
  );
  const dialog = openDialog(
    `${armyName(head)} · ${t("armies-points", { count: prices.total })}`,
    h("div", { class: "card-sheet" }, await Promise.all(cards)),
    dealt.length > 0 && h("div", { class: "card-sheet deck" }, dealt),
  );
  dialog.append(
    h(
      "div",
      { class: "dialog-foot row end" },
      button(t("armies-print"), () => print(), { class: "primary" }),
    ),
  );
  dialog.classList.add("large", "printed");
}
