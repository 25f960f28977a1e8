// An undo, an override or a download that waits for the other players.

import { h } from "../core/dom.js";
import { formatList, t } from "../core/i18n.js";
import { unbroken } from "../game/names.js";
import { requestFile } from "../host.js";
import { button } from "../ui/buttons.js";
import { download } from "../ui/files.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("../game/session.js").Session} Session */

/** @param {Session} session */
export function consentNote(session) {
  const { proposal, view } = session.game;
  if (!proposal || (proposal.granted && !proposal.yours)) return null;
  const answer = (/** @type {boolean} */ accept) => () =>
    session.change("/consent", { proposal: proposal.id, accept });
  const sides = formatList(proposal.awaiting.map((side) => view.sides[side].name));
  const answers = [
    proposal.may_answer && [
      button(t("game-agree"), answer(true), { class: "primary" }),
      button(t("game-refuse"), answer(false)),
    ],
    proposal.yours &&
      (proposal.granted
        ? button(t("game-save"), () => fetchSave(session), { class: "primary" })
        : button(t("game-withdraw"), answer(false))),
  ];
  const waiting =
    !proposal.may_answer &&
    !proposal.granted &&
    h("p", { class: "muted" }, t("game-consent-awaited", { sides }));
  return h(
    "div",
    { class: "consent" },
    h("p", {}, unbroken(proposal.text)),
    waiting,
    h("div", { class: "row" }, answers),
  );
}

/**
 * Tell the proposer of a refusal, which otherwise leaves no trace.
 * @param {Session} session
 */
export function watchConsent(session) {
  let before = session.game;
  session.addEventListener("change", () => {
    const { proposal, version } = session.game;
    const dropped = before.proposal?.yours && !proposal && version === before.version;
    if (dropped && !session.busy) toast(t("game-not-agreed"));
    before = session.game;
  });
}

/** @param {Session} session */
export async function requestSave(session) {
  if (session.game.pending) await session.change("/save");
  const { proposal } = session.game;
  if (proposal?.kind !== "save" || proposal.granted) await fetchSave(session);
}

/** @param {Session} session */
async function fetchSave({ id, token, game }) {
  download(await requestFile(`games/${id}/save`, { token }), `${game.view.name}.json`);
}
