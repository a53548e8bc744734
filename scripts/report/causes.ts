// Why a task has its status, in words.

import type { Cause, WorkerExit } from '../../schemas/events.ts';
import { summaries } from '../requirements/list.ts';
import { namesOf } from '../requirements/wording.ts';
import { TRIES } from '../stuck/escalation.ts';
import { count, joined, oneLine, someOf } from '../workspace/text.ts';
import { capitalised } from './prose.ts';

export function exitText(exit: WorkerExit): string {
  switch (exit.type) {
    case 'handed-off':
      return `it was handed off (${causeText(exit.cause)})`;
    case 'hung':
      return 'the worker hung';
    case 'exited':
      return 'the worker exited before the task was done';
    case 'failed':
      return `the worker failed (${exit.detail})`;
    case 'crashed':
      return `the worker crashed (${exit.code === null ? 'killed' : `exit code ${exit.code}`}${exit.stderr && `: ${exit.stderr}`})`;
  }
}

function proof({ requirements, tree, changedFiles, minutes }: Cause & { type: 'proven' }): string {
  const size = changedFiles > 0 ? count(changedFiles, 'file') : 'nothing changed';
  return `${summaries(requirements).join(', ')} (tree ${tree.slice(0, 6)}, ${size}, ${Math.max(1, Math.round(minutes))} min)`;
}

function localTime(iso: string): string {
  const time = new Date(iso);
  return `${time.toTimeString().slice(0, 8)} on ${time.toDateString().slice(0, 10)}`;
}

