// Where a draft comes from, and where it goes: the server's shelf, a file, a game.

import { api, download } from "../core/api.js";
import { h } from "../core/dom.js";
import { openStart } from "../home/start.js";
import { t } from "../text/scenarios.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { said } from "./things.js";

/** @typedef {import("./draft.js").Draft} Draft */

const LONGEST_FILE_NAME = 60;

/** @param {Draft} draft */
export function filingButtons(draft) {
  const play = async () => {
    const { id } = await store(draft);
    openStart(draft.ruleset, id);
  };
  const save = async () => toast(t("saved", { name: (await store(draft)).name }));
  return [
    button(t("play"), play, { class: "primary", "data-key": "play" }),
    button(t("save"), save, { "data-key": "save" }),
    button([icon("download"), t("download")], async () => download(await fileOf(draft), fileName(draft)), {
      "data-key": "download",
    }),
  ];
}

/** @param {Draft} draft */
export function openOrigins(draft) {
  /** @type {(name: string, note: string, read: () => Promise<Drafting.Data>) => Child} */
  const origin = (name, note, read) =>
    button(
      h("span", {}, h("strong", {}, name), h("small", { class: "muted" }, note)),
      async () => {
        draft.replace(await read());
        dialog.close();
      },
      { class: "origin" },
    );
  const dialog = openDialog(
    t("startFrom"),
    h("p", { class: "muted" }, t("startFromHelp")),
    origin(t("blank"), t("blankHelp"), async () => draft.form.blank),
    draft.ruleset.scenarios.map(({ id, name, description, uploaded }) =>
      origin(name, description || (uploaded ? t("stored") : ""), () =>
        api("drafts", { query: { scenario: id } }),
      ),
    ),
  );
}

/** @param {Draft} draft */
async function fileOf({ data }) {
  /** @type {{toml: string}} */
  const { toml } = await api("drafts/file", { body: { ...data, name: data.name ?? t("untitled") } });
  return new Blob([toml], { type: "application/toml" });
}

/** @param {Draft} draft */
function fileName({ data }) {
  const words = said(data.name)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  return `${words.join("-").slice(0, LONGEST_FILE_NAME)}.toml`;
}

/** @param {Draft} draft */
async function store(draft) {
  /** @type {Named} */
  const stored = await api("files", { body: await fileOf(draft), query: { name: fileName(draft) } });
  /** @type {Catalogue} */
  const { rulesets } = await api("catalogue");
  draft.ruleset = rulesets.find(({ id }) => id === draft.ruleset.id) ?? draft.ruleset;
  return stored;
}
