import { HostError } from "../core/errors.js";
import { refresh } from "../core/router.js";
import { watchGame } from "../host.js";

/**
 * Read the game again whenever the host says that it may have changed.
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 */
export function keepUpToDate(session, signal) {
  /** @param {number} [version] */
  async function read(version) {
    try {
      await session.catchUp(version);
      session.setConnected(true);
    } catch (error) {
      const gone = error instanceof HostError && (error.status === 403 || error.status === 404);
      if (gone && !signal.aborted) refresh();
      session.setConnected(false);
    }
    return session.connected;
  }

  watchGame(session, read, signal);
}
