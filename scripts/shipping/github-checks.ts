// The checks of one commit.

import { graphql, type Place } from './gh.ts';
import { everyNode, type Page, pageOf } from './github-pages.ts';
import type { Check, CheckState } from './github-state.ts';

interface Suite {
  status: string;
  conclusion: string | null;
  app: { slug: string } | null;
  workflowRun: { databaseId: number; url: string; event: string; workflow: { id: string; name: string } } | null;
}
type Context =
  | { context: string; state: string; targetUrl: string | null }
  | (Pick<Suite, 'status' | 'conclusion'> & {
      name: string;
      databaseId: number;
      detailsUrl: string | null;
      checkSuite: Suite;
    });
interface Commit {
  statusCheckRollup: { contexts: Page<Context> } | null;
  checkSuites: Page<Suite> | null;
}

/** Of the runs with one `source`, that with the highest `order` is the newest. */
interface Run {
  source: string;
  order: number;
  check: Check;
}

const SUITE = 'status conclusion app { slug } workflowRun { databaseId url event workflow { id name } }';
const CONTEXT = `... on StatusContext { context state targetUrl }
  ... on CheckRun { name databaseId status conclusion detailsUrl checkSuite { ${SUITE} } }`;
const QUERY = `query($owner: String!, $name: String!, $oid: GitObjectID!, $contexts: String, $suites: String) {
  repository(owner: $owner, name: $name) { object(oid: $oid) { ... on Commit {
    statusCheckRollup { contexts(first: 100, after: $contexts) ${pageOf(CONTEXT)} }
    checkSuites(first: 100, after: $suites) ${pageOf(SUITE)}
  } } }
}`;

const STATES: Record<string, CheckState> = {
  SUCCESS: 'passed',
  NEUTRAL: 'skipped',
  SKIPPED: 'skipped',
  ACTION_REQUIRED: 'awaiting-approval',
  WAITING: 'awaiting-approval',
  EXPECTED: 'pending',
  IN_PROGRESS: 'pending',
  PENDING: 'pending',
  QUEUED: 'pending',
  REQUESTED: 'pending',
};
const WORST_FIRST: CheckState[] = ['failed', 'awaiting-approval', 'pending', 'passed', 'skipped'];

const stateOf = (word: string | null) => STATES[word ?? ''] ?? 'failed';
const outcome = ({ status, conclusion }: Pick<Suite, 'status' | 'conclusion'>) =>
  stateOf(status === 'COMPLETED' ? conclusion : status);
const sourceOf = ({ app, workflowRun: run }: Suite) => (run ? `${run.workflow.id} ${run.event}` : app?.slug);

function runOf(context: Context, index: number): Run {
  if ('context' in context) {
    const check = { name: context.context, state: stateOf(context.state), url: context.targetUrl ?? '' };
    return { source: check.name, order: index, check };
  }
  const { name, databaseId, detailsUrl, checkSuite } = context;
  const run = checkSuite.workflowRun;
  const actions = run && { name: `${run.workflow.name} / ${name}`, runId: run.databaseId, jobId: databaseId };
  const check = { name, state: outcome(context), url: detailsUrl ?? '', ...actions };
  return { source: `${sourceOf(checkSuite)} ${name}`, order: databaseId, check };
}

function workflowOf(suite: Suite): Run[] {
  if (!suite.workflowRun) return [];
  const { databaseId, url, workflow } = suite.workflowRun;
  const check = { name: workflow.name, state: outcome(suite), url, runId: databaseId };
  return [{ source: `${sourceOf(suite)}`, order: databaseId, check }];
}

function newest(runs: Run[]): Check[] {
  const oldestFirst = runs.toSorted((a, b) => a.order - b.order);
  return [...new Map(oldestFirst.map(({ source, check }) => [source, check])).values()];
}

function checksFrom(contexts: Context[], suites: Suite[]): Check[] {
  const workflows = newest(suites.flatMap(workflowOf));
  const running = new Set(workflows.filter(({ state }) => state === 'pending').map(({ runId }) => runId));
  // A failure in a run that goes on can't be run again yet, or is left over from the attempt before.
  const jobs = newest(contexts.map(runOf)).map(
    (job): Check => (job.state === 'failed' && running.has(job.runId) ? { ...job, state: 'pending' } : job),
  );
  // A workflow has no job to show that it awaits approval, could not start, or is between two stages.
  const untold = workflows.filter(
    ({ state, runId }) =>
      state !== 'passed' && state !== 'skipped' && !jobs.some((job) => job.runId === runId && job.state === state),
  );
  // One job may run both for the push and for the pull request.
  const all = [...jobs, ...untold].sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state));
  return all.filter((check) => check === all.find(({ name }) => name === check.name));
}

export async function checksOn(place: Place, oid: string): Promise<Check[]> {
  const [owner, name] = place.project.split('/');
  const read = async (after: object) =>
    (await graphql<{ repository: { object: Commit | null } }>(place, QUERY, { owner, name, oid, ...after })).repository
      .object;
  const first = await read({});
  return checksFrom(
    await everyNode(
      first?.statusCheckRollup?.contexts,
      async (contexts) => (await read({ contexts }))?.statusCheckRollup?.contexts,
    ),
    await everyNode(
      first?.checkSuites ?? undefined,
      async (suites) => (await read({ suites }))?.checkSuites ?? undefined,
    ),
  );
}
