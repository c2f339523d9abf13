// Time that no change of the phone's date can move.
//
// `performance.now()` measures it while the page is awake, but stands still while a phone sleeps. How long that was is
// asked of the server. Only with the server out of reach is the phone's date believed. The log marks such a
// sleep, and any on which the two disagree.

/** Two measures of the same time may differ by this much. */
const TOLERANCE = 2000;
const PATIENCE = 2500;
const COMPARED_EVERY = 30000;

/**
 * @param {number} rendered The server's time as it made the page.
 * @param {(slept: number, isUncertain: boolean) => void} wake Is given the time that `performance.now()` missed.
 */
export function keepTime(rendered, wake) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** The server's time, less `performance.now()`. */
  let offset = rendered - Math.min(navigation?.responseStart ?? Infinity, performance.now());
  let dateOffset = Date.now() - performance.now();
  let wasHidden = document.hidden;
  let measuring = Promise.resolve();

  /** Whether the phone has slept out of reach since the server last gave its time. */
  let isUnsure = false;
  let measures = 0;

  /** How far the server's time is ahead of what the phone takes it to be. `NaN` if the server is out of reach. */
  async function askServer() {
    const askedAt = performance.now();
    const reply = await fetch("/time", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
    const server = reply?.ok ? Number(await reply.text().catch(() => NaN)) : NaN;
    return server - (askedAt + performance.now()) / 2 - offset;
  }

  /**
   * @param {number} byDate
   * @param {boolean} mayHaveSlept
   */
  async function measure(byDate, mayHaveSlept) {
    measures += 1;
    const missed = await askServer();
    const isAnswered = !Number.isNaN(missed);
    if (isAnswered && !isUnsure) {
      if (missed > TOLERANCE) wake(missed, Math.abs(missed - byDate) > TOLERANCE);
    } else if (mayHaveSlept && (Math.abs(byDate) > TOLERANCE || missed > TOLERANCE)) {
      // Some of what the server finds missing may belong to an earlier sleep, and so to the other player.
      wake(Math.max(0, isAnswered ? Math.min(byDate, missed) : byDate), true);
    }
    offset += isAnswered ? missed : mayHaveSlept ? Math.max(0, byDate) : 0;
    isUnsure = !isAnswered && (isUnsure || mayHaveSlept);
  }

  /** While the page is awake no time is missed, so a difference is the server's, or an earlier sleep's. */
  async function compare() {
    await settled();
    const before = measures;
    const missed = document.hidden ? NaN : await askServer();
    await settled();
    if (Number.isNaN(missed) || measures !== before || document.hidden) return;
    if (isUnsure && missed > TOLERANCE) wake(0, true);
    offset += missed;
    isUnsure = false;
  }

  /** Resolves once any sleep so far has been accounted for. */
  function settled() {
    const byDate = Date.now() - performance.now() - dateOffset;
    const mayHaveSlept = wasHidden;
    wasHidden = document.hidden;
    dateOffset += byDate;
    if (Math.abs(byDate) > TOLERANCE || (mayHaveSlept && !document.hidden)) {
      measuring = measuring.then(() => measure(byDate, mayHaveSlept));
    }
    return measuring;
  }

  document.addEventListener("visibilitychange", settled);
  setInterval(compare, COMPARED_EVERY);
  return { settled, serverNow: () => performance.now() + offset };
}
