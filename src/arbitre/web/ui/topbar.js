import { h } from "../core/dom.js";
import { t } from "../text/common.js";

/** @param {Child[]} content */
export function topbar(...content) {
  const logo = h("img", { src: "/page/icon.svg", alt: "", width: 32, height: 32 });
  const home = h("a", { class: "brand", href: "/", "aria-label": t("home") }, logo, h("span", {}, "Arbitre"));
  return h("header", { class: "topbar" }, home, content);
}