export function causeText(cause: Cause | null): string | null {
  switch (cause?.type) {
    case undefined:
      return null;
    case 'proven':
      return proof(cause);
    case 'refused':
      return summaries(cause.missing)[0] ?? 'the gate refused it';
    case 'agent-blocked':
      return oneLine(cause.said, 600) || 'the agent gave no reason';
    case 'agent-handoff':
      return oneLine(cause.said, 600) || 'the agent asked for a fresh context';
    case 'stuck':
      return `stuck: ${cause.sign}, and ${TRIES} more tries made no progress`;
    case 'no-tool-calls':
      return `stuck: ${cause.limit} iterations passed with no tool call`;
    case 'out-of-iterations':
      return `it reached the limit of ${count(cause.limit, 'iteration')}`;
    case 'out-of-minutes':
      return `its ${cause.limit} minutes ran out`;
    case 'out-of-money':
      return `its cost budget of $${cause.limit} ran out ($${cause.spent.toFixed(2)} spent)`;
    case 'out-of-tokens':
      return `its budget of ${cause.limit.toLocaleString('en-US')} tokens ran out (${cause.spent.toLocaleString('en-US')} used)`;
    case 'out-of-spawns':
      return `its budget of ${count(cause.limit, 'spawn')} ran out: ${exitText(cause.exit)}`;
    case 'items-left':
      return joined(
        ', and ',
        cause.unproven.length > 0 && `${oneLine(someOf(cause.unproven))} could not be proven`,
        cause.skipped > 0 && `${count(cause.skipped, 'item')} could not start`,
      );
    case 'unproven-in-a-row':
      return `${count(cause.items.length, 'item')} in a row could not be proven (${oneLine(someOf(cause.items))})`;
    case 'part-done':
      return `the items that were asked for are done (${oneLine(someOf(cause.items))})`;
    case 'needs-item':
      return `it depends on ${oneLine(cause.item)}`;
    case 'not-landed':
      return `its work could not be added to the branch: ${oneLine(cause.why, 400)}`;
    case 'branch-changed':
      return `its branch has changed since it was judged${cause.paths.length > 0 ? `, in ${oneLine(someOf(cause.paths), 300)}` : ''}`;
    case 'mergeable':
      return `a person can merge ${oneLine(cause.url)}: ${cause.hasCi ? 'CI has passed' : 'no CI ran'}, and nothing conflicts`;
    case 'request-merged':
      return `${oneLine(cause.url)} has been merged`;
    case 'request-closed':
      return `${oneLine(cause.url)} has been closed. Reopen it to go on`;
    case 'request-left':
      return `${oneLine(cause.url)} needs you for ${count(cause.things, 'thing')}`;
    case 'github-unavailable':
      return `GitHub is unavailable (${cause.detail})`;
    case 'marked-failed':
      return cause.said;
    case 'old-failures':
      return `failures older than the task remain: ${cause.failing.map((one) => `${oneLine(one.command, 60)} (${namesOf(one)})`).join('; ')}. If they are outside the goal, resume with --allow-old-failures`;
    case 'no-verdict':
      return `the work is unverified: ${cause.reviewers} reviewers gave no verdict`;
    case 'reviewer-failed':
      return `the work is unverified: the reviewer (${oneLine(cause.launcher, 60)}) could not run (${cause.detail}). Mend that, or resume with another --review-host or --review-model`;
    case 'agent-paused':
      return oneLine(cause.said, 600) || 'the agent paused for you';
    case 'conversation':
      return 'the agent answered without changing a file';
    case 'pause-asked':
      return cause.by === 'agent' ? "paused from the agent's shell" : 'the user paused it';
    case 'cancel-asked':
      return cause.by === 'agent' ? "it was asked for from the agent's shell" : 'the user asked for it';
    case 'job-failed':
      return cause.earlier ? `its job failed: ${causeText(cause.earlier)}` : 'its job failed';
    case 'unowned':
      return 'no session has taken it yet';
    case 'interrupted':
      return 'the user interrupted it';
    case 'run-interrupted':
      return 'the run was interrupted';
    case 'session-ended':
      return 'its session ended';
    case 'runner-gone':
      return `its ${cause.runner} is gone`;
    case 'subagent-at-work':
      return 'a background subagent is at work';
    case 'checks-at-work':
      return 'its checks are running in the background';
    case 'checks-silent':
      return `its checks have run in the background for over ${cause.limit} minutes`;
    case 'subagent-silent':
      return `a background subagent has not reported for ${cause.limit} minutes`;
    case 'api-error':
      return `the model's API failed (${cause.detail})`;
    case 'gate-failed':
      return `the gate failed: ${cause.detail}`;
    case 'supervisor-failed':
      return `the run could not go on: ${cause.detail}`;
    case 'launcher-missing':
      return `the launcher could not be started (${cause.detail}). Correct "launcher" in the settings`;
    case 'model-unavailable':
      return `the model is unavailable (${cause.detail}); trying again in ${cause.seconds} s${cause.until ? `, at ${localTime(cause.until)}` : ''}`;
    case 'usage-limit':
      return `the usage limit resets at ${localTime(cause.until)}, and the task goes on then (${cause.detail})`;
    case 'usage-limit-far':
      return `the usage limit resets at ${localTime(cause.until)}, which is too long to wait (${cause.detail}). Resume then, or with another --host`;
    case 'launcher-failing':
      return `the launcher failed at once; trying again in ${cause.seconds} s, at ${localTime(cause.until)}`;
    case 'no-price':
      return `${cause.launcher} knows no price for the model, so --max-cost can't be kept to. Resume with --max-tokens N, or give the model a price in ${cause.launcher}'s settings`;
    case 'account-barred':
      return `the account that ${cause.launcher} uses was refused (${cause.detail}). Settle that with its provider, or use another account`;
    case 'no-credit':
      return `the account that ${cause.launcher} uses has no credit (${cause.detail}). Add credit to it`;
    case 'spend-cap':
      return `the account that ${cause.launcher} uses has reached its spend cap (${cause.detail}). Raise the cap`;
    case 'wrong-model':
      return `${cause.launcher} could not find the model (${cause.detail}). Correct "model" in the settings, or the host's own`;
    case 'model-gone':
      return `the model stayed unavailable (${cause.detail})`;
    case 'denied':
      return `the worker was denied permission (${someOf(cause.calls, 3)}) and made no progress`;
    case 'not-authenticated':
      return `${cause.launcher} could not authenticate (${cause.detail}). ${cause.cure}`;
    case 'outdated':
      return `it has rules that this copy of the plugin doesn't know (${oneLine(someOf(cause.unknown))}). Update the plugin`;
    case 'worded':
      return cause.text;
    default:
      // From a newer copy of the plugin.
      return oneLine((cause satisfies never as { type: string }).type);
  }
}

export function statusText(status: string, cause: Cause | null): string {
  const why = causeText(cause)?.replace(/\.$/, '');
  return joined(': ', capitalised(status), why);
}
