// What the checks show on a commit before anybody works on it. Each is taken once, and one at a time, since two runs at
// once may fail each other, and a false failure would excuse a real one.

import type { Baseline, CheckResult } from '../../schemas/checks.ts';
import type { Job } from '../../schemas/job.ts';
import type { Task } from '../../schemas/task.ts';
import { baselinesFrom, passed } from '../evidence/baseline.ts';
import { coverageCommand } from '../evidence/coverage-rule.ts';
import type { Demand } from '../evidence/prove.ts';
import type { Style } from '../git/style.ts';
import { proveIn } from '../task/project-checks.ts';
import { record } from '../task/record.ts';
import { coverageRule, detectedChecks, withChecks } from '../task/rules.ts';
import { baselinesAfter, comparedResults, failureBrief } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { inTurn } from '../workspace/waiting.ts';
import { type JobRun, jobOf } from './context.ts';
import { refuseChecksOfCheckout, requireFit } from './fitness.ts';
import type { Slot, Slots } from './slots.ts';
import { jobPath, tasksOf, updateJob } from './store.ts';
import { rulesOf } from './view.ts';

type CheckRules = Pick<Task['rules'], 'checks' | 'settings'>;

export interface Known {
  baselines: Record<string, Baseline>;
  results: CheckResult[];
  /** Files that the checks write. */
  outputs: string[];
}

/** The files that the checks of these tasks wrote. A try counts the plan file among its outputs, but no check writes it. */
export const outputsOf = ({ plan }: Job, tasks: Task[]) =>
  tasks.flatMap(({ evidence }) => evidence.outputs).filter((path) => path !== plan?.path);

/** How to run a job's checks in one of its worktrees, for no task. */
export function demandOf(repo: Repo, id: string, { checks, settings }: CheckRules, signal: AbortSignal): Demand {
  const checkMs = settings.limits.checkMinutes * 60_000;
  return { checks, coverage: coverageRule(settings), logs: jobPath(repo, id, 'logs'), checkMs, signal };
}

/** The commands of all the results that a run of the checks gives. */
export function requiredResults({ checks, settings }: CheckRules): string[] {
  const coverage = coverageRule(settings);
  return [...checks.map(({ command }) => command), ...(coverage ? [coverageCommand(coverage)] : [])];
}

export class Baselines {
  private readonly known = new Map<string, Known>();
  private readonly oneAtATime = inTurn();

  constructor(
    private readonly run: JobRun,
    private readonly slots: Slots,
  ) {}

  /** The results on a commit that has just landed are the baseline of whatever builds on it, if each gives one. */
  learn(commit: string, results: (CheckResult | undefined)[], outputs: string[]): void {
    const given = results.flatMap((one) => one ?? []);
    const baselines = baselinesFrom(given);
    if (results.every((one) => one && Object.hasOwn(baselines, one.command)))
      this.known.set(commit, { baselines, results: given, outputs });
  }

  /** If the checks have to be run, that moves the slot. With none given, a free one is used. */
  at(commit: string, slot?: Slot): Promise<Known> {
    return this.oneAtATime(async () => {
      const known = this.known.get(commit) ?? this.fromEarlierRun(commit);
      if (known) return known;
      const place = slot ?? (await this.slots.take(commit));
      const taken = await this.take(commit, place).finally(() => slot || this.slots.give(place));
      this.known.set(commit, taken);
      return taken;
    });
  }

  /** Only one in which all passed, since the user may have mended what a worktree lacked. */
  private fromEarlierRun(commit: string): Known | undefined {
    const job = jobOf(this.run);
    const isGreen = ({ evidence }: Task) =>
      requiredResults(rulesOf(job)).every(
        (command) => evidence.baselines[command]?.taken && evidence.baselines[command].headline === undefined,
      );
    const task = tasksOf(this.run.repo, job).find((one) => one.start.commit === commit && isGreen(one));
    return task && { baselines: task.evidence.baselines, results: [], outputs: outputsOf(job, [task]) };
  }

  /** Detection is about what is committed and set up, which the user's checkout may not be. */
  private async detectAgain({ repo: { root } }: Slot): Promise<void> {
    const { repo, id } = this.run;
    const job = jobOf(this.run);
    const { checks, detectLater } = rulesOf(job);
    const usesDetection = detectLater || checks.some(({ from }) => from === 'detection');
    if (job.tries.length > 0 || !usesDetection) return;
    const detected = await detectedChecks(root);
    const given = checks.filter(({ from }) => from !== 'detection');
    const all = withChecks(detected.checks, given);
    const found = { checks: all, notVerified: detected.notVerified, detectLater: all.length === 0 };
    await updateJob(repo, id, (current) => Object.assign(rulesOf(current), found));
  }

  private async take(commit: string, slot: Slot): Promise<Known> {
    const { repo, id, signal } = this.run;
    await this.slots.move(slot, commit);
    await this.detectAgain(slot);
    const job = jobOf(this.run);
    await refuseChecksOfCheckout(this.run, rulesOf(job).checks, slot.repo.root);
    const proof = await proveIn(slot.repo, { ...demandOf(repo, id, rulesOf(job), signal), isBaseline: true });
    signal.throwIfAborted();
    await requireFit(this.run, commit, proof.results);
    const baselines = baselinesAfter({}, { runs: proof.runs, onStartTree: true });
    const results = comparedResults(proof, baselines);
    const failing = results.filter((result) => !passed(result)).map(failureBrief);
    if (failing.length > 0 && job.tries.length === 0)
      await updateJob(repo, id, (current) => record(current, { type: 'baseline', failing }));
    return { baselines, results, outputs: proof.outputs };
  }
}

/** What one run shares among its tries. */
export interface Tools {
  slots: Slots;
  baselines: Baselines;
  /** How the project words its commits. */
  style: Style;
}
