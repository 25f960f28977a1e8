// “Was it the dice, or me?” The host keeps a game's review, so a reload only asks for it again.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Job } from "../core/job.js";
import { currentRoute, navigate, replaceRoute } from "../core/router.js";
import { openSession, tabEntry } from "../game/join.js";
import { unbroken } from "../game/names.js";
import { ownSide } from "../game/roles.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { languageSwitch, openSettings } from "../ui/settings.js";
import { errorNote } from "../ui/toast.js";
import { topbar } from "../ui/topbar.js";
import { accountTable } from "./account.js";
import { chancesGraph } from "./graph.js";
import { TurningPoints } from "./turning-points.js";

/** @typedef {import("../game/session.js").Session} Session */

/** @type {import("../core/router.js").Screen} */
export async function reviewScreen([id], signal) {
  const session = await openSession(id, tabEntry().token ?? null);
  return signal.aborted ? null : new ReviewScreen(session, signal).content();
}

class ReviewScreen {
  #action = button("", (event) => event.detail < 2 && this.#act(), { "data-key": "review" });
  #status = h("strong", { role: "status" });
  #bar = h("progress", { "aria-label": t("studies-progress") });
  #progress = h(
    "div",
    { class: "study-progress" },
    h("div", { class: "grow" }, this.#status, this.#bar),
    this.#action,
  );
  #findings = h("div", { class: "stack findings" });

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    /** @type {Job<Review.Report>} */
    this.job = new Job(() => this.#draw(), signal);
    closeDialogs();
    signal.addEventListener("abort", closeDialogs);
    document.title = `${t("review-title")} · Arbitre`;
    this.#act();
  }

  content() {
    const { id, token, game } = this.session;
    const back = iconButton("back", t("review-back"), () => navigate(`game/${id}`, { token, earlier: true }));
    const settings = iconButton("settings", t("common-settings"), openSettings);
    return [
      topbar(h("span", { class: "grow" }), languageSwitch(), settings),
      h(
        "main",
        { class: "study review stack" },
        h("div", { class: "row top" }, back, h("h1", {}, unbroken(t("review-title")))),
        h("p", { class: "muted" }, [game.view.name, game.result?.reason].filter(Boolean).join(" · ")),
        this.#progress,
        this.#findings,
      ),
    ];
  }

  #act() {
    const { job, session } = this;
    if (job.running) return job.stop();
    return job.canGoOn ? job.goOn() : job.start(`games/${session.id}/review`, undefined, session.token);
  }

  #draw() {
    const { report, running, error, canGoOn, signal } = this.job;
    if (signal.aborted) return;
    // A game that cannot be reviewed is not worth asking about again.
    this.#progress.hidden = !!report?.review || error?.status === 422;
    fill(this.#action, running ? t("studies-stop") : canGoOn ? t("studies-go-on") : t("common-retry"));
    this.#action.classList.toggle("primary", !running);
    const status = running ? phaseName(report?.phase ?? "studying") : t("studies-stopped");
    if (this.#status.textContent !== status) fill(this.#status, status);
    this.#bar.value = report?.progress ?? 0;
    const pitch = !error && h("p", { class: "muted" }, t("review-pitch"));
    fill(this.#findings, error && errorNote(error), report?.review ? this.#found(report.review) : pitch);
  }

  /** @param {Review.Findings} review */
  #found(review) {
    const { session } = this;
    const { view } = session.game;
    const points = new TurningPoints(review, session, this.job.signal);
    const [graph, account] = [h("div"), h("div")];
    const show = (/** @type {string} */ side) => {
      replaceRoute(currentRoute(), { ...history.state, side });
      fill(
        graph,
        chancesGraph(review, session, side, (number) => points.reveal(number)),
      );
      fill(account, accountTable(review.accounts[side], view, side));
    };
    const side = history.state?.side ?? ownSide(session.game) ?? Object.keys(view.sides)[0];
    /** @type {[string, string][]} */
    const sides = Object.entries(view.sides).map(([id, { name }]) => [id, name]);
    show(side);
    return [
      h("p", { class: "study-verdict" }, unbroken(review.verdict)),
      review.warnings.map((text) => h("p", { class: "study-warning" }, icon("warning"), text)),
      h(
        "div",
        { class: "overview" },
        h("section", {}, h("h2", {}, t("review-chances")), graph),
        h(
          "section",
          {},
          h("h2", {}, t("review-account")),
          field(t("review-seen-by"), select(sides, side, show)),
          account,
        ),
      ),
      points.element,
      h("small", { class: "muted" }, review.caveat),
    ];
  }
}

/** @param {Review.Report["phase"]} phase */
function phaseName(phase) {
  return {
    studying: t("review-studying"),
    following: t("review-following"),
    judging: t("review-judging"),
    checking: t("review-checking"),
  }[phase];
}
