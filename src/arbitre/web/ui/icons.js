import { svg } from "../core/dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 100 12 6 6 0 000-12M12 12h.01",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  shield: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6z",
  lines: "M5 6h14M5 10h9M5 14h14M5 18h7",
  flip: "M7 20V5M3 9l4-4 4 4M17 4v15M13 15l4 4 4-4",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  flag: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  gavel: "M13 3l8 8M9 7l8 8M14 4l-4 4M20 10l-4 4M13 11l-9 9",
  scales: "M12 4v16M7 20h10M5 7h14M5 7l-3 7a3 2 0 006 0zM19 7l-3 7a3 2 0 006 0z",
  graph: "M4 4v16h16M7 15l4-5 3 3 6-7",
  replay: "M4 4v5h5M4.5 9A8.5 8.5 0 113.5 13M12 8v5l3 2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9 13v2M15 13v2M2 13v2M22 13v2",
  friends: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20a7 6 0 0114 0M16 4a3.5 3.5 0 010 7M18 14q4 2 4 6",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  phone: "M7 2h10v20H7zM11 18h2",
  die: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  settings: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  cards: "M9 4h11v14H9zM5 7v14h11",
  mute: "M6 17v-6a6 6 0 0112 0v6l2 2H4zM10 22h4M3 3l18 18",
  warning: "M12 4L2 20h20zM12 10v5M12 17.5h.01",
  left: "M5 4v5h5M5.5 9A8 8 0 114.5 14",
  right: "M19 4v5h-5M18.5 9A8 8 0 1019.5 14",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: STROKES[name] }),
  );
}
