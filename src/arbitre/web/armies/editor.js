// The army editor.

import { api, download } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { capital } from "../core/i18n.js";
import { openStart } from "../home/start.js";
import { t } from "../text/armies.js";
import { button, iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { openCards } from "./cards.js";
import {
  dismiss,
  draftOf,
  drafts,
  fileOf,
  keepDraft,
  nameOf,
  ownerToken,
  pointsOf,
  recruit,
  totals,
} from "./draft.js";
import { Form, grammarOf } from "./form.js";
import { counted, deleteArmy, digest, frame, refusal, rulesets, yourArmies } from "./frame.js";
import { freshId } from "./inputs.js";
import { openPicker } from "./picker.js";
import { checker } from "./profile.js";
import { openUnit } from "./unit.js";

const NOT_OF_THE_HEAD = ["ruleset", "name", "profiles", "pieces"];
const MOST_REMOVED = 10;

/** @type {import("../core/router.js").Screen} */
export async function editorScreen([id], signal) {
  const draft = drafts()[id] ?? draftOf(await api(`armies/${id}`));
  const [grammar, games] = await Promise.all([grammarOf(draft.ruleset), rulesets()]);
  const game = /** @type {Ruleset} */ (games.find((game) => game.id === draft.ruleset));
  const editor = new Editor(id, draft, game, grammar);
  if (location.hash === "#pick") {
    history.replaceState(null, "", location.pathname);
    openPicker(editor);
  }
  return frame(nameOf(draft.head), signal, editor.content());
}

export class Editor {
  lines = h("ul", { class: "units" });
  total = h("p", { class: "total grow", role: "status" });
  fault = h("div", { role: "status" });

  /**
   * @param {string} id
   * @param {ArmyDraft} draft
   * @param {Ruleset} game
   * @param {Grammar} grammar
   */
  constructor(id, draft, game, grammar) {
    this.id = id;
    this.draft = draft;
    this.game = game;
    this.grammar = grammar;
    this.verdict = checker(
      async () => draft.units.length > 0 && this.check(),
      (_, error) => fill(this.fault, error && refusal(error)),
    );
  }

  get unsaved() {
    return Object.hasOwn(drafts(), this.id);
  }

  content() {
    const form = new Form(this.grammar, () => this.changed());
    const fields = Object.entries(form.army.properties ?? {});
    const own = fields.filter(([name]) => !NOT_OF_THE_HEAD.includes(name));
    const name = form.field("name", { ...form.army.properties?.name, title: t("armyName") }, this.draft.head);
    const adding = [
      button([icon("plus"), t("newUnit")], () => this.addUnit()),
      button([icon("book"), t("pick")], () => openPicker(this)),
    ];
    const outputs = [
      button([icon("download"), t("download")], () => this.download()),
      button(t("cards"), () => openCards(this)),
    ];
    const main = [
      button(t("save"), () => this.save().then(() => toast(t("savedToast")))),
      button(t("play"), () => this.play(), { class: "primary" }),
    ];
    this.draw();
    this.verdict.now();
    return h(
      "div",
      { class: "army-editor" },
      h("h1", {}, t("armyOf", { game: this.game.name })),
      name,
      this.lines,
      h("div", { class: "row adding" }, adding),
      h(
        "details",
        {},
        h("summary", {}, capital(own.map(([, { title }]) => title).join(", "))),
        form.grid(own, this.draft.head),
      ),
      h("div", { class: "row" }, outputs),
      h("div", { class: "tally" }, this.fault, h("div", { class: "row" }, this.total, main)),
    );
  }

  changed() {
    keepDraft(this.id, this.draft);
    this.draw();
    this.verdict.soon();
  }

  draw() {
    const { units } = this.draft;
    const { pieces, points } = totals(units);
    const lines = units.flatMap((unit, rank) => [
      this.line(unit, `${rank}`),
      ...unit.guests.map((guest, inner) => this.line(guest, `${rank}.${inner}`, unit)),
    ]);
    fill(this.lines, lines.length ? lines : h("li", { class: "empty muted" }, t("empty")));
    const state = [counted(pieces, "piece"), this.unsaved && t("draft").toLowerCase()].filter(Boolean);
    fill(this.total, h("strong", {}, counted(points, "point")), h("small", {}, state.join(" · ")));
  }

  /**
   * @param {Unit} unit
   * @param {string} key
   * @param {Unit} [host]
   */
  line(unit, key, host) {
    const name = nameOf(unit.profile);
    const title = h(
      "span",
      { class: "row top" },
      h("strong", { class: "grow" }, name),
      h("span", { class: "cost" }, t("short", { count: unit.count * pointsOf(unit.profile) })),
    );
    const facts = [
      host && t("inside", { name: nameOf(host.profile) }),
      ...digest(unit.profile, this.grammar),
    ];
    const last = unit.count === 1;
    return h(
      "li",
      { class: host && "guest" },
      button([title, h("small", {}, facts.filter(Boolean).join(" · "))], () => openUnit(this, unit), {
        class: "ghost unit",
        "data-key": `unit ${key}`,
      }),
      iconButton("minus", t(last ? "remove" : "fewer", { name }), () => this.fewer(unit), {
        "data-key": `fewer ${key}`,
      }),
      h("b", {}, unit.count),
      iconButton("plus", t("more", { name }), () => this.more(unit), { "data-key": `more ${key}` }),
    );
  }

  /** @param {Unit} unit */
  more(unit) {
    if (unit.guests.length || unit.entry.at) recruit(this.draft, unit);
    else unit.count += 1;
    this.changed();
  }

  /** @param {Unit} unit The last one's profile can still be picked, so that a slip loses nothing. */
  fewer(unit) {
    if (unit.count > 1) unit.count -= 1;
    else {
      dismiss(this.draft, unit);
      this.draft.removed = [{ ...unit, guests: [] }, ...(this.draft.removed ?? [])].slice(0, MOST_REMOVED);
    }
    this.changed();
  }

  async addUnit() {
    /** @type {Unit} */
    const unit = { profile: {}, count: 1, entry: {}, guests: [] };
    this.draft.units.push(unit);
    this.changed();
    await openUnit(this, unit, true);
  }

  /** @returns {Promise<{toml: string, cards: {name: string, text: string, copies: number}[]}>} */
  check() {
    return api("armies/check", { body: { army: fileOf(this.draft) } });
  }

  /** It takes the place of the army that it was opened from, if that is yours. */
  async save() {
    const { id } = await api("armies/keep", { body: { army: fileOf(this.draft) }, token: ownerToken() });
    if (id !== this.id && (await yourArmies()).includes(this.id)) await deleteArmy(this.id);
    keepDraft(this.id, null);
    this.id = id;
    history.replaceState(null, "", `/armies/${id}`);
    this.draw();
  }

  async download() {
    const { toml } = await this.check();
    download(new Blob([toml], { type: "application/toml" }), `${freshId(nameOf(this.draft.head), [])}.toml`);
  }

  async play() {
    if (this.unsaved) await this.save();
    const game = (await rulesets()).find(({ id }) => id === this.game.id);
    if (game) openStart(game, undefined, this.id);
  }
}
