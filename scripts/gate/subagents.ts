// Subagents of a task's session: any of them can review, and those with a role are held to that role's own evidence.

import type { Happened } from '../../schemas/events.ts';
import type { CheckKind, Role } from '../../schemas/names.ts';
import { breaksNothing, passed } from '../evidence/baseline.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { Reply } from '../hosts/event.ts';
import { hostNamed } from '../hosts/index.ts';
import { roleBriefing, sendSubagentBack } from '../report/agent-text.ts';
import { eventText } from '../report/events.ts';
import { ifAskedToReview } from '../report/review-request.ts';
import { failureAdvice } from '../requirements/checks.ts';
import { coverageAdvice } from '../requirements/coverage.ts';
import { isMissing } from '../requirements/kind.ts';
import { reviewOf } from '../requirements/review.ts';
import { criteriaOfPlan, roleWork, workOfRole } from '../requirements/role-work.ts';
import { addCriteria } from '../task/criteria.ts';
import { isRunning, record, type Task } from '../task/record.ts';
import { asRole } from '../task/roles.ts';
import { gateLaunchesReviewer, hasOwnReviewer } from '../task/rules.ts';
import { agentKey, readTask, treeSource, updateTask } from '../task/store.ts';
import { verifyTask } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { checkBeforeReview } from './before-review.ts';
import { readSignals, type Said, saysItLeaves } from './signals.ts';
import { enrol, handRequest, takeVerdict } from './verdicts.ts';

export interface SubagentRef {
  agent: string;
  role?: string;
  /** The checkout that it works in, when that may not be the task's. */
  root?: string;
}

const MOST_SENDS_BACK = 3;

/** The checks that a role subagent answers for. The task's owner answers for all. */
const CHECKS_OF: Partial<Record<Role, CheckKind[]>> = { developer: ['build', 'typecheck', 'lint'], tester: ['test'] };

/** Where subagents have no names, any of them may be the reviewer. A rejection is never left to a passer-by. */
function mayBeReviewer(task: Task, tree: string): boolean {
  const unnamed = hostNamed(task.owner.host ?? '')?.unnamedSubagents === true;
  return unnamed && task.rules.settings.requireReview && reviewOf(task, tree)?.verdict !== 'rejected';
}

export async function subagentStarted(repo: Repo, task: Task, subagent: SubagentRef): Promise<Reply> {
  const [role, key] = [asRole(subagent.role), agentKey(subagent.agent)];
  const source = treeSource(repo, task, subagent.root);
  if (role === 'reviewer') {
    if (!hasOwnReviewer(task)) await updateTask(repo, task.id, ({ context }) => context.unansweredReviews++);
    if (source.repo.root === task.root) await checkBeforeReview(repo, task);
    // The checks may have shown that some files are their output, which changes what the tree holds.
    const checked = readTask(repo, task.id);
    return { agent: await handRequest(treeSource(repo, checked, subagent.root), checked, { key }) };
  }
  const tree = await fingerprint(source);
  if (!role && !gateLaunchesReviewer(task) && mayBeReviewer(task, tree))
    return { agent: ifAskedToReview(await handRequest(source, task, { key })) };
  await updateTask(repo, task.id, (current) => enrol(current, key, tree));
  return { agent: role && roleBriefing(task, role) };
}

/** What the subagent has yet to do for its role. */
async function adviceForRole(repo: Repo, task: Task, subagent: SubagentRef, role: Role, said: Said): Promise<string[]> {
  const kinds = CHECKS_OF[role];
  if (!kinds) {
    const gaveVerdict = Boolean(said.verdict ?? task.evidence.subagents[agentKey(subagent.agent)]?.gaveVerdict);
    const missing = workOfRole(task, role, gaveVerdict).filter(isMissing);
    return missing.length > 0 ? [roleWork.advice(missing, task)] : [];
  }
  if (!said.signals.includes(role) || !task.rules.mayRunChecks) return [];
  const { results } = await verifyTask(repo, task, { kinds, root: subagent.root });
  return (
    results
      // Whether an old failure may stay is settled with the owner, but a tester's signal says that all tests pass.
      .filter((one) => !(role === 'tester' ? passed : breaksNothing)(one))
      .map((one) => (one.kind === 'coverage' ? coverageAdvice : failureAdvice)(one))
  );
}

function adoptCriteria(repo: Repo, task: Task): Promise<string | undefined> {
  const texts = criteriaOfPlan(task);
  return updateTask(repo, task.id, (current) => {
    const event: Happened = {
      type: 'required',
      by: 'agent',
      commands: [],
      criteria: addCriteria(current, texts, 'agent'),
    };
    if (!event.criteria?.length) return undefined;
    record(current, event);
    return eventText(current, event);
  });
}

export async function subagentStopped(repo: Repo, task: Task, subagent: SubagentRef, message: string): Promise<Reply> {
  const [role, key] = [asRole(subagent.role), agentKey(subagent.agent)];
  const said = readSignals(message);
  const taken = hasOwnReviewer(task)
    ? undefined
    : await takeVerdict(treeSource(repo, task, subagent.root), task, { key }, message);
  if (taken?.agent) return taken;
  const user = taken?.user;
  if (!role || !isRunning(task) || saysItLeaves(said)) return { user };

  const advice = await adviceForRole(repo, readTask(repo, task.id), subagent, role, said);
  if (advice.length === 0 && said.signals.includes(role))
    return { user: role === 'lead' ? await adoptCriteria(repo, task) : user };
  return updateTask(repo, task.id, (current) => {
    const state = current.evidence.subagents[key];
    if (!isRunning(current) || !state) return { user };
    if (++state.timesSentBack <= MOST_SENDS_BACK) return { user, agent: sendSubagentBack(role, said, advice) };
    const event = { type: 'subagent', role } as const;
    record(current, event);
    return { user: eventText(current, event) };
  });
}
