import type { Clock } from '../../schemas/task.ts';
import { frozenMs, steadyMs } from '../workspace/awake.ts';

export const STOPPED: Clock = { spentMs: 0, since: null };

const now = () => ({ wall: Date.now(), steady: steadyMs() });

/**
 * The wall clock jumps and the steady one restarts at boot, so the smaller of the plausible readings counts. Time in
 * which this process was frozen doesn't.
 */
export function elapsedMs({ spentMs, since }: Clock): number {
  if (!since) return spentMs;
  const frozen = frozenMs(since.steady);
  const { wall, steady } = now();
  const readings = [wall - since.wall, steady - since.steady - frozen].filter((ms) => ms >= 0);
  return spentMs + (readings.length > 0 ? Math.min(...readings) : 0);
}

export const startClock = (clock: Clock): Clock => ({ spentMs: elapsedMs(clock), since: now() });
export const stopClock = (clock: Clock): Clock => ({ spentMs: elapsedMs(clock), since: null });

/** Other processes count that time until the clock is started again here. */
export const ranWhileFrozen = ({ since }: Clock) => since !== null && frozenMs(since.steady) > 0;

const NOTABLE_JUMP_MINUTES = 5;

/** By how many minutes the wall clock has run ahead since the stopwatch was started, if that is notable. */
export function clockJump({ since }: Clock): number | undefined {
  const { wall, steady } = now();
  const minutes =
    since && steady >= since.steady ? Math.round((wall - since.wall - (steady - since.steady)) / 60_000) : 0;
  return Math.abs(minutes) < NOTABLE_JUMP_MINUTES ? undefined : minutes;
}
