// What a report is made from. The text, the web page and the pull request all read these.

import { basename } from 'node:path';
import { hostNamed } from '../hosts/index.ts';
import { loopOutcome } from '../improve/outcome.ts';
import { lastSeen } from '../requirements/kind.ts';
import { loopSteps } from '../requirements/loop-steps.ts';
import { workersOf } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { readShipment } from '../task/shipment.ts';
import { enclosingRepos } from '../workspace/repo.ts';
import { asFound } from './status.ts';
import type { Subject } from './subject.ts';

export interface ReportFacts extends Subject {
  /** The checkout's tree, and the files in which it differs from the evidence's. Only `report` looks. */
  changedSince?: { tree: string; paths: string[] };
  loop?: ReturnType<typeof loopOutcome>;
  /** The pull request that we opened for it. */
  requestUrl?: string;
  /** Those who worked on it and report no cost, so that the total leaves them out. */
  costless: string[];
}

interface GivenReview {
  verdict: 'approved' | 'rejected';
  words: string;
  tree?: string | null;
  /** Files changed while it was under way, so it counted for nothing. */
  void: boolean;
  /** Another reviewer saw this rejection, and approved the same files. */
  overruled: boolean;
}

/** The events hold more reviews than the evidence does, except in a record of format version 1. */
export function reviewsOf({ events, evidence }: Task): GivenReview[] {
  const told = events.flatMap((event) =>
    event.type === 'review' ? { ...event, tree: event.void ? null : event.tree } : [],
  );
  const all = told.length >= evidence.reviews.length ? told : evidence.reviews;
  return all.map(({ verdict, report, tree }, at) => ({
    verdict,
    words: report,
    tree,
    void: tree === null,
    overruled: verdict === 'rejected' && all.slice(at + 1).some((later) => later.overrules && later.tree === tree),
  }));
}

async function costlessIn(tasks: Task[]): Promise<string[]> {
  const names = tasks.flatMap((task) => {
    const { rules, evidence } = task;
    const reviewer = evidence.reviews.length > 0 ? [rules.settings.reviewer?.launcher].flat()[0] : undefined;
    return [...workersOf(task), reviewer ?? 'auto'];
  });
  const costless: string[] = [];
  for (const name of new Set(names))
    if (name !== 'auto' && !(await hostNamed(name)?.worker())?.launcher.reportsCost) costless.push(basename(name));
  return costless;
}

export async function reportFacts({ task: stored, job }: Subject): Promise<ReportFacts> {
  const task = asFound(stored);
  const loop = task.loop ? (lastSeen(loopSteps, task)?.outcome ?? loopOutcome(task.root)) : undefined;
  const [repo] = enclosingRepos(job ? process.cwd() : task.root);
  const requestUrl = repo ? readShipment(repo, task.id).url : undefined;
  return { task, job, loop, requestUrl, costless: await costlessIn(job?.tasks ?? [task]) };
}
