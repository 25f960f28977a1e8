// A move being tried out. The referee says what it would mean, and where the piece would really land.

export class TrialMove {
  /**
   * @param {string} piece
   * @param {(drag: {piece: string, to: Point, facing: number | null}) => Promise<Preview>} preview
   * @param {() => void} onchange
   */
  constructor(piece, preview, onchange) {
    this.piece = piece;
    this.preview = preview;
    this.onchange = onchange;
    /** @type {{to: Point, facing: number | null} | null} What the player wants, which may be ahead of `answer`. */
    this.wish = null;
    /** @type {{to: Point, facing: number | null, preview: Preview} | null} */
    this.answer = null;
    /** Whether the piece is still under the pointer. */
    this.held = false;
    /** @type {Promise<void> | null} */
    this.asking = null;
  }

  /**
   * @param {Point} to
   * @param {number | null} facing
   */
  aim(to, facing = this.wish?.facing ?? null) {
    if (`${to} ${facing}` === `${this.wish?.to} ${this.wish?.facing}`) return;
    this.wish = { to, facing };
    if (this.asking) return;
    this.asking = this.#follow();
    this.onchange();
  }

  get meanings() {
    return this.answer?.preview.meanings ?? [];
  }

  /** Where the piece would stand: snapped if the move is legal, else as wished. */
  get pose() {
    if (!this.answer) return null;
    const sketch = this.meanings.find(({ sketch }) => sketch)?.sketch;
    const distance = sketch ? sketch.distance : this.answer.preview.distance;
    return {
      ...sketch,
      distance,
      at: sketch?.at ?? this.answer.to,
      facing: sketch?.facing ?? this.answer.facing,
    };
  }

  /** One request at a time, always for the latest wish. */
  async #follow() {
    try {
      for (let asked = null; this.wish && asked !== this.wish; ) {
        asked = this.wish;
        this.answer = { ...asked, preview: await this.preview({ piece: this.piece, ...asked }) };
        this.onchange();
      }
    } finally {
      this.asking = null;
      this.onchange();
    }
  }
}
