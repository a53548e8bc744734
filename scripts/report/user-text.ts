// What the user is told about a task.

import type { CheckResult } from '../evidence/run-check.ts';
import { type Finding, findingLine } from '../evidence/weakened/finding.ts';
import type { Said } from '../gate/signals.ts';
import { wordingOf } from '../hosts/index.ts';
import { fewerTests, type Gap, needsFullProof, requiredCommands } from '../requirements/list.ts';
import { PLAN_OF } from '../requirements/role-work.ts';
import { isRunning, minutesSpent, type Task } from '../task/record.ts';
import { bullets, count, joined, oneLine, someOf } from '../workspace/text.ts';

export function termsOf(task: Task): string {
  const { requireReview, limits } = task.settings;
  return joined(
    ' ',
    `Task ${task.id}.`,
    task.role !== 'developer' && `Role: ${task.role}.`,
    `Checks: ${requiredCommands(task).join(', ') || 'none found'}.`,
    requireReview ? 'Review required.' : 'Review off.',
    `Limits: ${count(limits.iterations, 'iteration')}, ${limits.minutes} min.`,
  );
}

export function checkLine({
  command,
  outcome,
  headline,
}: Pick<CheckResult, 'command' | 'outcome' | 'headline'>): string {
  const what = outcome === 'not found' ? 'could not be run' : outcome;
  return `${oneLine(command)} ${what}${headline ? ` (${oneLine(headline)})` : ''}`;
}

function gapLine(task: Task, gap: Gap): string {
  switch (gap.kind) {
    case 'plan':
      return `the plan is not valid (${oneLine(gap.problems.join(' '), 100)})`;
    case 'steps':
      return 'the improvement loop has steps left';
    case 'elsewhere':
      return `the agent is in another worktree (${oneLine(gap.checkout)})`;
    case 'undetectable':
      return oneLine(gap.problem);
    case 'verdict':
      return 'the report has no verdict';
    case 'consent':
      return 'the checks have not been run';
    case 'moving':
      return `files kept changing while the checks ran (${oneLine(someOf(gap.paths, 3))})`;
    case 'failed':
      return checkLine(gap.result);
    case 'unchecked':
      return `not yet run: ${oneLine(gap.commands.join(', '))}`;
    case 'unreviewed': {
      const why =
        gap.last?.verdict === 'approved' ? 'files changed since the approval' : 'this change has not been reviewed';
      return task.checks.length > 0 ? `checks pass, but ${why}` : why;
    }
    case 'rejected':
      return `the review rejected it (${oneLine(gap.review.report, 100)})`;
    case 'weakened':
      return `tests or checks were weakened (${someOf(gap.findings.map(findingLine), 2)})`;
    case 'unchanged':
      return 'nothing has changed since the task began';
  }
}

export function notDone(task: Task, said: Said, gaps: Gap[]): string {
  const shown = gaps.filter(({ kind }) => kind === gaps[0]?.kind).map((gap) => gapLine(task, gap));
  return joined(
    '. ',
    `Not done: ${said.signals.includes(task.role) ? shown.join('; ') : 'the agent stopped without its signal'}`,
    task.escalation && `Stuck: ${task.escalation.cause}`,
    task.windingDown && 'That was the last iteration',
  );
}

export function completion(task: Task, tree: string, changedFiles: number): string {
  const commands = requiredCommands(task);
  const proof = joined(
    ', ',
    commands.length > 0
      ? `${commands.map((one) => oneLine(one, 60)).join(' and ')} passed`
      : 'no checks were found to run',
    task.settings.requireReview ? 'review approved' : 'not reviewed',
    ...fewerTests(task, tree),
  );
  const own = task.role === 'reviewer' ? 'verdict given' : task.role in PLAN_OF && 'the plan is valid';
  const size = changedFiles > 0 ? count(changedFiles, 'file') : 'nothing changed';
  const facts = `tree ${tree.slice(0, 6)}, ${size}, ${Math.max(1, Math.round(minutesSpent(task)))} min`;
  return `${joined(', ', own, needsFullProof(task, tree) && proof)} (${facts})`;
}

export const slashCommand = (host: Task['host'], name: string) => wordingOf(host).slashCommand(name);

export function nextCommand(task: Task): string | null {
  const resume = `${slashCommand(task.host, 'resume')} ${task.id}`;
  const headless = `\`ouroboros run --resume ${task.id}\``;
  const job =
    task.start.branch?.startsWith('ouroboros/') && !task.inMainCheckout && task.start.branch.slice('ouroboros/'.length);
  if (job && !isRunning(task) && task.status !== 'complete') return `ouroboros branch run ${job}`;
  switch (task.status) {
    case 'active':
    case 'waiting':
      return null;
    case 'complete':
      return `ouroboros log ${task.id}`;
    case 'handoff':
      return task.supervisor ? null : `${resume} in a fresh session, or ${headless}`;
    default:
      if (task.supervisor || !task.session) return `${headless}, or ${resume} in a session`;
      return task.resumesOnPrompt ? `any prompt in its session, or ${resume}` : `${resume}, or ${headless}`;
  }
}

/** The status with its reason and the next command. */
export function standing(task: Task): string {
  const status = task.status.charAt(0).toUpperCase() + task.status.slice(1);
  const next = nextCommand(task);
  return joined('. ', joined(': ', status, task.reason?.replace(/\.$/, '')), next && `Next: ${next}`);
}

/** For a message that doesn't otherwise say which task it is about. */
export const namedStanding = (task: Task) => `Task ${task.id}. ${standing(task)}`;

/** A recorded `standing`, less the next command, which is stale by now. */
export const withoutNext = (text: string) => text.replace(/\.? Next: .*/, '');

export const findingList = (findings: Finding[], most: number) => bullets(findings.map(findingLine), most);

export function findingsReport({ findings }: Task): string {
  return findings.length > 0 ? `Changes that weaken tests or checks:\n${findingList(findings, 10)}` : '';
}
