// A verdict counts only from a reviewer that was handed the request as it stands now.

import { createHash } from 'node:crypto';
import type { Review } from '../../schemas/task.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { findIgnoredRepos } from '../evidence/tree/find-inner.ts';
import { fingerprint, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { keepTree } from '../evidence/tree/keep.ts';
import type { Reply } from '../hosts/event.ts';
import { eventText } from '../report/events.ts';
import { askAgain, askForAnswers, reviewRequest } from '../report/review-request.ts';
import { keepObservations, observe, warningsFor } from '../requirements/list.ts';
import { withReview } from '../requirements/review.ts';
import { startTestsOn } from '../requirements/start-tests.ts';
import { awaitsAnswer, isOpen, record, type Task } from '../task/record.ts';
import { updateTask } from '../task/store.ts';
import { clip, printable, someOf } from '../workspace/text.ts';
import { notesIn } from './account.ts';
import { faultsFirst, type Report, readReport } from './answers.ts';

const KEPT_SUBAGENTS = 50;
const KEPT_REPORT_LENGTH = 4000;
const MOST_ASKS_AGAIN = 2;
/** In place of a digest: the request that it was handed was about other files. */
const OUTDATED = 'outdated';

export interface Reviewer {
  key: string;
  /** A launched reviewer reads the request on stdin, which has room for more than a hook's reply. */
  launched?: boolean;
}

/** What there is to observe on the tree, and a copy of the task that holds it. */
async function viewOf(source: TreeSource, task: Task, tree: string) {
  const observations = await observe({ task, source, tree, occasion: 'review' });
  const view = structuredClone(task);
  keepObservations(view, tree, observations);
  const { rules, evidence } = view;
  const changing = [
    warningsFor(view, Number.POSITIVE_INFINITY),
    rules.criteriaMade,
    evidence.heard,
    evidence.rejections,
  ];
  const digest = createHash('sha1').update(changing.join('\n')).digest('hex');
  // While there are none of these, any request that it was handed is as good as today's.
  const isCurrent = (shown: string) => shown === digest || (shown !== OUTDATED && !changing.some(Boolean));
  return { view, observations, digest, isCurrent };
}

/** Notes that a subagent began on this tree. What it was handed before stays, as a continued one starts again. */
export function enrol({ evidence }: Task, key: string, tree: string) {
  const { [key]: before, ...others } = evidence.subagents;
  const shown = before?.shown && (before.tree === tree ? before.shown : OUTDATED);
  const state = { tree, timesSentBack: 0, timesAskedAgain: 0, gaveVerdict: false, shown, answers: {} };
  evidence.subagents = { ...Object.fromEntries(Object.entries(others).slice(1 - KEPT_SUBAGENTS)), [key]: state };
  return state;
}

/** Resolves to the request. Claude Code doesn't pass our text on to a subagent that is continued. */
export async function handRequest(source: TreeSource, task: Task, { key, launched = false }: Reviewer, again = false) {
  await findIgnoredRepos(source);
  const tree = await fingerprint(source);
  await keepTree(source, tree);
  const { view, observations, digest } = await viewOf(source, task, tree);
  await updateTask(source.repo, task.id, (current) => {
    const asked = current.evidence.subagents[key]?.timesAskedAgain ?? 0;
    const state = enrol(current, key, tree);
    Object.assign(state, again ? { shown: digest, timesAskedAgain: asked + 1 } : { shown: state.shown ?? digest });
    if (again) current.context.unansweredReviews = 0;
    if (source.repo.root === current.root) keepObservations(current, tree, observations);
  });
  return reviewRequest(source, view, tree, launched);
}

async function recordVerdict(source: TreeSource, task: Task, key: string, report: Report, message: string) {
  const { verdict = 'rejected', answers, excusesOld } = report;
  const said = message.replace(/^\W{0,8}(?:VERDICT\W+\w+|REVIEW_COMPLETE)\W{0,8}$/gim, '');
  const words = printable(clip((verdict === 'rejected' ? faultsFirst(said) : said).trim(), KEPT_REPORT_LENGTH));
  const tree = await fingerprint(source);
  const moved = (await pathsBetween(source, task.evidence.subagents[key]?.tree ?? tree, tree)).slice(0, 20);
  return updateTask(source.repo, task.id, (current) => {
    const { evidence } = current;
    // Another reviewer may have rejected it since this one's request was looked at.
    const overtaken = verdict === 'approved' && evidence.rejections !== task.evidence.rejections;
    if (overtaken || (!isOpen(current) && !awaitsAnswer(current))) return undefined;
    const overrules =
      verdict === 'approved' &&
      moved.length === 0 &&
      evidence.reviews.findLast((one) => one.tree === tree)?.verdict === 'rejected';
    const review: Review = {
      verdict,
      report: words,
      tree: moved.length > 0 ? null : tree,
      moved,
      answers,
      excusesOld,
      overrules,
      criteriaMade: task.rules.criteriaMade,
      heard: task.evidence.heard,
      notes: notesIn(message),
      sawStartTests: startTestsOn(task, tree) !== undefined,
    };
    evidence.reviews = withReview(evidence.reviews, review);
    if (verdict === 'rejected') evidence.rejections++;
    current.context.unansweredReviews = 0;
    Object.assign(evidence.subagents[key] ?? {}, { gaveVerdict: true, answers: {} });
    const event = {
      type: 'review',
      verdict,
      report: words,
      void: moved.length > 0 ? 'moved' : undefined,
      overrules,
      tree,
    } as const;
    record(current, event);
    return eventText(current, event);
  });
}

/** Records the verdict in the message, or has the reviewer asked again. Undefined if there is no verdict to take. */
export async function takeVerdict(
  source: TreeSource,
  task: Task,
  reviewer: Reviewer,
  message: string,
): Promise<Reply | undefined> {
  const state = task.evidence.subagents[reviewer.key];
  const ids = task.rules.criteria.map(({ id }) => id);
  const report = readReport(message, ids, state?.answers);
  if (!report.verdict) return undefined;
  const approves = report.verdict === 'approved';
  const handed =
    state?.shown !== undefined && (!approves || (await viewOf(source, task, state.tree)).isCurrent(state.shown));
  const skipped = approves ? report.unanswered : [];
  if (handed && skipped.length === 0) return { user: await recordVerdict(source, task, reviewer.key, report, message) };
  if (state && state.timesAskedAgain >= MOST_ASKS_AGAIN)
    return { user: `A reviewer's approval was set aside: it left ${someOf(skipped) || 'the request'} unanswered.` };
  if (!handed) return { agent: askAgain(await handRequest(source, task, reviewer, true)) };
  await updateTask(source.repo, task.id, ({ evidence }) => {
    const current = evidence.subagents[reviewer.key];
    if (current) Object.assign(current, { timesAskedAgain: current.timesAskedAgain + 1, answers: report.answers });
  });
  return { agent: askForAnswers(task, skipped) };
}
