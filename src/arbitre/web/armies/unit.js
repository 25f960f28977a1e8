// The dialog that edits one of an army's units.

import { api } from "../core/api.js";
import { fill, focus, h } from "../core/dom.js";
import { t } from "../text/armies.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { copyOf, dismiss, lodge, nameOf } from "./draft.js";
import { Form } from "./form.js";
import { checker, profileForm } from "./profile.js";

/** @typedef {import("./editor.js").Editor} Editor */

const EDITED_ELSEWHERE = ["profile", "count", "in"];

/**
 * @param {Editor} editor
 * @param {Unit} unit
 * @param {boolean} [isNew] Then it goes again if nothing is written.
 */
export async function openUnit(editor, unit, isNew) {
  const { draft } = editor;
  const lodging = h("div", {});
  const hosts = checker(
    () => hostsFor(draft, unit),
    (found) => fill(lodging, found && hostChoice(editor, unit, found)),
  );
  const sheet = await profileForm(draft.ruleset, unit.profile, (profile) => {
    unit.profile = profile;
    editor.changed();
    hosts.soon();
  });
  await hosts.now();
  const form = new Form(editor.grammar, () => editor.changed());
  const fields = Object.entries(form.resolved({ $ref: "Entry" }).properties ?? {});
  const start = form.grid(
    fields.filter(([name]) => !EDITED_ELSEWHERE.includes(name)),
    unit.entry,
  );
  const variant = () => {
    const copy = { ...copyOf(unit), key: undefined };
    dialog.close();
    draft.units.push(copy);
    editor.changed();
    return openUnit(editor, copy);
  };
  const dialog = openDialog(
    isNew ? t("newUnit") : nameOf(unit.profile),
    lodging,
    sheet.element,
    h("details", { class: "record" }, h("summary", {}, t("atStart")), start),
  );
  const ways = [
    button(t("duplicate"), variant),
    button(t("done"), () => dialog.close(), { class: "primary" }),
  ];
  dialog.append(h("div", { class: "dialog-foot row end" }, ways));
  dialog.classList.add("roomy");
  if (isNew) focus(dialog.querySelector("input"));
  dialog.addEventListener("close", () => {
    if (!isNew || Object.keys({ ...unit.profile, ...unit.entry }).length) return;
    dismiss(draft, unit);
    editor.changed();
  });
}

/**
 * The units inside which the game lets this one start.
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 */
async function hostsFor({ ruleset, units }, unit) {
  const others = unit.guests.length ? [] : units.filter((other) => other !== unit);
  const body = { guest: unit.profile, hosts: others.map(({ profile }) => profile) };
  /** @type {boolean[]} */
  const allowed = others.length ? await api(`rulesets/${ruleset}/hosts`, { body }) : [];
  return others.filter((other, rank) => allowed[rank] || other.guests.includes(unit));
}

/**
 * @param {Editor} editor
 * @param {Unit} unit
 * @param {Unit[]} hosts
 */
function hostChoice(editor, unit, hosts) {
  /** @type {[string, string][]} */
  const choices = hosts.map((host, rank) => {
    const namesakes = hosts.filter(({ profile }) => nameOf(profile) === nameOf(host.profile));
    return [
      `${rank}`,
      `${nameOf(host.profile)}${namesakes.length > 1 ? ` ${namesakes.indexOf(host) + 1}` : ""}`,
    ];
  });
  const chosen = hosts.findIndex(({ guests }) => guests.includes(unit));
  const menu = select([["-1", t("alone")], ...choices], `${chosen}`, (rank) => {
    lodge(editor.draft, unit, hosts[Number(rank)]);
    editor.changed();
  });
  return hosts.length > 0 && field(t("startsInside"), menu);
}
