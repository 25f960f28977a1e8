// A player's own scenario, army or save.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { t } from "../text/home.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { openResume } from "./resume.js";
import { openStart } from "./start.js";

export function uploadZone() {
  const input = h("input", { type: "file", hidden: true });
  const problem = h("div", { role: "alert" });
  const take = async (/** @type {File | undefined} */ file) => {
    fill(problem);
    if (file)
      await upload(file).catch((error) =>
        fill(problem, h("p", { class: "refusal verbatim" }, error.message)),
      );
    input.value = "";
  };
  input.addEventListener("change", () => take(input.files?.[0]));
  const dropping = {
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      take(event.dataTransfer?.files[0]);
    },
  };
  const choose = button([icon("upload"), t("pickFile")], () => input.click());
  const zone = h("div", { class: "drop-zone", ...dropping }, h("p", {}, t("bringHelp")), choose, input);
  return h("section", {}, h("h2", {}, t("bring")), zone, problem);
}

/** @param {File} file */
async function upload(file) {
  /** @type {(Named & {kind: "scenario" | "army", ruleset: string}) | (Created & {kind: "save"})} */
  const stored = await api("files", { body: file, query: { name: file.name } });
  if (stored.kind === "save") return openResume(stored, file);
  await refresh();
  if (stored.kind === "army") return toast(t("armyAdded", { name: stored.name }));
  /** @type {Catalogue} */
  const { rulesets } = await api("catalogue");
  const ruleset = rulesets.find(({ id }) => id === stored.ruleset);
  if (ruleset) openStart(ruleset, stored.id);
}
