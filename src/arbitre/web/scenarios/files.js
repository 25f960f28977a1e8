// Where a draft comes from, and where it goes: the host's store, a file, a game.

import { readRuleset } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { tomlFileName } from "../core/ids.js";
import { openStart } from "../home/start.js";
import { request } from "../host.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("./draft.js").ScenarioDraft} ScenarioDraft */

/** @param {ScenarioDraft} draft */
export function fileButtons(draft) {
  const play = async () => {
    const { id } = await upload(draft);
    openStart(draft.ruleset, id);
  };
  const save = async () => toast(t("scenarios-saved", { name: (await upload(draft)).name }));
  return [
    button(t("scenarios-play"), play, { class: "primary", "data-key": "play" }),
    button(t("scenarios-save"), save, { "data-key": "save" }),
    button(
      [icon("download"), t("scenarios-download")],
      async () => download(await fileOf(draft), await fileName(draft)),
      {
        "data-key": "download",
      },
    ),
  ];
}

/** @param {ScenarioDraft} draft */
export function openStartFrom(draft) {
  /** @type {(name: string, note: string, read: () => Promise<Scenarios.Data>) => Child} */
  const startingPoint = (name, note, read) =>
    button(
      h("span", {}, h("strong", {}, name), h("small", { class: "muted" }, note)),
      async () => {
        draft.replace(await read());
        dialog.close();
      },
      { class: "starting-point" },
    );
  const dialog = openDialog(
    t("scenarios-start-from"),
    h("p", { class: "muted" }, t("scenarios-start-from-help")),
    startingPoint(t("scenarios-blank"), t("scenarios-blank-help"), async () => draft.form.blank),
    draft.ruleset.scenarios.map(({ id, name, description, uploaded }) =>
      startingPoint(name, description || (uploaded ? t("scenarios-stored") : ""), () =>
        request("drafts", { query: { scenario: id } }),
      ),
    ),
  );
}

/** @param {ScenarioDraft} draft */
async function fileOf({ data }) {
  /** @type {{toml: string}} */
  const { toml } = await request("drafts/file", {
    body: { ...data, name: data.name ?? t("scenarios-untitled") },
  });
  return new Blob([toml], { type: "application/toml" });
}

/** @param {ScenarioDraft} draft */
function fileName({ data }) {
  return tomlFileName(inLanguage(data.name) || "scenario");
}

/** @param {ScenarioDraft} draft */
async function upload(draft) {
  /** @type {Named} */
  const stored = await request("files", {
    body: await fileOf(draft),
    query: { name: await fileName(draft) },
  });

  draft.ruleset = (await readRuleset(draft.ruleset.id)) ?? draft.ruleset;
  return stored;
}
