// The steps that add to the job, or write to GitHub.

import type { Answer } from '../../../schemas/job.ts';
import type { JobRun } from '../../jobs/context.ts';
import { addItem, jobPath } from '../../jobs/store.ts';
import { someOf } from '../../workspace/text.ts';
import { type Check, commentOn, type RequestState, replyToThread, rerun } from '../github.ts';
import { replyText } from './asks.ts';
import { type Brief, ciBrief, commentBrief, conflictBrief } from './briefs.ts';
import { type Log, logOf } from './logs.ts';
import { changeFollow, tell } from './record.ts';
import type { Need, Reply, Situation } from './situation.ts';

const MOST_LOGS = 3;

type Planned = { brief: Brief; answers: Pick<Answer, 'check' | 'asks'>[] };

async function planned({ repo, id }: JobRun, request: RequestState, need: Need): Promise<Planned> {
  if (need.kind === 'conflict') return { brief: conflictBrief(need, request), answers: [{ asks: [] }] };
  if (need.kind === 'comment')
    return { brief: commentBrief(need.asks), answers: [{ asks: need.asks.map(({ place: _place, ...ask }) => ask) }] };
  const logs: (Log | undefined)[] = [];
  for (const check of need.checks.slice(0, MOST_LOGS))
    logs.push(await logOf(request, check, jobPath(repo, id, 'ci', `${check.jobId}.log`)));
  return { brief: ciBrief(need.checks, logs), answers: need.checks.map(({ name }) => ({ check: name, asks: [] })) };
}

export async function addItems(run: JobRun, { request, branch: { head } }: Situation, needs: Need[]): Promise<void> {
  const all: Planned[] = [];
  for (const need of needs) all.push(await planned(run, request, need));
  await changeFollow(run, (follow, job) => {
    for (const { brief, answers } of all) {
      const item = addItem(job, brief).id;
      follow.answers.push(...answers.map((answer) => ({ ...answer, item, head })));
    }
  });
}

/** Their work stays on their own branches, where no push carries it. */
export const setAside = (run: JobRun, ids: string[]) =>
  changeFollow(run, (_, { items }) => {
    for (const item of items.filter(({ id }) => ids.includes(id))) item.dropped = 'left to the user';
  });

/** A failure is never retried here. The reply may have been posted all the same, and the next reading shows that. */
export async function sendReply(run: JobRun, request: RequestState, reply: Reply): Promise<void> {
  const { ask, item, commit, posted } = reply;
  if (!posted && ask.kind === 'thread') await replyToThread(request, ask.id, replyText(reply));
  if (!posted && ask.kind === 'review') await commentOn(request, replyText(reply));
  await changeFollow(run, ({ replies }, job) => {
    replies.push({ to: ask.said, item, commit, at: new Date().toISOString() });
    tell(job, 'reply', `${ask.author}: ${ask.url}`);
  });
}

/** It is recorded first, so that a kill can't bring a second one. */
export async function runAgain(run: JobRun, request: RequestState, checks: Check[]): Promise<void> {
  const [first] = checks;
  if (!first) return;
  const at = new Date().toISOString();
  const reruns = checks.map(({ name, url }) => ({ check: name, head: request.head, run: url, at }));
  const takeBack = () => changeFollow(run, (follow) => follow.reruns.splice(-reruns.length));
  await changeFollow(run, (follow) => follow.reruns.push(...reruns));
  const answer = await rerun(request, first).catch(async (error) => {
    await takeBack();
    throw error;
  });
  if (answer === 'busy') await takeBack();
  if (answer === 'started')
    await changeFollow(run, (_, job) => tell(job, 'rerun', someOf(checks.map(({ name }) => name))));
}
