// The rules manual, a rule at a time or whole.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { request } from "../host.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

const PROSE = new Set(
  "p h1 h2 h3 h4 ul ol li strong em code pre blockquote table thead tbody tr th td br hr".split(" "),
);

/** @param {string} id A rule's, or a ruleset's for its whole manual. */
export async function openRule(id) {
  /** @type {{title: string, mark: "core" | "reference" | "house" | null, html: string}} */
  const { title, mark, html } = await request(`rules/${encodeURIComponent(id)}`);
  const { body } = new DOMParser().parseFromString(html, "text/html");
  body.querySelector("h1")?.remove();
  const marks = { core: t("common-core"), reference: t("common-reference"), house: t("common-house") };
  openDialog(
    title,
    mark && h("p", {}, h("span", { class: "chip" }, marks[mark])),
    h("div", { class: "prose" }, prose(body)),
  );
}

/**
 * A manual comes from whoever wrote the ruleset, so only its text and structure are kept.
 * @param {Node} parent
 * @returns {Child[]}
 */
function prose(parent) {
  return [...parent.childNodes].map((node) => {
    if (!(node instanceof Element)) return node.textContent;
    return PROSE.has(node.localName) ? h(/** @type {"p"} */ (node.localName), {}, prose(node)) : prose(node);
  });
}

/** @param {string} id */
export function ruleButton(id) {
  return button([icon("book"), t("common-read-rule")], () => openRule(id), {
    class: "small",
    "data-key": `rule ${id}`,
  });
}

/**
 * A discreet `ruleButton`, to follow a line of text.
 * @param {string} id
 * @param {Attributes} attributes
 */
export function ruleMark(id, attributes = {}) {
  const naming = { "aria-label": t("common-read-rule"), title: t("common-read-rule") };
  return button(icon("book"), () => openRule(id), { class: "rule-mark", ...naming, ...attributes });
}
