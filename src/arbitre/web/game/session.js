// One game as the host last showed it to this seat, and the requests that change it.

import { HostError } from "../core/errors.js";
import { request } from "../host.js";
import { Glossary } from "./glossary.js";

export class Session extends EventTarget {
  /**
   * @param {string} id
   * @param {string | null} token
   */
  static async open(id, token) {
    /** @type {Game} */
    const game = await request(`games/${id}`, { token });
    return new Session(id, token, game, await Glossary.of(game.view.ruleset));
  }

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {Game} game
   * @param {Glossary} glossary
   */
  constructor(id, token, game, glossary) {
    super();
    this.id = id;
    this.token = token;
    this.game = game;
    this.glossary = glossary;
    /** The whole log, where `game.view.log` has only the latest entries. */
    this.log = game.view.log;
    this.connected = true;
    /** Whether a request that changes the game is under way. */
    this.busy = false;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /**
   * @template T
   * @param {string} path Under the game's own.
   * @param {import("../host.js").Call} call
   * @returns {Promise<T>}
   */
  ask(path, call = {}) {
    return request(`games/${this.id}${path}`, { token: this.token, ...call });
  }

  /**
   * @param {(Order | {drag: {piece: string, to: Point, facing: number | null}}) & {depth?: number}} body
   * @returns {Promise<Preview>}
   */
  preview(body) {
    return this.ask("/preview", { body });
  }

  /** @param {number} [version] A version that a push announced: nothing is read if it is here by then. */
  catchUp(version = Number.POSITIVE_INFINITY) {
    return this.#inTurn(async () => {
      if (version > this.game.version)
        this.#receive(await this.ask("", { query: { since: this.game.version } }));
    });
  }

  /**
   * Answer the version on the screen. A second click meanwhile does nothing.
   * @param {"/commands" | "/undo" | "/save" | "/consent"} path
   * @param {object} body
   */
  async change(path, body = {}) {
    if (this.busy) return;
    const { version } = this.game;
    this.#setBusy(true);
    try {
      await this.#inTurn(async () => this.#receive(await this.ask(path, { body: { version, ...body } })));
    } catch (error) {
      if (error instanceof HostError && error.status === 409) await this.catchUp();
      throw error;
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    this.dispatchEvent(new Event("busy"));
  }

  /**
   * Answers are applied in the order of their requests, so the log never has a gap.
   * @param {() => Promise<void>} task
   */
  #inTurn(task) {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }

  /** @param {Game} game */
  #receive(game) {
    this.log = [...this.log.slice(0, game.log_start), ...game.view.log];
    this.game = game;
    this.dispatchEvent(new Event("change"));
  }
}
