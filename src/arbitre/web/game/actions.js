// The log as actions: an activation, a charge or a fight, each with the lines that tell how it went.

export class Action {
  /** @type {LogEntry[]} */
  lines = [];
  /** @type {Set<string>} Those that its lines name. */
  pieces = new Set();

  /**
   * @param {View} view
   * @param {number} start Its first line's place in the log.
   */
  constructor(view, start) {
    this.view = view;
    this.start = start;
  }

  get end() {
    return this.start + this.lines.length;
  }

  get actor() {
    return this.lines[0].args.piece;
  }

  /** @returns {string | undefined} */
  get side() {
    return sideOf(this.view, this.lines[0]);
  }

  /** The line that stands for it. For an activation, that is what the piece did. */
  get sentence() {
    const [first, ...rest] = this.lines;
    if (first.key !== "activates") return first;
    const own = rest.filter(({ args }) => args.piece === this.actor && !args.ability && !args.faces);
    return own.find(({ args }) => args.target) ?? own[0] ?? first;
  }

  /** The lines that its sentence does not make needless. */
  get details() {
    const { sentence } = this;
    return this.lines.slice(1).filter((line) => line !== sentence);
  }

  get rolls() {
    return this.lines.filter(({ args }) => args.faces?.length);
  }

  /** Whether there is anything to watch, rather than only to read. */
  get isSeen() {
    return this.pieces.size > 0 || this.rolls.length > 0;
  }

  /** @param {LogEntry} entry */
  add(entry) {
    this.lines.push(entry);
    for (const value of Object.values(entry.args).flat())
      if (typeof value === "string" && Object.hasOwn(this.view.pieces, value)) this.pieces.add(value);
  }

  /**
   * An activation lasts until the next. Any other action lasts until a stranger to it is named.
   * @param {LogEntry} entry
   */
  goesOnWith({ key, args: { piece, target } }) {
    if (!this.pieces.size || key === "activates" || key === "overridden" || key.endsWith("-begins"))
      return false;
    return this.lines[0].key === "activates" || [piece, target].every((id) => !id || this.pieces.has(id));
  }
}

/**
 * @param {LogEntry[]} log
 * @param {View} view
 */
export function actionsOf(log, view) {
  /** @type {Action[]} */
  const actions = [];
  for (const [index, entry] of log.entries()) {
    if (!actions.at(-1)?.goesOnWith(entry)) actions.push(new Action(view, index));
    actions[actions.length - 1].add(entry);
  }
  return actions.flatMap(withoutAftermath);
}

/**
 * What closes an action and is about a whole side, such as a point scored, stands on its own.
 * @param {Action} action
 */
function withoutAftermath(action) {
  const last = action.lines.findLastIndex(({ args }) => args.piece || !args.side);
  const aftermath = action.lines.splice(Math.max(last, 0) + 1);
  const apart = aftermath.map((entry, index) => {
    const alone = new Action(action.view, action.end + index);
    alone.add(entry);
    return alone;
  });
  return [action, ...apart];
}

/**
 * @param {View} view
 * @param {LogEntry} entry
 */
export function sideOf({ pieces, sides }, { args }) {
  const side = pieces[args.piece ?? ""]?.side ?? args.side;
  return side && side in sides ? side : undefined;
}
