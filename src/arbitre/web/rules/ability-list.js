// A list of abilities, each a library's rule or written out, under what the referee makes of it.

import { fill, focus, h } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { unusedId } from "../core/ids.js";
import { request } from "../host.js";
import { button, patientButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { clauseForm } from "./clause-form.js";
import { correctionOf, readOwnRules, replaceOwnRules } from "./own-rules.js";
import { liveReading, sentenceOf } from "./reading.js";
import { openRuleDialog } from "./rule-dialog.js";
import { openRulePicker } from "./rule-picker.js";

/** @typedef {{ability: Fields}} Item A reference is a table here, even if a name would do. */

/** @param {RuleField} slot */
export function abilityList(slot) {
  return new AbilityList(slot).element;
}

class AbilityList {
  #lines = h("div", { class: "items" });

  /** @param {RuleField} slot */
  constructor(slot) {
    const { form, label, value } = slot;
    this.slot = slot;
    this.form = form;
    this.kind = slot.schema.items ?? {};
    /** @type {Item[]} */
    this.items = [value ?? []].flat().map((it) => ({ ability: typeof it === "string" ? { rule: it } : it }));
    const pick = () =>
      openRulePicker(
        form.ruleset,
        () => form.ownRules(),
        (rule, own) => this.#pick(rule, own),
      );
    this.adders = [
      button([icon("book"), t("rules-from-library")], pick, { class: "small" }),
      button([icon("plus"), t("rules-write")], () => this.#write(), { class: "small" }),
    ];
    this.#draw();
    const foot = h("div", { class: "row" }, this.adders);
    this.element = h("fieldset", { class: "whole list" }, h("legend", {}, label), this.#lines, foot);
  }

  /** @param {Item} [opened] */
  #draw(opened) {
    fill(
      this.#lines,
      this.items.map((item) => this.#line(item, item === opened)),
    );
  }

  #changed() {
    const written = this.items.map(({ ability }) =>
      Object.keys(ability).join() === "rule" ? ability.rule : ability,
    );
    this.slot.set(written.length ? written : undefined);
  }

  /**
   * @param {Reading} rule
   * @param {Tables} own
   */
  async #pick(rule, own) {
    const defaults = Object.entries(rule.parameters).map(([name, schema]) => [name, schema.default]);
    /** @type {Fields} */
    let ability = { rule: rule.id, ...Object.fromEntries(defaults) };
    if (!defaults.length && this.items.some((item) => item.ability.rule === rule.id))
      return toast(t("rules-already", { name: rule.name }));
    if (Object.keys(own).length && !this.form.adopt(own)) ability = await this.#writtenOut(ability, own);
    this.#add(ability, defaults.length > 0);
  }

  /**
   * With every rule that it grants, for a profile that has no army to keep the player's rules in.
   * @param {Fields} ability
   * @param {Tables} rules
   */
  async #writtenOut(ability, rules) {
    return (await this.#read(ability, rules, true)).written;
  }

  #write() {
    const last = this.items.at(-1)?.ability;
    // A second tap must not begin a second one.
    if (last && Object.keys(last).join() === "id") return;
    const taken = this.items.map(({ ability }) => ability.id ?? ability.rule);
    focus(this.#add({ id: unusedId(t("armies-new-id"), taken) }, true).querySelector("input"));
  }

  /**
   * @param {Fields} ability
   * @param {boolean} isNew
   */
  #add(ability, isNew) {
    const item = { ability };
    const line = this.#line(item, isNew);
    this.items.push(item);
    this.#lines.append(line);
    this.#changed();
    line.scrollIntoView({ block: "nearest" });
    return line;
  }

  /**
   * @param {Fields} ability
   * @returns {Promise<Reading>}
   */
  #read(ability, rules = this.form.head?.rules, whole = false) {
    const body = { ability, rules, whole, side_field: this.slot.schema.side_field };
    return request(`rulesets/${this.form.ruleset}/reading`, { body });
  }

  /**
   * @param {Item} item
   * @param {boolean} open
   */
  #line(item, open) {
    const { ability } = item;
    const isReference = !("id" in ability);
    const title = h(
      "strong",
      {},
      isReference ? (this.form.names("rule-names")[ability.rule] ?? ability.rule) : "",
    );
    const body = h("div", {});
    const keeping = h("span", { class: "keeping" });
    const reading = liveReading(
      () => this.#read(ability),
      (rule) => {
        fill(keeping, this.#libraryButtons(item, rule));
        if (!isReference) return;
        fill(title, rule.name);
        if (!body.firstChild) fill(body, this.#parameters(form, ability, rule));
      },
    );
    const siblings = () => this.items.map((other) => other.ability);
    const rename = open && !ability.name && !isReference ? this.form.idFollower(ability, siblings) : () => {};
    const retitle = () =>
      isReference ||
      fill(
        title,
        inLanguage(ability.name) || (open ? t("armies-unnamed") : this.form.glossary.title(ability.id)),
      );
    const form = this.form.nested(() => {
      rename();
      retitle();
      reading.soon();
      this.#changed();
    });
    const adapt = async () => {
      const { written } = await this.#read(ability);
      if (!line.isConnected) return;
      item.ability = written;
      line.replaceWith(this.#line(item, true));
      this.#changed();
    };
    const remove = () => {
      this.items.splice(this.items.indexOf(item), 1);
      line.remove();
      this.#changed();
      focus(this.adders[0]);
    };
    const ways = [
      keeping,
      isReference && button(t("rules-adapt"), adapt, { class: "small" }),
      button(t("armies-remove-this"), remove, { class: "small" }),
    ];
    if (!isReference) fill(body, clauseForm(form, this.kind, ability, "ability"));
    const summary = h("summary", {}, title, " ", reading.element);
    const line = h(
      "details",
      { class: "item rule", open },
      summary,
      body,
      h("div", { class: "row end" }, ways),
    );
    retitle();
    reading.now();
    return line;
  }

  /**
   * A named rule changes for the whole army, and in the player's library.
   * @param {Item} item
   * @param {Reading} reading
   */
  #libraryButtons(item, reading) {
    const { ruleset, head } = this.form;
    const way = (/** @type {string} */ label, /** @type {() => unknown} */ work) =>
      patientButton(label, work, { class: "small" });
    if ("id" in item.ability) return way(t("rules-keep"), () => this.#keep(item));
    // The library's own dialog edits one rule at a time.
    if (!head || this.element.closest(".rule-dialog")) return null;
    const id = item.ability.rule;
    const drafted = () => correctionOf(ruleset, { abilities: [{ rule: id }], rules: head.rules });
    const take = async (/** @type {Tables | null} */ changed) => {
      if (!changed) return;
      const { rules } = await readOwnRules(ruleset);
      const { uses } = await this.#read(item.ability, { ...rules, ...head.rules, ...changed });
      this.form.adopt(
        Object.fromEntries(Object.entries(rules).filter(([it]) => uses.includes(it) && !head.rules?.[it])),
      );
      this.form.adopt(changed);
      this.#draw(item);
      this.#changed();
    };
    const correct = async () =>
      take(await openRuleDialog(ruleset, await drafted(), inLanguage(item.ability.text)));
    const remind = async () => {
      const { reminder } = await drafted();
      // The sentence of a rule that has parameters is true of this unit alone.
      const said = { text: reading.text || sentenceOf(reading) };
      const changed = { [id]: reminder.parameters ? reminder : { ...reminder, ...said } };
      if (!(await replaceOwnRules(ruleset, changed))) return;
      if (reminder.parameters) Object.assign(item.ability, said);
      await take(changed);
    };
    const restore = async () => {
      if (!(await replaceOwnRules(ruleset, { [id]: null }))) return;
      delete head.rules[id];
      await take({});
    };
    return [
      way(t("rules-correct"), correct),
      reading.status !== "reminder" && way(t("rules-remind"), remind),
      reading.corrects && way(t("rules-restore"), restore),
    ];
  }

  /** @param {Item} item One that is written out. */
  async #keep({ ability }) {
    const { ruleset } = this.form;
    const { name, written } = await this.#read(ability, this.form.head?.rules, true);
    const { id, reminder } = await correctionOf(ruleset, { name });
    const { id: _, rule, parameters, copies, ...fields } = written;
    const table = { name, known_as: reminder.known_as, ...fields };
    if (await replaceOwnRules(ruleset, { [id]: table })) toast(t("rules-kept", { name }));
  }

  /**
   * A reference's parameters, and any field in which it departs from its rule.
   * @param {RuleField["form"]} form
   * @param {Fields} ability
   * @param {Reading} rule
   */
  #parameters(form, ability, { parameters }) {
    const own = Object.entries(form.resolved(this.kind).properties ?? {}).filter(
      ([name]) => name === "copies" || (name in ability && name !== "rule" && !(name in parameters)),
    );
    return h("div", { class: "record" }, form.grid([...Object.entries(parameters), ...own], ability));
  }
}
