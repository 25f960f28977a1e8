// The companion: a declared table, on a phone that both players share.

import { fill, focus, h } from "../core/dom.js";
import { Intent } from "../game/intent.js";
import { plainly } from "../game/terms.js";
import { bench } from "../parts/bench.js";
import { consentNote } from "../parts/consent.js";
import { Log } from "../parts/log.js";
import { toolbar } from "../parts/menu.js";
import { Replay } from "../parts/replay.js";
import { scoreboard } from "../parts/scoreboard.js";
import { turnBanner } from "../parts/turn.js";
import { t } from "../text/companion.js";
import { t as controls } from "../text/controls.js";
import { t as game } from "../text/game.js";
import { diceOf } from "../ui/dice.js";
import { topbar } from "../ui/topbar.js";
import { armies } from "./armies.js";
import { Outlook } from "./outlook.js";
import { Pad } from "./pad.js";

export class Companion {
  scores = h("div", { class: "scoreboard" });
  tools = h("nav", { class: "toolbar", "aria-label": game("menu") });
  news = h("div", { class: "news", role: "group", "aria-label": t("news"), tabindex: 0 });
  banner = h("div", { role: "status" });
  consent = h("div", { role: "alert" });
  controls = h("div", { class: "controls", role: "group", "aria-label": controls("actions"), tabindex: -1 });
  armies = h("section", { class: "armies" });
  bench = h("div", { class: "bench" });
  version = -1;
  /** How much of the log the players had been shown before their last tap. */
  #told = 0;

  /** @param {import("../game/session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.intent = new Intent(session);
    this.outlook = new Outlook(this.intent);
    this.pad = new Pad(this.outlook);
    this.log = new Log(this.outlook);
    this.replay = new Replay(this.outlook, () => this.#showGame(true));
    const decision = h("div", { class: "decision" }, this.news, this.banner, this.consent, this.controls);
    this.element = h(
      "div",
      { class: "game companion" },
      topbar(this.scores, this.tools),
      h(
        "main",
        {},
        h("div", {}, decision, this.replay.element),
        h("div", {}, this.armies, this.bench, this.log.element),
      ),
    );
    session.addEventListener("change", () => this.#showGame(session.game.version !== this.version));
    session.addEventListener("busy", () => this.element.setAttribute("aria-busy", `${session.busy}`));
    this.intent.addEventListener("change", () => this.#showPad());
    this.#showGame(true);
  }

  /** @param {boolean} moved False when only the seats, the connection or a proposal changed. */
  #showGame(moved) {
    const { session, outlook, intent } = this;
    this.version = session.game.version;
    if (moved || !!session.game.controls !== !!intent.decision) {
      this.pad.reset();
      intent.follow(!outlook.past);
      this.log.show();
      fill(this.armies, armies(outlook));
    }
    fill(this.consent, consentNote(session));
    fill(this.scores, scoreboard(outlook));
    fill(this.tools, toolbar(intent, this.replay));
    fill(this.banner, turnBanner(outlook, this.replay));
    if (moved && !outlook.past) this.#showNews();
    const { kind = "", piece, purpose } = outlook.pending ?? {};
    Object.assign(this.element.dataset, { version: this.version, asks: purpose ?? kind, about: piece ?? "" });
  }

  /** What the last tap led to, where it is read before the next. */
  #showNews() {
    const { log, view } = this.outlook;
    const fresh = log.slice(Math.max(0, Math.min(this.#told, log.length - 1)));
    this.#told = log.length;
    fill(
      this.news,
      fresh.map((entry) => h("p", { "data-event": entry.key }, plainly(view, entry.text), diceOf(entry))),
    );
    requestAnimationFrame(() => this.news.scrollTo(0, this.news.scrollHeight));
    if (!document.querySelector("dialog[open]")) scrollTo(0, 0);
  }

  #showPad() {
    const { outlook } = this;
    const hadFocus = this.controls.contains(document.activeElement);
    fill(this.controls, this.pad.draw());
    fill(this.bench, bench(outlook, null));
    if (this.pad.family) scrollTo(0, 0);
    if (hadFocus && !this.controls.contains(document.activeElement)) focus(this.controls);
  }
}
