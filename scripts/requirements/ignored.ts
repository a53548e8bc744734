// Work in ignored files is in no diff and no commit. It holds nothing up, and everyone is told of it.

import { join } from 'node:path';
import type { CheckResult } from '../../schemas/checks.ts';
import { ignoredIn } from '../evidence/tree/ignored.ts';
import { changedAt } from '../evidence/tree/touched.ts';
import type { Task } from '../task/record.ts';
import { bullets, oneLine } from '../workspace/text.ts';
import { type Kind, lastSeen } from './kind.ts';
import { UNVERIFIED } from './wording.ts';

type Period = [from: number, to: number];

interface Seen {
  paths: string[];
  total: number;
  /** When checks were running, by the file system's clock. */
  runs: Period[];
}

const KEPT = 50;
/** More files than this in a folder such as `build/` are taken for a build that the agent ran. */
const FEW = 10;

/** A check's log is written as it ends. */
function periodsOf({ log, durationMs }: CheckResult): Period[] {
  const end = log ? changedAt(log) : 0;
  return end ? [[Math.floor(end - durationMs) - 10, end]] : [];
}

function titled(title: string, task: Task, most: number): string {
  const { paths = [], total = 0 } = lastSeen(ignored, task) ?? {};
  const rest = total > most && `and ${total - Math.min(most, paths.length)} more`;
  return total > 0 ? `${title}\n${bullets([...paths.slice(0, most), rest])}` : '';
}

export const ignored: Kind<Omit<Seen, 'runs'>, Seen> = {
  name: 'ignored',
  async observe({ task, source, occasion, run }) {
    if (occasion === 'stop') return undefined;
    const { root } = source.repo;
    const results = [...task.evidence.results, ...(run?.runs.map(({ result }) => result) ?? [])];
    const periods = [...(lastSeen(ignored, task)?.runs ?? []), ...results.flatMap(periodsOf)];
    const runs = [...new Map(periods)].slice(-KEPT);
    const began = task.start.at ?? Date.parse(task.createdAt);
    const written = (await ignoredIn(root)).filter(({ path }) => {
      const at = changedAt(join(root, path));
      const isByACheck = source.outputs.includes(path) || runs.some(([from, to]) => from <= at && at <= to);
      return at > began && !isByACheck;
    });
    const sure = written.filter(({ is }) => is !== 'perhaps output');
    const named = (written.length - sure.length > FEW ? sure : written).map(({ path }) => path).sort();
    return { paths: named.slice(0, KEPT).map((path) => oneLine(path, 200)), total: named.length, runs };
  },
  // Ignored files are no part of a tree, so the last look holds for any tree.
  assess(task) {
    const { paths = [], total = 0 } = lastSeen(ignored, task) ?? {};
    return total > 0 ? [{ id: 'ignored files', state: 'unverified', facts: { paths: paths.slice(0, 5), total } }] : [];
  },
  summary: ([first]) => (first ? UNVERIFIED.ignored(first.facts.paths, first.facts.total) : ''),
  advice: () => '',
  remarks: (task) => titled('Written during this task, but ignored by git, so no commit will hold them:', task, 10),
  warning: (task, most) =>
    titled(
      'These were written during the task, but git ignores them, so no commit will hold them. Read them, and reject if the work needs one that a fresh clone would lack:',
      task,
      most,
    ),
};
