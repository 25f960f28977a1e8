// The view on the screen, present or past, and how each piece in it reads.

import { classes } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { actionsOf } from "./actions.js";
import { hasActed, pieceName } from "./names.js";

export class Presenter {
  /** @type {{view: View, log: LogEntry[], log_start: number} | null} The moment that the replay shows. */
  past = null;
  /** @type {{view: View, log_length: number} | null} The moment reached, while others' actions are played out. */
  playing = null;
  /** @type {{log: LogEntry[], moment: unknown, actions: import("./actions.js").Action[]} | null} */
  #grouped = null;

  /** @param {import("./intent.js").Intent} intent */
  constructor(intent) {
    this.intent = intent;
    this.session = intent.session;
    this.glossary = intent.session.glossary;
  }

  get view() {
    return (this.past ?? this.playing)?.view ?? this.session.game.view;
  }

  get log() {
    return this.past?.log ?? this.session.log.slice(0, this.playing?.log_length);
  }

  /** How many entries come before those of `log`. */
  get logStart() {
    return this.past?.log_start ?? this.session.logStart;
  }

  get actions() {
    const [{ log, game }, moment] = [this.session, this.past ?? this.playing];
    if (this.#grouped?.log !== log || this.#grouped.moment !== moment)
      this.#grouped = { log, moment, actions: actionsOf(this.log, moment?.view ?? game.view) };
    return this.#grouped.actions;
  }

  get latestAction() {
    return this.actions.findLast(({ isSeen }) => isSeen);
  }

  /** Whether what is on the screen is the game as it stands. */
  get live() {
    return !this.past && !this.playing;
  }

  /** What is asked, looking past the windows that need no answer. */
  get pending() {
    return this.live ? (this.intent.decision?.pending ?? this.session.game.pending) : null;
  }

  /** The side whose hand is shown: on a shared screen, the one that is to play. */
  get handSide() {
    const { seats } = this.session.game.you;
    return seats.length > 1 ? this.pending?.seat : seats[0];
  }

  /**
   * A piece in words, for those who cannot see it.
   * @param {string} id
   */
  describe(id) {
    const { side, gauges, states } = this.view.pieces[id];
    return [
      pieceName(this.view, id),
      this.view.sides[side].name,
      ...gauges.map(({ word, value, full }) =>
        t("game-out-of", { word: this.glossary.word(word), value, full }),
      ),
      ...states.map((state) => this.glossary.word(state)),
      ...(hasActed(this.view, id) ? [t("game-activated")] : []),
    ].join(", ");
  }

  /** @returns {(id: string) => string} The classes that say what each piece is to the player just now. */
  pieceClasses() {
    const { intent, view, pending } = this;
    const { candidates, mover, hinted } = intent;
    const actor = mover ?? intent.pieces[0] ?? pending?.piece;
    const offers = intent.trial ? [] : (intent.decision?.offers ?? []);
    const aimed = offers.filter(
      ({ pieces, optional }) => !optional && (pending?.piece || pieces[0] === mover),
    );
    const targets = new Set(intent.family ? [] : aimed.flatMap(({ pieces }) => pieces));
    return (id) => {
      const chosen = id === mover || intent.pieces.includes(id) || intent.ticked?.has(id);
      const foe = view.pieces[id].side !== pending?.seat;
      const aimedAt = hinted.length ? hinted.includes(id) : candidates.has(id) || targets.has(id);
      return classes({
        acting: id === (actor ?? view.active),
        chosen: chosen || (!foe && hinted.includes(id)),
        candidate: !foe && candidates.has(id),
        target: foe && aimedAt,
        movable: intent.decision?.moves(id),
        activated: hasActed(view, id),
        removed: !view.pieces[id].present,
      });
    };
  }
}
