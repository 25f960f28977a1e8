// Keeps a session up to date: by pushes, and by polling while there is no socket.

import { ApiError } from "../core/api.js";
import { refresh } from "../core/router.js";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 */
export function followPushes(session, signal) {
  let delay = FIRST_RETRY_MS;
  /** @type {WebSocket | undefined} */
  let socket;

  /** @param {number} [version] */
  async function read(version) {
    try {
      await session.catchUp(version);
      session.setConnected(true);
    } catch (error) {
      const gone = error instanceof ApiError && (error.status === 403 || error.status === 404);
      if (gone && !signal.aborted) refresh();
      session.setConnected(false);
      socket?.close();
    }
  }

  function connect() {
    if (signal.aborted) return;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${session.id}/events`);
    socket.onopen = () => socket?.send(JSON.stringify({ token: session.token }));
    socket.onmessage = ({ data }) => {
      const { version, change } = JSON.parse(data);
      delay = FIRST_RETRY_MS;
      read(change === "play" ? version : undefined);
    };
    socket.onclose = async () => {
      if (signal.aborted) return;
      await read();
      setTimeout(connect, delay);
      delay = Math.min(2 * delay, SLOWEST_RETRY_MS);
    };
  }

  connect();
  signal.addEventListener("abort", () => socket?.close());
  // A phone that wakes may not know yet that its socket is dead.
  document.addEventListener("visibilitychange", () => document.hidden || read(), { signal });
}
