// Undo, the hint, and the menu of everything else.

import { openDecks } from "../cards/decks.js";
import { mutedList } from "../cards/muting.js";
import { openOrderForm, openOverrides } from "../controls/order-form.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hidesFigures, plays } from "../game/roles.js";
import { openMaster } from "../game-master/tools.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { hostToggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { openRule } from "../ui/rules.js";
import { openSettings } from "../ui/settings.js";
import { requestSave } from "./consent.js";
import { waysToEnd } from "./ending.js";
import { openShare } from "./share.js";
import { undo } from "./undo.js";

/**
 * @typedef {import("../game/intent.js").Intent} Intent
 * @typedef {import("./replay.js").Replay} Replay
 */

/**
 * @param {Intent} intent
 * @param {Replay} replay
 */
export function toolbar(intent, replay) {
  const { session, decision } = intent;
  return [
    plays(session.game) && [
      iconButton("undo", t("game-undo"), () => undo(session), {
        disabled: !session.game.you.can_undo || !!replay.presenter.past,
      }),
      iconButton("hint", t("game-hint"), () => showHint(intent), {
        disabled: !decision || hidesFigures(session.game),
      }),
    ],
    session.game.you.master && iconButton("gavel", t("master-title"), () => openMaster(session)),
    iconButton("menu", t("game-menu"), () => openMenu(intent, replay)),
  ];
}

/** @param {Intent} intent */
async function showHint(intent) {
  /** @type {{version: number, option: Meaning, why: string}} */
  const { version, option, why } = await intent.session.ask("/hint");
  if (version !== intent.session.game.version) return;
  intent.clear();
  intent.hint = { ...option, why };
  intent.changed();
}

/**
 * @param {Intent} intent
 * @param {Replay} replay
 */
function openMenu(intent, replay) {
  const { session, decision } = intent;
  const { view, overrides, seed_chosen, pending } = session.game;
  const hasCards = Object.values(view.sides).some(({ cards }) => cards);
  const order = () =>
    decision &&
    openOrderForm(intent, {
      title: t("controls-orders"),
      verbs: decision.controls.verbs,
      depth: decision.depth,
    });
  const items = [
    item("link", t("game-share"), () => openShare(session)),
    item("book", t("common-rules"), () => openRule(view.ruleset)),
    hasCards && item("cards", t("cards-decks"), () => openDecks(replay.presenter)),
    item("replay", t("game-replay"), () => replay.open()),
    decision && item("next", t("controls-other"), order),
    pending &&
      Object.keys(overrides).length > 0 &&
      item("gavel", t("game-override"), () => openOverrides(intent)),
    (plays(session.game) || !(pending || hidesFigures(session.game))) &&
      item("download", t("game-save"), () => requestSave(session)),
    item("settings", t("common-settings"), openSettings),
    pending && waysToEnd(intent).map(([label, act]) => item("flag", label, act)),
  ];
  openDialog(
    t("game-menu"),
    h("div", { class: "menu" }, items),
    pending && [autoPass(intent), mutedList(intent)],
    seed_chosen && h("p", { class: "muted" }, t("game-seed-chosen")),
  );
}

/**
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} act
 */
function item(name, label, act) {
  return button([icon(name), label], () => {
    closeDialogs();
    return act();
  });
}

/** @param {Intent} intent */
function autoPass(intent) {
  const { session } = intent;
  const { auto_pass, view } = session.game;
  return Object.keys(auto_pass).map((side) =>
    hostToggle(
      t("game-auto-pass", { side: view.sides[side].name }),
      () => session.game.auto_pass[side],
      (on) => intent.give({ verb: "auto-pass", args: { setting: on ? "on" : "off", side } }),
    ),
  );
}
