import { records, replayRun } from '../scripts/stuck/replay.ts';
import { median, report } from './measure.ts';

const share = (part: number, whole: number) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** Scores the detector on runs that have `label` ("clean", or "stuck" from step `stuck_from`) or `objective` ("healthy"). */
export async function scoreDetector(corpus: string): Promise<void> {
  const runs = [];
  for await (const [line, run] of records(corpus)) {
    if (!Array.isArray(run?.steps)) console.error(`${corpus}, line ${line}: skipped, as it is not a run with "steps".`);
    else {
      const { alarm } = replayRun(run.id, run.steps);
      runs.push({ label: run.label, objective: run.objective, from: Number(run.stuck_from), alarm });
    }
  }

  const stuck = runs.filter(({ label }) => label === 'stuck');
  // An alarm before the run got stuck counts as a miss.
  const delays = stuck.flatMap(({ alarm, from }) => (alarm !== null && alarm >= from ? [alarm - from] : []));
  if (stuck.length)
    report('Stuck runs caught', share(delays.length, stuck.length), '90%', delays.length >= 0.9 * stuck.length);
  if (delays.length) report('Median delay', `${median(delays)} steps`, '8', median(delays) <= 8);
  for (const [name, group] of [
    ['Healthy', runs.filter(({ objective }) => objective === 'healthy')],
    ['Clean', runs.filter(({ label }) => label === 'clean')],
    ['Unlabelled', runs.filter(({ label, objective }) => !label && !objective)],
  ] as const) {
    const alarmed = group.filter(({ alarm }) => alarm !== null).length;
    if (group.length)
      report(`${name} runs with an alarm`, share(alarmed, group.length), '2%', alarmed <= 0.02 * group.length);
  }
}
