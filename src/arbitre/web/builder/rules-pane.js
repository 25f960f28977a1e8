// What the referee makes of the list's rules. It takes longer than a price, so it follows behind the taps.

import { appliedShare, ruleList, unreadList } from "../armies/rule-report.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { latestAnswer } from "../core/latest-answer.js";
import { button } from "../ui/buttons.js";
import { errorNote } from "../ui/toast.js";

export class RulesPane {
  element = h("div", { class: "stack" });
  /** For the bar that is always in sight. */
  share = h("span");
  #reading;

  /** @param {import("./open-list.js").OpenList} list */
  constructor(list) {
    this.list = list;
    this.#reading = latestAnswer(
      async () => {
        if (!list.playable || list.signal.aborted) return null;
        const imported = await list.imported();
        await list.compareWithStored(imported);
        return imported;
      },
      (imported, error) => {
        const rules = imported?.preview.rules ?? [];
        const applied = rules.filter(({ status }) => status === "applied").length;
        fill(this.share, rules.length > 0 && t("builder-applied", { applied, count: rules.length }));
        fill(this.element, error ? this.#fault(error) : this.#report(imported));
        this.element.removeAttribute("aria-busy");
      },
    );
  }

  update() {
    this.element.setAttribute("aria-busy", "true");
    this.#reading.soon();
  }

  /** @param {Error} error */
  #fault(error) {
    return [errorNote(error), button(t("common-retry"), () => this.update())];
  }

  /** @param {Imported | null} imported */
  #report(imported) {
    if (!imported) return h("p", { class: "muted" }, t("builder-rules-to-come"));
    const { rules, unread } = imported.preview;
    const elsewhere = this.list.brokenLimits;
    return [
      h("p", { class: "applied-share" }, rules.length ? appliedShare(rules) : t("builder-no-rules")),
      unreadList(
        unread.filter((sentence) => !elsewhere.includes(sentence)),
        false,
      ),
      ruleList(imported.preview, () => this.#reading.now()),
    ];
  }
}
