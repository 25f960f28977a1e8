// From a game to the player's library, where a rule is corrected for the imports to come.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { correctionButtons } from "../rules/corrections.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/**
 * @param {import("../game/session.js").Session} session
 * @param {string} owner
 * @param {string} id
 */
export async function openInLibrary(session, owner, id) {
  /** @type {ReportedRule} */
  const rule = await session.ask("/rule", { query: { owner, ability: id } });
  const kept = () => {
    dialog.close();
    toast(t("cards-library-kept"));
  };
  const dialog = openDialog(
    rule.name,
    h("p", {}, t("cards-library-help")),
    correctionButtons(session.game.view.ruleset, rule, kept),
  );
}
