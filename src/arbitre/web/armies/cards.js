// An army as cards, to print.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { t } from "../text/armies.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { everyUnit, nameOf, pointsOf, totals } from "./draft.js";
import { counted } from "./frame.js";
import { profileCard } from "./profile.js";

/** @param {import("./editor.js").Editor} editor */
export async function openCards(editor) {
  const { ruleset, head, units } = editor.draft;
  const { cards: deck } = await editor.check();
  const all = everyUnit(units);
  const groups = new Set(all.map(({ profile }) => JSON.stringify(profile)));
  const cards = [...groups].map(async (written) => {
    const profile = JSON.parse(written);
    const count = all.reduce(
      (total, unit) => total + (JSON.stringify(unit.profile) === written ? unit.count : 0),
      0,
    );
    const piece = await api(`rulesets/${ruleset}/look`, { body: { profile } });
    const note = [count > 1 && `${count} ×`, t("short", { count: pointsOf(profile) })]
      .filter(Boolean)
      .join(" ");
    return profileCard(piece, profile, editor.grammar[1], h("span", { class: "cost" }, note));
  });
  const dealt = deck.flatMap(({ name, text, copies }) =>
    Array.from({ length: copies }, () =>
      h("article", { class: "piece-card" }, h("h2", {}, name), h("p", {}, capital(text))),
    ),
  );
  const dialog = openDialog(
    `${nameOf(head)} · ${counted(totals(units).points, "point")}`,
    h("div", { class: "card-sheet" }, await Promise.all(cards)),
    dealt.length > 0 && h("div", { class: "card-sheet deck" }, dealt),
  );
  dialog.append(
    h(
      "div",
      { class: "dialog-foot row end" },
      button(t("print"), () => print(), { class: "primary" }),
    ),
  );
  dialog.classList.add("roomy", "printed");
}
