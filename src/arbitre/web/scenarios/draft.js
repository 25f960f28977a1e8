// The scenario being drawn: its history, what is chosen in it, and what the referee says of it.

import { api } from "../core/api.js";
import { keep, recall } from "../core/storage.js";
import { thingsIn } from "./things.js";

const MOST_UNDOS = 100;
const PAUSE_MS = 150;

/**
 * How much must be shown again, from the most to the least: everything; all but the forms, one of which is
 * being typed in; the table and the referee's word; or the table alone, under a drag.
 * @typedef {"all" | "typed" | "checked" | "dragged"} Extent
 */

export class Draft {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Drafting.Trail | null} */
  chosen = null;
  /** @type {Drafting.Tool | null} */
  tool = null;
  /** @type {Record<string, Piece>} How each piece looks. */
  looks = {};
  /** @type {Drafting.Objection | null} */
  objection = null;
  /** @type {(extent: Extent) => void} */
  onchange = () => {};
  /** The data as the last finished change left it. */
  #settled;
  #checked = "";
  #asking = false;
  #timer = 0;
  /** @type {unknown} The field that made the last change, since a word typed is undone as one. */
  #typist = null;

  /**
   * @param {Ruleset} ruleset
   * @param {Drafting.Form} form
   * @param {import("../game/terms.js").Terms} terms
   */
  constructor(ruleset, form, terms) {
    this.ruleset = ruleset;
    this.form = form;
    this.terms = terms;
    this.data = completed(recall(`scenario.${ruleset.id}`, form.blank));
    this.#settled = JSON.stringify(this.data);
  }

  /** Whether the referee has yet to see the draft as it stands. */
  get unchecked() {
    return this.#checked !== this.#settled;
  }

  get thing() {
    return thingsIn(this.data).find(({ trail }) => `${trail}` === `${this.chosen}`);
  }

  /**
   * @param {Drafting.Trail | null} trail
   * @param {Drafting.Tool | null} tool
   */
  choose(trail, tool = null) {
    this.chosen = trail;
    this.tool = tool;
    this.onchange("all");
  }

  /**
   * Make what was done to `data` one step of the history.
   * @param {unknown} [typist] The field being typed in.
   */
  commit(typist = null) {
    if (JSON.stringify(this.data) !== this.#settled) {
      if (!typist || typist !== this.#typist) this.past = [...this.past, this.#settled].slice(-MOST_UNDOS);
      this.future = [];
      this.#typist = typist;
      this.#settle();
    }
    this.onchange(typist ? "typed" : "all");
  }

  /** Forget what was done to `data` since the last commit. */
  revert() {
    this.data = JSON.parse(this.#settled);
    this.onchange("all");
  }

  /** @param {Drafting.Data} data */
  replace(data) {
    this.data = completed(data);
    this.chosen = this.tool = null;
    this.commit();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** One question at a time, so that a slow server is never asked about a draft that is long gone. */
  async check() {
    if (this.#asking || !this.unchecked) return;
    const asked = this.#settled;
    this.#asking = true;
    /** @type {Drafting.Verdict} */
    const { objection, pieces } = await api("drafts/check", { body: JSON.parse(asked) }).catch((error) => ({
      objection: { trail: [], place: "", cause: error.message },
    }));
    const recast = pieces && cast(pieces) !== cast(this.looks);
    this.#asking = false;
    this.#checked = asked;
    this.objection = objection;
    this.looks = pieces ?? this.looks;
    this.onchange(recast ? "all" : "checked");
    await this.check();
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const reached = from.pop();
    if (!reached) return;
    to.push(this.#settled);
    this.data = JSON.parse(reached);
    this.#typist = null;
    this.#settle();
    this.choose(this.thing ? this.chosen : null);
  }

  #settle() {
    this.#settled = JSON.stringify(this.data);
    keep(`scenario.${this.ruleset.id}`, JSON.parse(this.#settled));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }
}

/**
 * A copy with the lists that a file may leave out.
 * @param {Drafting.Data} data
 * @returns {Drafting.Data}
 */
function completed(data) {
  const { options = {}, terrain = [], objectives = [], ...rest } = structuredClone(data);
  return { ...rest, options, terrain, objectives };
}

/** @param {Record<string, Piece>} pieces */
function cast(pieces) {
  return JSON.stringify(Object.entries(pieces).map(([id, { name, shape }]) => [id, name, shape]));
}
