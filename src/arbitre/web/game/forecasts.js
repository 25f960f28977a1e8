// The odds of the pending decision's offers. They are slow to count, so one is asked for at a time.

export class Forecasts {
  /** @type {Map<string, Promise<Odds | null>>} */
  #asked = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  forget() {
    this.#asked = new Map();
    // A screen that has just been built is not in the page yet, so its buttons would seem unwanted.
    this.#queue = new Promise((resolve) => setTimeout(resolve));
  }

  /**
   * @param {{command: string, depth: number}} offer
   * @param {() => boolean} wanted Whether they still are, when their turn comes.
   * @returns {Promise<Odds | null>}
   */
  of({ command, depth }, wanted = () => true) {
    const [asked, key] = [this.#asked, `${depth} ${command}`];
    const ask = () => {
      if (!asked.has(key) && asked === this.#asked && wanted()) {
        // Odds are a nicety: a button works without them.
        const odds = this.session.preview({ command, depth }).then(
          ({ meanings }) => meanings[0]?.odds ?? null,
          () => null,
        );
        asked.set(key, odds);
      }
      return asked.get(key) ?? null;
    };
    const known = asked.get(key);
    if (known) return known;
    const odds = this.#queue.then(ask);
    this.#queue = odds;
    return odds;
  }
}
