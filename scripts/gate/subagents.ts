// Subagents of a task's session: any of them can review, and those with a role are held to that role's own evidence.
import { breaksNothing, passed } from '../evidence/baseline.ts';
import type { CheckKind } from '../evidence/detect.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import type { Reply } from '../hosts/event.ts';
import { roleBriefing, sendSubagentBack } from '../report/agent-text.ts';
import { eventText } from '../report/events.ts';
import { reviewRequest } from '../report/review-request.ts';
import { failureAdvice } from '../requirements/checks.ts';
import { coverageAdvice } from '../requirements/coverage.ts';
import { isMissing } from '../requirements/kind.ts';
import { keepObservations } from '../requirements/list.ts';
import { roleWork, workOfRole } from '../requirements/role-work.ts';
import { isRunning, record, type Task } from '../task/record.ts';
import { asRole, type Role } from '../task/roles.ts';
import { agentKey, readTask, treeSource, updateTask } from '../task/store.ts';
import { verifyTask } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { readSignals, type Said } from './signals.ts';
import { forReviewer, recordVerdict, showWarnings, warningsDigest } from './verdicts.ts';

export interface SubagentRef {
  agent: string;
  role?: string;
  /** The checkout that it works in, when that may not be the task's. */
  root?: string;
}

const KEPT_SUBAGENTS = 50;
const MOST_SENDS_BACK = 3;

/** The checks that a role subagent answers for. The task's owner answers for all. */
const CHECKS_OF: Partial<Record<Role, CheckKind[]>> = { developer: ['build', 'typecheck', 'lint'], tester: ['test'] };

export async function subagentStarted(repo: Repo, task: Task, subagent: SubagentRef): Promise<Reply> {
  const [role, key] = [asRole(subagent.role), agentKey(subagent.agent)];
  const source = treeSource(repo, task, subagent.root);
  const tree = await fingerprint(source);
  const { shown: view, observations } = await forReviewer(source, task, tree);
  const briefed = role !== undefined && role !== 'reviewer';
  await updateTask(repo, task.id, (current) => {
    const { evidence } = current;
    const others = Object.entries(evidence.subagents).slice(1 - KEPT_SUBAGENTS);
    // A subagent that is continued starts again, but Claude Code doesn't pass our text on a second time.
    const shown = evidence.subagents[key]?.shown ?? (briefed ? undefined : warningsDigest(view));
    const started = { tree, rejectionsSeen: task.evidence.rejections, timesSentBack: 0, gaveVerdict: false, shown };
    evidence.subagents = { ...Object.fromEntries(others), [key]: started };
    if (source.repo.root === current.root) keepObservations(current, tree, observations);
    if (role === 'reviewer') current.context.unansweredReviews++;
  });
  return { agent: briefed ? roleBriefing(task, role) : await reviewRequest(source, view, tree, role === 'reviewer') };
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

export async function subagentStopped(repo: Repo, task: Task, subagent: SubagentRef, message: string): Promise<Reply> {
  const [role, key] = [asRole(subagent.role), agentKey(subagent.agent)];
  const source = () => treeSource(repo, task, subagent.root);
  const said = readSignals(message);
  const unshown = said.verdict === 'approved' && (await showWarnings(source(), task, key));
  if (unshown) return unshown;
  const user = said.verdict && (await recordVerdict(source(), task, key, { ...said, verdict: said.verdict }, message));
  if (!role || !isRunning(task) || said.blocked !== undefined || said.limitReached !== undefined) return { user };

  const advice = await adviceForRole(repo, readTask(repo, task.id), subagent, role, said);
  if (advice.length === 0 && said.signals.includes(role)) return { user };
  return updateTask(repo, task.id, (current) => {
    const state = current.evidence.subagents[key];
    if (!isRunning(current) || !state) return { user };
    if (++state.timesSentBack <= MOST_SENDS_BACK) return { user, agent: sendSubagentBack(role, said, advice) };
    const event = { type: 'subagent', role } as const;
    record(current, event);
    return { user: eventText(current, event) };
  });
}
