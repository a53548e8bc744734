// Follows a job's pull request until a person can merge it: reads it, takes the next step, and reads it again.

import type { Left } from '../../../schemas/job.ts';
import type { Launcher } from '../../hosts/launcher.ts';
import { type JobRun, jobOf, settingsOf } from '../../jobs/context.ts';
import { type Ending, INTERRUPTED, mayGoOn, runJob, workThrough } from '../../jobs/run.ts';
import { factsOf } from '../../jobs/view.ts';
import type { Subject } from '../../report/subject.ts';
import { record } from '../../task/record.ts';
import type { Progress } from '../../workers/monitor.ts';
import type { Repo } from '../../workspace/repo.ts';
import { oneLine } from '../../workspace/text.ts';
import { isListed, mayWrite, type RequestState, readRequest } from '../github.ts';
import { addItems, runAgain, sendReply, setAside } from './act.ts';
import { commentersOf } from './asks.ts';
import { branchBeside, catchUp, pushProven } from './branch.ts';
import { endingOf, nextStep } from './next-step.ts';
import { Pace } from './pace.ts';
import { outageOf } from './patience.ts';
import { additionsOf, isProven } from './progress.ts';
import { changeFollow, followOf, tell } from './record.ts';
import type { Situation, Step } from './situation.ts';
import { refreshText } from './text.ts';

interface FollowRequest {
  launcher: Launcher;
  progress: Progress;
  untilMerged: boolean;
}

interface Followed {
  /** Its task is `complete` only if a person can merge the request. */
  subject: Required<Subject>;
  result: { url: string; head: string; open: Left[] };
}

interface Following {
  run: JobRun;
  pace: Pace;
  /** How many tries the job had before this run. */
  firstTry: number;
  untilMerged: boolean;
}

async function situationOf({ run, pace, firstTry, untilMerged }: Following, request: RequestState): Promise<Situation> {
  const trusted: string[] = [];
  for (const login of commentersOf(request))
    if (isListed(login, settingsOf(run).trust) || (await mayWrite(request, login))) trusted.push(login);
  const branch = await branchBeside(run, request);
  const [job, follow] = [await factsOf(run.repo, jobOf(run)), followOf(run)];
  return {
    request,
    trusted,
    follow,
    additions: additionsOf(job, follow, firstTry),
    branch: { ...branch, proven: job.tip === branch.tip && isProven(job, branch.head) },
    now: Date.now(),
    headAgeMs: pace.ageOf(request.head),
    untilMerged,
  };
}

/** Following goes on if the whole passes, or if what failed can be set aside. */
async function prove({ run, firstTry }: Following): Promise<Ending | undefined> {
  const ending = await workThrough(run);
  const additions = additionsOf(await factsOf(run.repo, jobOf(run)), followOf(run), firstTry);
  return ending.status === 'complete' || additions.some(({ state }) => state === 'failed') ? undefined : ending;
}

async function wait({ run, pace }: Following, did: 'wait' | 'watch', about: string): Promise<Ending | undefined> {
  const limit = settingsOf(run).limits.minutes;
  if (pace.msLeft <= 0) return { status: 'exhausted', cause: { type: 'out-of-minutes', limit } };
  await changeFollow(run, (_, job) => tell(job, did, about));
  await pace.watch();
  return undefined;
}

async function take(step: Step, following: Following, situation: Situation): Promise<Ending | undefined> {
  const { run, pace } = following;
  const { request, branch } = situation;
  const isSettled = branch.proven && branch.is === 'level' && (step.do === 'end' || step.do === 'watch');
  if (isSettled && !followOf(run).adopted) await refreshText(run, request);
  if (step.do === 'end') return step.ending;
  if (step.do === 'wait') return wait(following, 'wait', branch.head.slice(0, 7));
  if (step.do === 'watch') return wait(following, 'watch', request.url);
  if (step.do === 'prove') return prove(following);
  if (step.do === 'catch-up') await catchUp(run, branch);
  if (step.do === 'set-aside') await setAside(run, step.items);
  if (step.do === 'add') await addItems(run, situation, step.needs);
  if (step.do === 'reply') await sendReply(run, request, step.reply);
  if (step.do === 'push') await pushProven(run, branch);
  if (step.do === 'rerun') await runAgain(run, request, step.checks);
  pace.quicken();
  const startsCi = step.do === 'push' || step.do === 'rerun';
  return startsCi ? wait(following, 'wait', branch.tip.slice(0, 7)) : undefined;
}

/** Resolves to how following ends, if it does. */
async function takeOneStep(following: Following): Promise<Ending | undefined> {
  const { run, untilMerged } = following;
  const request = await readRequest(run.repo.root, followOf(run).url);
  const ending = endingOf(request, untilMerged);
  if (ending) {
    if (request.state === 'MERGED') await changeFollow(run, (follow) => Object.assign(follow, { left: [] }));
    return ending;
  }
  const situation = await situationOf(following, request);
  const { step, left, passed } = nextStep(situation);
  await changeFollow(run, (follow) => Object.assign(follow, { left, passed }));
  return mayGoOn(run) ? take(step, following, situation) : undefined;
}

async function waitOut({ run, pace }: Following, error: unknown): Promise<undefined> {
  const outage = outageOf(error);
  if (!outage) throw error;
  const cause = { type: 'github-unavailable', detail: oneLine(outage.said, 200) } as const;
  await changeFollow(run, (_, job) => {
    if (job.events.at(-1)?.type !== 'backoff') record(job, { type: 'backoff', cause });
  });
  await pace.waitOutOutage(outage.retryAt);
}

/** The job must have its `follow`, and name this process as its runner. */
export async function followRequest(
  repo: Repo,
  id: string,
  { untilMerged, ...rest }: FollowRequest,
): Promise<Followed> {
  const firstTry = jobOf({ repo, id }).tries.length;
  async function work(run: JobRun): Promise<Ending> {
    const following = { run, pace: new Pace(run), firstTry, untilMerged };
    while (mayGoOn(run)) {
      const ending = await takeOneStep(following).catch((error) => waitOut(following, error));
      if (ending) return ending;
    }
    return INTERRUPTED;
  }
  const subject = await runJob(repo, id, { ...rest, only: [], work });
  const { url, head, left } = followOf({ repo, id });
  return { subject, result: { url, head: head ?? subject.job.tip ?? '', open: left } };
}
