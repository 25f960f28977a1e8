// Long work on the host, which goes on only while this asks for more. To stop is to ask no longer.

import { request } from "../host.js";
import { HostError } from "./errors.js";

/** @typedef {{id: string, finished: boolean, progress: number}} JobReport */

/** @template {JobReport} Report */
export class Job {
  /** @type {Report | null} */
  report = null;
  /** @type {HostError | null} What stopped it. */
  error = null;
  running = false;
  /** Answers to what was asked before this last changed are dropped. */
  #turn = 0;

  /**
   * @param {() => void} onchange
   * @param {AbortSignal} signal
   */
  constructor(onchange, signal) {
    this.onchange = onchange;
    this.signal = signal;
  }

  /** Whether the host still has it, as far as is known, with work left. */
  get canGoOn() {
    return !!this.report && !this.report.finished && this.error?.status !== 404;
  }

  /**
   * @param {string} path The operation that begins it.
   * @param {unknown} body
   * @param {string | null} [token] A seat's, for a job about a game.
   */
  start(path, body, token) {
    this.report = null;
    return this.#follow(() => request(path, { method: "POST", body, token }));
  }

  goOn() {
    return this.#follow(() => this.#advance());
  }

  stop() {
    this.#turn += 1;
    this.running = false;
    this.onchange();
  }

  forget() {
    this.report = this.error = null;
    this.stop();
  }

  /**
   * Take up one that the tab remembers. If the host has lost it, its last report stays.
   * @param {Report} report
   * @param {boolean} running
   */
  async resume(report, running) {
    this.report = report;
    if (running) return this.goOn();
    const turn = this.#turn;
    // The language may have changed.
    const latest = await request(`jobs/${report.id}`).catch(() => report);
    if (turn !== this.#turn || this.signal.aborted) return;
    this.report = latest;
    this.onchange();
  }

  /** @returns {Promise<Report>} */
  #advance() {
    return request(`jobs/${this.report?.id}`, { method: "POST" });
  }

  /** @param {() => Promise<Report>} first */
  async #follow(first) {
    const turn = ++this.#turn;
    this.error = null;
    this.running = true;
    this.onchange();
    for (let ask = first; this.running; ask = () => this.#advance()) {
      const answer = await ask().catch((error) =>
        error instanceof HostError ? error : Promise.reject(error),
      );
      if (turn !== this.#turn || this.signal.aborted) return;
      if (answer instanceof HostError) this.error = answer;
      else this.report = answer;
      this.running = !this.error && !this.report?.finished;
      this.onchange();
    }
  }
}
