// Tells a player that the turn has come, even from another tab.

import { t } from "../core/i18n.js";
import { stored } from "../core/storage.js";

/** @param {import("./session.js").Session} session */
export function watchTurn(session) {
  let wanted = true;
  const alert = () => {
    const { controls, proposal, view } = session.game;
    const now = !!controls || !!proposal?.may_answer;
    document.title = `${now ? `● ${t("common-your-turn")} · ` : ""}${view.name} · Arbitre`;
    if (now && !wanted && stored("sound", false)) chime();
    wanted = now;
  };
  session.addEventListener("change", alert);
  alert();
}

function chime() {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.15 });
  const bell = new OscillatorNode(audio, { frequency: 660 });
  bell.frequency.setValueAtTime(880, 0.12);
  volume.gain.exponentialRampToValueAtTime(0.001, 0.6);
  bell.connect(volume).connect(audio.destination);
  bell.onended = () => audio.close();
  bell.start();
  bell.stop(0.6);
}
