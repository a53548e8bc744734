// Subagents of a task's session: any of them can review, and those with a role are held to that role's own evidence.

import { createHash } from 'node:crypto';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint, type TreeSource } from '../evidence/tree/fingerprint.ts';
import type { Finding } from '../evidence/weakened/finding.ts';
import type { Reply } from '../hosts/event.ts';
import { roleBriefing, sendSubagentBack } from '../report/agent-text.ts';
import { reviewRequest, weakeningNotice } from '../report/review-request.ts';
import { failures, type Gap } from '../requirements/list.ts';
import { CHECKS_OF, roleGaps } from '../requirements/role-work.ts';
import { isOpen, isRunning, type Review, record, type Task } from '../task/record.ts';
import { agentKey, readTask, treeSource, updateTask } from '../task/store.ts';
import { findingsOn, verifyTask } from '../task/verify.ts';
import type { Repo } from '../workspace/repo.ts';
import { clip, oneLine, printable } from '../workspace/text.ts';
import { type Role, readSignals, type Said } from './signals.ts';

export interface SubagentRef {
  agent: string;
  role?: Role;
  /** The checkout that it works in, when that may not be the task's. */
  root?: string;
}

const KEPT_SUBAGENTS = 50;
const KEPT_REVIEWS = 12;
const KEPT_REPORT_LENGTH = 4000;
const MOST_SENDS_BACK = 3;

const keyOf = ({ agent }: SubagentRef) => agentKey(agent);
const digestOf = (findings: Finding[]) => createHash('sha1').update(JSON.stringify(findings)).digest('hex');

export async function subagentStarted(repo: Repo, task: Task, subagent: SubagentRef): Promise<Reply> {
  const { role, root } = subagent;
  const source = treeSource(repo, task, root);
  const tree = await fingerprint(source);
  const findings = await findingsOn(source, task, tree);
  const briefed = role !== undefined && role !== 'reviewer';
  await updateTask(repo, task.id, (current) => {
    const others = Object.entries(current.subagents).slice(1 - KEPT_SUBAGENTS);
    // A subagent that is continued starts again, but Claude Code doesn't pass our text on a second time.
    const shown = current.subagents[keyOf(subagent)]?.shown ?? digestOf(briefed ? [] : findings);
    const started = { tree, rejectionsSeen: task.rejections, timesSentBack: 0, gaveVerdict: false, shown };
    current.subagents = { ...Object.fromEntries(others), [keyOf(subagent)]: started };
    if (source.repo.root === current.root) current.findings = findings;
    if (role === 'reviewer') current.unansweredReviews++;
  });
  return {
    agent: briefed
      ? roleBriefing(task, role)
      : await reviewRequest(source, { ...task, findings }, tree, role === 'reviewer'),
  };
}

/** Only a review that was shown the findings can approve. One that wasn't is shown them, and asked again. */
async function showFindings(repo: Repo, task: Task, source: TreeSource, key: string): Promise<Reply | undefined> {
  const started = task.subagents[key];
  const findings = started ? await findingsOn(source, task, started.tree) : [];
  if (findings.length === 0 || started?.shown === digestOf(findings)) return undefined;
  await updateTask(repo, task.id, (current) => {
    Object.assign(current.subagents[key] ?? {}, { shown: digestOf(findings) });
    current.unansweredReviews = 0;
  });
  return { agent: `${weakeningNotice(findings)}\nLook at them, then give your verdict again.` };
}

async function recordVerdict(
  repo: Repo,
  task: Task,
  source: TreeSource,
  key: string,
  review: Omit<Review, 'tree' | 'moved'>,
) {
  const started = task.subagents[key];
  if (!started) return undefined;
  const tree = await fingerprint(source);
  const moved = (await pathsBetween(source, started.tree, tree)).slice(0, 20);
  return updateTask(repo, task.id, (current) => {
    if (!isOpen(current)) return undefined;
    const rejected = review.verdict === 'rejected';
    // An approval can't outvote a rejection of the same tree that its reviewer was never shown.
    const outvoted = !rejected && current.rejections > started.rejectionsSeen && current.reviews.at(-1)?.tree === tree;
    if (!outvoted) current.reviews.push({ ...review, tree: moved.length > 0 ? null : tree, moved });
    current.reviews = current.reviews.slice(-KEPT_REVIEWS);
    if (rejected) current.rejections++;
    current.unansweredReviews = 0;
    current.subagents[key] = {
      ...started,
      gaveVerdict: true,
      rejectionsSeen: started.rejectionsSeen + Number(rejected),
    };
    let text = rejected ? `Review rejected: ${oneLine(review.report)}` : 'Review approved';
    if (moved.length > 0) text += ' (void: files changed during the review)';
    else if (outvoted) text += ' (void: another reviewer rejected this tree meanwhile)';
    record(current, 'review', text, { tree });
    return text;
  });
}

async function gapsOfRole(repo: Repo, task: Task, subagent: SubagentRef & { role: Role }, said: Said): Promise<Gap[]> {
  const { role, root } = subagent;
  const kinds = CHECKS_OF[role];
  if (!kinds) return roleGaps(task, role, Boolean(said.verdict ?? task.subagents[keyOf(subagent)]?.gaveVerdict));
  if (!said.signals.includes(role) || !task.mayRunChecks) return [];
  return failures((await verifyTask(repo, task, { kinds, root })).results);
}

export async function subagentStopped(repo: Repo, task: Task, subagent: SubagentRef, message: string): Promise<Reply> {
  const { role, root } = subagent;
  const key = keyOf(subagent);
  const said = readSignals(message);
  const unshown = said.verdict === 'approved' && (await showFindings(repo, task, treeSource(repo, task, root), key));
  if (unshown) return unshown;
  const report = printable(
    clip(message.replace(/^\W{0,8}(?:VERDICT\W+\w+|REVIEW_COMPLETE)\W{0,8}$/gim, '').trim(), KEPT_REPORT_LENGTH),
  );
  const user =
    said.verdict &&
    (await recordVerdict(repo, task, treeSource(repo, task, root), key, { verdict: said.verdict, report }));
  if (!role || !isRunning(task) || said.blocked !== undefined || said.limitReached !== undefined) return { user };

  const gaps = await gapsOfRole(repo, readTask(repo, task.id), { ...subagent, role }, said);
  if (gaps.length === 0 && said.signals.includes(role)) return { user };
  return updateTask(repo, task.id, (current) => {
    const state = current.subagents[key];
    if (!isRunning(current) || !state) return { user };
    if (++state.timesSentBack <= MOST_SENDS_BACK) return { user, agent: sendSubagentBack(current, role, said, gaps) };
    const text = `The ${role} subagent stopped without proving its part`;
    record(current, 'subagent', text);
    return { user: text };
  });
}
