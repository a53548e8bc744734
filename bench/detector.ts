import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { replay } from '../scripts/stuck/replay.ts';
import { median, report } from './measure.ts';

/** Scores the detector on runs that have `label` ("stuck", from step `stuck_from`) or `objective` ("healthy"). */
export async function scoreDetector(corpus: string): Promise<void> {
  const bytes = readFileSync(corpus);
  const lines = (corpus.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n');
  const runs = [];
  for await (const { alarm } of replay(corpus))
    runs.push({ ...JSON.parse(lines[runs.length]), steps: undefined, alarm });

  const stuck = runs.filter(({ label }) => label === 'stuck');
  const healthy = runs.filter(({ objective }) => objective === 'healthy');
  // An alarm before the run got stuck counts as a miss.
  const delays = stuck
    .filter((run) => run.alarm !== null && run.alarm >= run.stuck_from)
    .map((run) => run.alarm - run.stuck_from);
  const alarmed = healthy.filter(({ alarm }) => alarm !== null).length;
  const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
  report('Stuck runs caught', share(delays.length, stuck.length), '90%', delays.length >= 0.9 * stuck.length);
  report('Healthy runs with an alarm', share(alarmed, healthy.length), '2%', alarmed <= 0.02 * healthy.length);
  report('Median delay', `${median(delays)} steps`, '8', median(delays) <= 8);
}
