import { HostError } from "./errors.js";

const PAUSE_MS = 250;

/**
 * Asks the host, `now` or `soon` after typing pauses, and heeds only its latest answer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T | null, error: HostError | null) => void} show
 */
export function latestAnswer(ask, show) {
  let latest = 0;
  let timer = 0;
  const now = async () => {
    const turn = ++latest;
    try {
      const answer = await ask();
      if (turn === latest) show(answer, null);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      if (turn === latest) show(null, error);
    }
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(now, PAUSE_MS);
  };
  return { now, soon };
}
