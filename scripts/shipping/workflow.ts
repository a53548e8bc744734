// Each step finds what an earlier run did, so the workflow can be run again after failing anywhere.

import { quote } from 'shlex';
import { push } from '../git/push.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { joined } from '../workspace/text.ts';
import { commitWork } from './commit.ts';
import { type CreateRequest, createBranch } from './create.ts';
import { mindEarlierEdits } from './earlier-edits.ts';
import { type DraftRequest, draftPullRequest, refuseBadReviewers } from './pull-request.ts';
import { logged, reread, type Work } from './work.ts';

interface WorkflowRequest extends CreateRequest, DraftRequest {
  message?: string;
  push: boolean;
  /** False if a setting or an agent asked for the push. */
  userAskedToPush?: boolean;
  draft: boolean;
}

function commandToContinue({ id, base }: Work, request: WorkflowRequest): string {
  const switches = (['push', 'draft', 'create'] as const).filter((flag) => request[flag]).map((flag) => `--${flag}`);
  const texts = (['name', 'message', 'title', 'description'] as const)
    .filter((flag) => request[flag])
    .map((flag) => `--${flag}=${request[flag]}`);
  const args = [
    ...switches,
    ...texts,
    ...(request.onBase ? [`--base=${base}`] : []),
    ...request.reviewers.map((one) => `--reviewer=${one}`),
  ];
  return `ouroboros branch workflow ${(id.startsWith('-') ? [...args, '--', id] : [id, ...args]).map(quote).join(' ')}`;
}

async function pushWork(work: Work, branch: string, { userAskedToPush = false }: WorkflowRequest): Promise<string> {
  const earlierEdits = await mindEarlierEdits(work, branch, userAskedToPush);
  return joined(' ', await push(work.repo.root, branch), earlierEdits);
}

export async function runSteps(work: Work, request: WorkflowRequest, say: (line: string) => void) {
  const { dryRun } = request;
  const drafts = request.draft || request.create;
  const step = <T>(action: string, run: () => Promise<T>) => (dryRun ? run() : logged(work, action, run));
  refuseBadReviewers(request.reviewers);
  const { branch, text } = await step('branch_created', () => createBranch(work, request));
  say(text);
  say((await step('committed', () => commitWork(work, request))).text);
  if (dryRun) {
    if (request.push) say(`Would push ${branch}.`);
    if (drafts) say(`Would write the draft${request.create ? `, and open it against ${work.base}` : ''}.`);
    return { branch };
  }
  if (request.push) say(await step('pushed', () => pushWork(work, branch, request)));
  if (!drafts) return { branch };
  const { path, url, text: drafted } = await draftPullRequest(reread(work), request);
  say(drafted);
  return { branch, path, url };
}

export async function runWorkflow(work: Work, request: WorkflowRequest, say: (line: string) => void) {
  try {
    return await runSteps(work, request, say);
  } catch (error) {
    if (request.dryRun || error instanceof UsageProblem) throw error;
    throw new Problem(
      `${explain(error)}\nNothing is lost. Once that is dealt with, continue with: ${commandToContinue(work, request)}`,
    );
  }
}
