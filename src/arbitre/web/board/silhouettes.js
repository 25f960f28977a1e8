// What each kind of troops looks like: as a model seen from above, and as an emblem.

import { svg } from "../core/dom.js";

/**
 * @typedef {object} Model
 * @property {Point} room Half the width and depth that it takes.
 * @property {Record<string, string>} paths By class, the lowest first. Each starts from its centre, facing up.
 * @property {boolean} [alone] Whether it fills its tray, however many wounds it has.
 */

const MAN = { stand: ring(1), cloak: "m-.68 0q-.02-.25.38-.25h.6q.4 0 .38.25l-.18.68q-.5.22-1 0z" };
const ARMS = {
  blade: "m.55.3.07-1 .1-.4.08.42-.1.98z",
  shield: "m-.92-.2q.22-.65.94-.6l-.02.25q-.52 0-.68.43z",
};
const HELM = ring(0.33);

/** @type {Record<Silhouette, Model>} */
export const MODELS = {
  foot: { room: [1, 1], paths: { ...MAN, ...ARMS, helm: HELM } },
  pikes: {
    room: [1, 1],
    paths: { ...MAN, helm: HELM, shaft: "m.75.7-.6-2.6", blade: "m0-2.6.34.54-.14.3-.26-.2z" },
  },
  bows: {
    room: [1, 1],
    paths: { ...MAN, string: "m-.95-.3.95.3.95-.3m-.95.3v-1.3", shaft: "m-.95-.3q.95-1.3 1.9 0", hood: HELM },
  },
  guns: { room: [1, 1], paths: { ...MAN, barrel: "m.32.3h.3v-1.9h-.3z", hat: ring(0.42) } },
  horse: {
    room: [0.72, 1.7],
    paths: {
      hide: "m0-1.85q.2 0 .26.55l-.04.4q.34.25.3 1 .12 1.3-.42 1.45l-.1.4-.1-.4q-.54-.15-.42-1.45-.04-.75.3-1l-.04-.4q.06-.55.26-.55z",
      cloak: "m-.62 0q0-.25.32-.25h.6q.32 0 .32.25l-.2.75q-.42.2-.84 0z",
      helm: ring(0.27),
      blade: "m.58.5v-1.6l.07-.5.07.5v1.6z",
    },
  },
  monster: {
    room: [1, 1],
    alone: true,
    paths: {
      hide: "m0-.95.2.2.04.3.3.05.2-.35.2.12-.2.55-.3.14v.2l.36.14.08.36-.2.04-.12-.2-.36-.02q-.1.4-.62.44.3-.2.24-.44l-.38.02-.12.2-.2-.04.08-.36.36-.14v-.2l-.3-.14-.2-.55.2-.12.2.35.3-.05.04-.3z",
      cloak: "m0-.42.2.3-.1.03.14.27-.12.02-.12.36-.12-.36-.12-.02.14-.27-.1-.03z",
      blade: "m.16-.6q.3-.1.2-.45-.04.25-.24.3zm-.32 0q-.3-.1-.2-.45.04.25.24.3z",
    },
  },
  hero: {
    room: [1.1, 1.1],
    alone: true,
    paths: { ...MAN, ...ARMS, gold: "m-.36.26-.08-.6.26.24.18-.34.18.34.26-.24-.08.6z" },
  },
  engine: {
    room: [1, 1],
    alone: true,
    paths: {
      timber: "m-.8-.12h1.6v.2h-.55l-.12.85h-.26l-.12-.85h-.55z",
      cloak: "m-.86-.5h.26v.96h-.26zm1.46 0h.26v.96h-.26z",
      helm: "m-.13-.95h.26l.07 1.15q-.2.25-.4 0z",
    },
  },
};

/** Strokes within a circle of radius 10. */
const EMBLEMS = {
  foot: "M-6 6 6-6M-6 1l5 5",
  pikes: "M-6.5 6.5 6.5-6.5M1-6l5 5M1-6q4 0 5 5",
  bows: "M-5-6.5Q8-8 6.5 5zM-5 5 6.5-6.5",
  guns: "M-7.5 4.5l1.5 2L-3 1.5 7.5-4.5M-7.5 4.5-3 1M-1 1.5l.8 2",
  horse: "M-4 7q0-4 4-7l-5 1-1.5-2.5L0-7q7 2 5 14z",
  monster: "M-6.5-3Q-3 0-4 6M-1.5-7Q2.5-1 .5 7M4-6Q7.5-1 5.5 4",
  hero: "M-6 4.5-7-4l4 3.5L0-6l3 5.5L7-4 6 4.5z",
  engine: "M-7-.5 7-5M-3 3a3 3 0 106 0 3 3 0 10-6 0",
};

/**
 * @param {Silhouette} silhouette
 * @param {number} radius
 */
export function emblem(silhouette, radius) {
  return svg("path", { class: "emblem", d: EMBLEMS[silhouette], transform: `scale(${radius / 10})` });
}

/** @param {number} radius */
export function ring(radius) {
  return `m${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;
}
