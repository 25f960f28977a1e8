// Moving a piece by dragging it, by tapping where it goes, or by the arrow keys.

import { positionOf } from "./pieces.js";
import { hasFront } from "./shapes.js";

const STEP_INCHES = 0.5;
const FINE_STEP_INCHES = 0.1;
const TURN_DEGREES = 15;

export class PieceMover {
  /**
   * @param {import("../game/intent.js").Intent} intent
   * @param {() => import("./projection.js").Projection} projection
   */
  constructor(intent, projection) {
    this.intent = intent;
    this.projection = projection;
  }

  get view() {
    return this.intent.session.game.view;
  }

  /** Where the mover stands, or would stand. */
  get pose() {
    const { mover, trial } = this.intent;
    const at = mover && (trial?.pose?.at ?? positionOf(this.view, mover));
    if (!mover || !at) return null;
    const piece = this.view.pieces[mover];
    return { id: mover, piece, at, facing: trial?.pose?.facing ?? piece.facing ?? 0 };
  }

  /** @param {Point} spot */
  tap(spot) {
    const { mover, onpoint } = this.intent;
    const place = this.projection().toTable(spot);
    if (onpoint) onpoint.take({ at: place, facingFrom: (origin) => this.projection().facing(origin, spot) });
    else if (mover) this.intent.tryMoving(mover).aim(place);
    else if (!this.intent.ticked) this.intent.clear();
  }

  /**
   * A piece that has yet to be activated is activated by being picked up.
   * @param {string} id
   * @param {Point} offset From the pointer to the piece's centre.
   * @returns {import("./gestures.js").Drag | null}
   */
  carry(id, offset) {
    const { intent } = this;
    const picking = intent.decision?.offerOnTap(id);
    if (!intent.decision?.moves(id) && picking?.verb !== "activate") return null;
    const ready = picking ? intent.take(picking) : Promise.resolve();
    const aim = (/** @type {Point} */ [x, y]) => {
      if (!intent.decision?.moves(id)) return;
      const trial = intent.tryMoving(id);
      trial.held = true;
      trial.aim(this.projection().toTable([x + offset[0], y + offset[1]]));
    };
    return {
      move: (spot) => ready.then(() => aim(spot)),
      drop: () => ready.then(() => this.#release(!hasFront(this.view.pieces[id]))),
      cancel: () => ready.then(() => intent.clear()),
    };
  }

  /** @returns {import("./gestures.js").Drag | null} */
  turnByHandle() {
    const { pose } = this;
    if (!pose) return null;
    const trial = this.intent.tryMoving(pose.id);
    trial.held = true;
    return {
      move: (spot) => trial.aim(trial.wish?.to ?? pose.at, this.projection().facing(pose.at, spot)),
      drop: () => this.#release(false),
      cancel: () => this.intent.clear(),
    };
  }

  /** @param {number} direction 1 is clockwise. */
  turn(direction) {
    const { pose } = this;
    if (!pose || !hasFront(pose.piece)) return;
    const trial = this.intent.tryMoving(pose.id);
    const angle = direction * Math.max(TURN_DEGREES, this.projection().smallestTurn);
    trial.aim(trial.wish?.to ?? pose.at, ((trial.wish?.facing ?? pose.facing) + angle + 360) % 360);
  }

  /**
   * @param {Point} direction On the screen.
   * @param {boolean} fine
   */
  nudge([right, down], fine) {
    const { mover } = this.intent;
    if (!mover) return;
    const projection = this.projection();
    const trial = this.intent.tryMoving(mover);
    const [x, y] = trial.wish?.to ?? positionOf(this.view, mover) ?? this.#sampled(mover);
    const step =
      (projection.flipped ? -1 : 1) * (projection.hexes ? 1 : fine ? FINE_STEP_INCHES : STEP_INCHES);
    trial.aim([Number((x + right * step).toFixed(2)), Number((y - down * step).toFixed(2))]);
  }

  /**
   * A place that the referee suggests for a piece that is not on the table yet.
   * @param {string} id
   */
  #sampled(id) {
    const options = this.intent.decision?.controls.options ?? [];
    const args = options.filter(({ args }) => args[0]?.value === id).flatMap(({ args }) => args);
    return /** @type {Point} */ (args.find(({ kind }) => kind === "point")?.value ?? [0, 0]);
  }

  /** @param {boolean} final Whether there is nothing left to adjust, so that a move with one meaning is played. */
  async #release(final) {
    const { trial } = this.intent;
    await trial?.asking;
    if (!trial || trial !== this.intent.trial) return;
    // While it is still held no odds are shown, so a move that has some is not played.
    const [meaning, another] = trial.meanings;
    const plain = meaning && !another && meaning.args.every(({ slot }) => slot !== "target");
    try {
      if (final && plain) await this.intent.confirm();
    } finally {
      trial.held = false;
      this.intent.changed();
    }
  }
}
