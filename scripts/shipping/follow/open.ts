// `--pr`: a complete job gets its pull request.

import { requireRemote } from '../../git/push.ts';
import { branchOf } from '../../jobs/store.ts';
import type { Subject } from '../../report/subject.ts';
import { explain, Problem } from '../../workspace/problem.ts';
import type { Repo } from '../../workspace/repo.ts';
import { oneLine } from '../../workspace/text.ts';
import { branchesAt, fetchedBranches } from '../base.ts';
import { graphql } from '../gh.ts';
import { readRequest } from '../github.ts';
import { allowsPush } from '../github-request.ts';
import { pageOnRemote } from '../request-page.ts';
import { workOfJob } from '../work.ts';
import { runSteps } from '../workflow.ts';
import { patiently } from './patience.ts';
import { type Target, targetOf } from './target.ts';

/** A plan may end in the night. GitHub's rate limits last an hour at most. */
const PATIENCE_AT_NIGHT_MS = 65 * 60_000;

const PERMISSION = `query($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { viewerPermission }
}`;

/** So that nobody learns in the morning that no request could have been opened. */
export async function requireGitHub({ root }: Repo, base: string | null): Promise<void> {
  const remote = await requireRemote(root, branchOf({ id: 'new' }));
  const page = await pageOnRemote(root, remote, '', '');
  if (page?.forge !== 'GitHub')
    throw new Problem(
      `--pr works only with GitHub, and ${remote} is ${page ? `on ${oneLine(page.host)}` : 'on no forge'}. Leave it out, and ship the plan with \`ouroboros branch workflow\`. For GitHub Enterprise, run \`gh auth login --hostname HOST\`.`,
    );
  const { host, project } = page;
  const [owner, name] = project.split('/');
  const { repository } = await patiently(() =>
    graphql<{ repository: { viewerPermission: string | null } }>({ root, host, project }, PERMISSION, { owner, name }),
  );
  if (!allowsPush(repository.viewerPermission))
    throw new Problem(
      `Your login can't push to ${oneLine(project)}. Push to a fork, which \`gh repo fork --remote\` sets up, or change account with \`gh auth login\`.`,
    );
  const live = await branchesAt(root, remote);
  if (base && ![...live, ...(await fetchedBranches(root))].includes(base))
    throw new Problem(
      `${remote} has no branch ${oneLine(base)} to make the request against. Run \`ouroboros branch push ${oneLine(base)}\` first, or start from another branch.`,
    );
}

/** Pushes the job's branch, and opens its draft or updates the open one. */
export async function openRequest(
  repo: Repo,
  subject: Required<Subject>,
  say: (line: string) => void,
): Promise<Target> {
  const open = async () => {
    const work = await workOfJob(repo, subject);
    const request = { push: true, draft: true, create: true, reviewers: [] };
    const { url, branch } = await runSteps(work, request, say);
    return targetOf(repo, await readRequest(repo.root, url ?? branch));
  };
  return patiently(open, PATIENCE_AT_NIGHT_MS).catch((error) => {
    throw new Problem(
      `${explain(error)}\nThe plan is complete, and nothing is lost. Once that is dealt with, continue with: ouroboros run --resume ${subject.task.id} --pr`,
    );
  });
}
