// A suspend, a paused VM or SIGSTOP need not stop the machine's monotonic clock. They do stop our timers, so a process
// that keeps looking at that clock knows them by the gap.

const LOOK_MS = 250;
const FROZEN_MS = 2000;

/** The monotonic clock, which reads the same in every process. */
export const steadyMs = () => Number(process.hrtime.bigint() / 1_000_000n);

const freezes: { from: number; to: number }[] = [];
let lookedAt = steadyMs();

function look(): void {
  const now = steadyMs();
  if (now - lookedAt > FROZEN_MS) freezes.push({ from: lookedAt, to: now });
  lookedAt = now;
}

setInterval(look, LOOK_MS).unref();

/** For how long this process has been frozen since that reading of `steadyMs()`. */
export function frozenMs(since = 0): number {
  // After a thaw, another timer may fire before ours.
  look();
  return freezes.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, since)), 0);
}

/** The clock for deadlines and durations. It stands still while this process is frozen. */
export const awakeMs = () => performance.now() - frozenMs();
