// Reads a list from a builder, a spreadsheet or pasted text.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { t } from "../text/armies.js";
import { button, iconButton } from "../ui/buttons.js";
import { field, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { frame, refusal, rulesets } from "./frame.js";
import { preview } from "./preview.js";
import { checker } from "./profile.js";

/** From the likeliest to be the list, to the likeliest to be what it needs. */
const SUPPORTING = [/\.toml$/i, /\.catz?$/i, /\.gstz?$/i];

/** What was given outlasts a change of language, and a visit to the editor. */
const given = { files: /** @type {File[]} */ ([]), text: "", ruleset: "", army: "" };

/** @type {import("../core/router.js").Screen} */
export async function importScreen(_, signal) {
  const games = await rulesets();
  const chosen = h("ul", { class: "chosen-files" });
  const result = h("div", { class: "stack" });
  const reader = checker(read, (shown, error) => {
    fill(result, error ? h("div", { role: "alert" }, refusal(error)) : shown);
    result.removeAttribute("aria-busy");
    result.firstElementChild?.scrollIntoView({ block: "start" });
  });
  const update = () => {
    fill(
      chosen,
      given.files.map((file) => fileRow(file, update)),
    );
    fill(result, h("p", { class: "muted" }, t("reading")));
    result.setAttribute("aria-busy", "true");
    return reader.now();
  };
  const text = h("textarea", { rows: 5, placeholder: t("pasteExample") }, given.text);
  text.addEventListener("input", () => Object.assign(given, { text: text.value }));
  const choice = (
    /** @type {"ruleset" | "army"} */ name,
    /** @type {string} */ none,
    /** @type {Named[]} */ things,
  ) =>
    select([["", none], ...things.map(named)], given[name], (value) => {
      given[name] = value;
      update();
    });
  const armies = games.flatMap((game) =>
    game.armies.map(({ id, name }) => ({ id, name: `${game.name} · ${name}` })),
  );
  const pasting = h(
    "div",
    { class: "stack" },
    field(t("pasteHelp"), text),
    field(t("picksFrom"), choice("army", t("theFiles"), armies)),
    button(t("readText"), update),
  );
  update();
  return frame(
    t("import"),
    signal,
    h(
      "div",
      { class: "army-editor" },
      h("h1", {}, t("import")),
      dropZone(update),
      chosen,
      h("details", { open: !!given.text }, h("summary", {}, t("paste")), pasting),
      field(t("game"), choice("ruleset", t("anyGame"), games)),
      result,
    ),
  );
}

/**
 * @param {{id: string, name: string}} thing
 * @returns {[string, string]}
 */
function named({ id, name }) {
  return [id, name];
}

/** @param {() => unknown} update */
function dropZone(update) {
  const input = h("input", { type: "file", multiple: true, hidden: true });
  const take = (/** @type {FileList | null | undefined} */ list) => {
    const fresh = [...(list ?? [])];
    const rank = (/** @type {File} */ { name }) => SUPPORTING.findIndex((suffix) => suffix.test(name));
    const kept = given.files.filter((file) => !fresh.some(({ name }) => name === file.name));
    given.files = [...fresh, ...kept].sort((a, b) => rank(a) - rank(b));
    input.value = "";
    update();
  };
  input.addEventListener("change", () => take(input.files));
  const dropping = {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      take(event.dataTransfer?.files);
    },
  };
  const choose = button([icon("upload"), t("chooseFiles")], () => input.click());
  return h("div", { class: "drop-zone", ...dropping }, h("p", {}, t("formats")), choose, input);
}

/**
 * @param {File} file
 * @param {() => unknown} update
 */
function fileRow(file, update) {
  const drop = () => {
    given.files = given.files.filter((other) => other !== file);
    update();
  };
  const isList = file === given.files[0] && !given.text.trim();
  const role = given.files.length > 1 && h("span", { class: "chip" }, t(isList ? "theList" : "reference"));
  return h(
    "li",
    { class: "row" },
    h("span", { class: "grow" }, file.name),
    role,
    iconButton("close", t("remove", { name: file.name }), drop),
  );
}

async function read() {
  const pasted = given.text.trim() ? [new File([given.text], t("pastedName"))] : [];
  const files = [...pasted, ...given.files];
  if (!files.length) return null;
  if (SUPPORTING[0].test(files[0].name)) return ours(files[0]);
  const encoded = await Promise.all(
    files.map(async (file) => ({ name: file.name, data: await base64(file) })),
  );
  const body = {
    files: encoded,
    ruleset: given.ruleset || null,
    army: (pasted.length && given.army) || null,
  };
  return preview(await api("imports", { body }));
}

/** @param {File} file It needs no importing. */
function ours(file) {
  const open = async () => {
    const { kind, id } = await api("files", { body: file, query: { name: file.name } });
    return go(kind === "army" ? `/armies/${id}` : "/");
  };
  return button(t("edit"), open, { class: "primary" });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
