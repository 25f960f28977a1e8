// The game's screen: it lays out the parts, and redraws them when the game or the player's intent changes.

import { Board } from "../board/board.js";
import { hasFront } from "../board/shapes.js";
import { Companion } from "../companion/screen.js";
import { draftControls } from "../controls/drafted.js";
import { controlsPanel } from "../controls/panel.js";
import { classes, fill, focus, h } from "../core/dom.js";
import { bench } from "../parts/bench.js";
import { pieceCard } from "../parts/card.js";
import { consentNote, watchConsent } from "../parts/consent.js";
import { Log } from "../parts/log.js";
import { toolbar } from "../parts/menu.js";
import { Replay } from "../parts/replay.js";
import { roster } from "../parts/roster.js";
import { scoreboard } from "../parts/scoreboard.js";
import { openShare } from "../parts/share.js";
import { turnBanner } from "../parts/turn.js";
import { t as controls } from "../text/controls.js";
import { t } from "../text/game.js";
import { closeDialogs } from "../ui/dialog.js";
import { topbar } from "../ui/topbar.js";
import { watchTurn } from "./alerts.js";
import { sitDown, sitsAtTheTop } from "./entrance.js";
import { Intent } from "./intent.js";
import { Presenter } from "./presenter.js";
import { followPushes } from "./pushes.js";

const WIDE = matchMedia("(min-width: 860px)");

/** @type {import("../core/router.js").Screen} */
export async function gameScreen([id], signal) {
  const { session, sharing } = await sitDown(id);
  if (signal.aborted) return null;
  const declared = session.game.view.table?.measured === false;
  const screen = declared ? new Companion(session) : new GameScreen(session, signal);
  followPushes(session, signal);
  watchTurn(session);
  watchConsent(session);
  signal.addEventListener("abort", closeDialogs);
  if (sharing) openShare(session);
  return screen.element;
}

class GameScreen {
  scores = h("div", { class: "scoreboard" });
  tools = h("nav", { class: "toolbar", "aria-label": t("menu") });
  roster = h("div", { class: "roster" });
  bench = h("div", { class: "bench" });
  banner = h("div", { role: "status" });
  consent = h("div", { role: "alert" });
  controls = h("div", { class: "controls", role: "group", "aria-label": controls("actions"), tabindex: -1 });
  card = h("div", { class: "inspector" });
  version = -1;

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    this.intent = new Intent(session);
    this.presenter = new Presenter(this.intent);
    this.log = new Log(this.presenter);
    this.replay = new Replay(this.presenter, () => this.#showGame(true));
    const mapped = session.game.view.table?.measured;
    this.board = mapped ? new Board(this.intent, this.presenter, sitsAtTheTop(session), signal) : null;
    this.element = this.#layout();
    session.addEventListener("change", () => this.#showGame(session.game.version !== this.version));
    session.addEventListener("busy", () => this.element.setAttribute("aria-busy", `${session.busy}`));
    this.intent.addEventListener("change", () => this.#showIntent());
    this.intent.addEventListener("inspect", () => this.#showCard());
    this.#ignoreDoubleClicks();
    WIDE.addEventListener("change", () => this.#showIntent(), { signal });
    document.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !document.querySelector("dialog") && this.intent.clear(),
      { signal },
    );
    this.#showGame(true);
  }

  #layout() {
    const table = h(
      "div",
      { class: "tabletop" },
      this.board?.element ?? this.roster,
      this.log.latest,
      this.replay.element,
    );
    const beside = !!this.board && this.board.plane.height >= 0.8 * this.board.plane.width;
    const stage = h(
      "div",
      { class: classes({ stage: true, beside }) },
      table,
      this.bench,
      !this.board && this.card,
    );
    const decision = h("div", { class: "decision" }, this.banner, this.consent, this.controls);
    const main = h(
      "main",
      {},
      stage,
      h("div", { class: "sidebar" }, decision, this.board && this.card, this.log.element),
    );
    return h(
      "div",
      { class: `game ${this.board ? "mapped" : "unmapped"}` },
      topbar(this.scores, this.tools),
      main,
    );
  }

  /** @param {boolean} moved False when only the seats, the connection or a proposal changed. */
  #showGame(moved) {
    const { session, presenter, intent } = this;
    const seated = !!session.game.controls === !!intent.decision;
    this.version = session.game.version;
    fill(this.consent, consentNote(session));
    if (moved) this.board?.drawPieces();
    if (moved) this.log.show();
    if (moved || !seated) intent.follow(!presenter.past);
    fill(this.scores, scoreboard(presenter));
    fill(this.tools, toolbar(intent, this.replay));
    fill(this.banner, turnBanner(presenter, this.replay));
    this.element.dataset.version = `${this.version}`;
  }

  #showCard() {
    const { view, terms } = this.presenter;
    fill(this.card, this.intent.inspected && pieceCard(view, this.intent.inspected, terms));
  }

  /** The second click of a double click must not land on the next decision's button. */
  #ignoreDoubleClicks() {
    let clicked = this.version;
    const filter = (/** @type {MouseEvent} */ event) => {
      const mouse = event instanceof PointerEvent && event.pointerType === "mouse";
      if (mouse && event.detail > 1 && clicked !== this.version) event.stopPropagation();
      else clicked = this.version;
    };
    this.controls.addEventListener("click", filter, { capture: true });
  }

  #showIntent() {
    const { intent, presenter, board } = this;
    const hadFocus = this.element.contains(document.activeElement);
    const pose = board?.steering.pose;
    const drafted = draftControls(
      intent,
      pose && hasFront(pose.piece) ? (way) => board?.steering.turn(way) : null,
    );
    const floating = !!board && WIDE.matches;
    if (board) fill(board.bubble, floating && drafted);
    board?.drawIntent();
    this.element.toggleAttribute("data-asking", !!intent.draft?.asking);
    // While a piece is held, the table must not change size under the pointer.
    if (intent.draft?.held) return;
    fill(this.controls, !floating && drafted ? drafted : controlsPanel(intent));
    if (!board) fill(this.roster, roster(presenter));
    fill(this.bench, bench(presenter, board));
    this.#showCard();
    if (hadFocus && !this.element.contains(document.activeElement)) focus(this.controls);
  }
}
