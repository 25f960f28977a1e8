// The dialog that edits one of an army's units.

import { fill, focus, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { latestAnswer } from "../core/latest-answer.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, select } from "../ui/fields.js";
import { copyOf, displayName, everyUnit, putInside, removeUnit } from "./draft.js";
import { fieldFault } from "./field-fault.js";
import { profileForm } from "./profile.js";
import { SchemaForm } from "./schema-form.js";

/** @typedef {import("./editor.js").ArmyEditor} ArmyEditor */

const EDITED_ELSEWHERE = ["profile", "count", "in"];
/** A file may set these, which a player of the page has no use for. */
const SHOWN_IF_SET = ["id", "at", "facing"];

/**
 * @param {ArmyEditor} editor
 * @param {Unit} unit
 * @param {boolean} [isNew] Then it goes again if nothing is written.
 */
export async function openUnit(editor, unit, isNew) {
  const { draft } = editor;
  const carrierField = h("div", {});
  const carriers = latestAnswer(
    () => carriersFor(draft, unit),
    (found) => fill(carrierField, found && carrierChoice(editor, unit, found)),
  );
  const sheet = await profileForm(
    draft.ruleset,
    unit.profile,
    (profile) => {
      unit.profile = profile;
      editor.changed();
      carriers.soon();
    },
    draft.head,
  );
  await carriers.now();
  const form = new SchemaForm(editor.formSource, () => editor.changed());
  const fields = Object.entries(form.resolved(form.army.properties?.pieces.items ?? {}).properties ?? {});
  const start = form.grid(
    fields.filter(
      ([name]) => !EDITED_ELSEWHERE.includes(name) && (!SHOWN_IF_SET.includes(name) || name in unit.entry),
    ),
    unit.entry,
  );
  const fault = fieldFault(start);
  editor.onchecked = (error) => {
    const [list, rank, ...trail] = error?.trail ?? [];
    const isOwn = list === "pieces" && everyUnit(draft.units)[Number(rank)] === unit;
    fault.show(error && isOwn && trail.length ? { ...error, message: error.message, trail } : null);
  };
  editor.checking.soon();
  const variant = () => {
    const copy = { ...copyOf(unit), key: undefined };
    dialog.close();
    draft.units.push(copy);
    editor.changed();
    return openUnit(editor, copy);
  };
  const dialog = openDialog(
    isNew ? t("armies-new-unit") : displayName(unit.profile),
    carrierField,
    sheet.element,
    h("details", { class: "record" }, h("summary", {}, t("armies-at-start")), start),
  );
  const ways = [
    button(t("armies-duplicate"), variant),
    button(t("armies-done"), () => dialog.close(), { class: "primary" }),
  ];
  dialog.append(h("div", { class: "dialog-foot row end" }, ways));
  dialog.classList.add("large");
  if (isNew) focus(dialog.querySelector("input"));
  dialog.addEventListener("close", () => {
    if (!isNew || Object.keys({ ...unit.profile, ...unit.entry }).length) return;
    removeUnit(draft, unit);
    editor.changed();
  });
}

/**
 * The units inside which the game lets this one start.
 * @param {ArmyDraft} draft
 * @param {Unit} unit
 */
async function carriersFor({ ruleset, head, units }, unit) {
  const others = unit.guests.length ? [] : units.filter((other) => other !== unit);
  const body = { guest: unit.profile, hosts: others.map(({ profile }) => profile), rules: head.rules };
  /** @type {boolean[]} */
  const allowed = others.length ? await request(`rulesets/${ruleset}/hosts`, { body }) : [];
  return others.filter((other, rank) => allowed[rank] || other.guests.includes(unit));
}

/**
 * @param {ArmyEditor} editor
 * @param {Unit} unit
 * @param {Unit[]} carriers
 */
function carrierChoice(editor, unit, carriers) {
  /** @type {[string, string][]} */
  const choices = carriers.map((carrier, rank) => {
    const namesakes = carriers.filter(({ profile }) => displayName(profile) === displayName(carrier.profile));
    return [
      `${rank}`,
      `${displayName(carrier.profile)}${namesakes.length > 1 ? ` ${namesakes.indexOf(carrier) + 1}` : ""}`,
    ];
  });
  const chosen = carriers.findIndex(({ guests }) => guests.includes(unit));
  const menu = select([["-1", t("armies-alone")], ...choices], `${chosen}`, (rank) => {
    putInside(editor.draft, unit, carriers[Number(rank)]);
    editor.changed();
  });
  return carriers.length > 0 && field(t("armies-starts-inside"), menu);
}
