/** A stopwatch that is shared between processes. */
export interface Clock {
  spentMs: number;
  /** When it was last started, by the wall clock and by the machine's monotonic one. Null while it is stopped. */
  since: { wall: number; steady: number } | null;
}

export const STOPPED: Clock = { spentMs: 0, since: null };

const now = () => ({ wall: Date.now(), steady: Number(process.hrtime.bigint() / 1_000_000n) });

/** The wall clock jumps and the steady one restarts at boot, so the smaller of the plausible readings counts. */
export function elapsedMs({ spentMs, since }: Clock): number {
  if (!since) return spentMs;
  const { wall, steady } = now();
  const readings = [wall - since.wall, steady - since.steady].filter((ms) => ms >= 0);
  return spentMs + (readings.length > 0 ? Math.min(...readings) : 0);
}

export const startClock = (clock: Clock): Clock => ({ spentMs: elapsedMs(clock), since: now() });
export const stopClock = (clock: Clock): Clock => ({ spentMs: elapsedMs(clock), since: null });

const NOTABLE_JUMP_MINUTES = 5;

/** Says so when the two clocks have parted since the stopwatch was started. */
export function clockJump({ since }: Clock): string | undefined {
  const { wall, steady } = now();
  const minutes =
    since && steady >= since.steady ? Math.round((wall - since.wall - (steady - since.steady)) / 60_000) : 0;
  if (Math.abs(minutes) < NOTABLE_JUMP_MINUTES) return undefined;
  return `The clock jumped ${minutes > 0 ? 'forward, or the machine slept,' : 'back'} by ${Math.abs(minutes)} minutes. The time budget is not affected.`;
}
