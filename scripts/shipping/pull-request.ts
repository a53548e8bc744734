import { onPath, runContained } from '../workspace/child.ts';
import { gitEnvironment } from '../workspace/git.ts';
import { askGit, commitOf, currentBranch, git } from '../workspace/git-client.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { writeText } from '../workspace/store.ts';
import { clip, joined, oneLine } from '../workspace/text.ts';
import { type Draft, writeDraft } from './draft.ts';
import { remoteFor, requireRemote } from './remote.ts';
import { requestPage } from './request-page.ts';
import { logged, remember, type Work } from './work.ts';

export interface DraftRequest {
  title?: string;
  description?: string;
  create: boolean;
  reviewers: string[];
}

async function gh(root: string, args: string[], input = ''): Promise<string> {
  const output = { stdout: '', stderr: '' };
  const { code, timedOut } = await runContained(['gh', ...args], {
    cwd: root,
    env: {
      ...gitEnvironment(),
      GH_PROMPT_DISABLED: '1',
      GH_NO_UPDATE_NOTIFIER: '1',
      NO_COLOR: '1',
      CLICOLOR_FORCE: '0',
    },
    input,
    timeoutMs: 120_000,
    onOutput(chunk, stream) {
      output[stream] += chunk;
    },
  });
  if (code === 0) return output.stdout.trim();
  throw new Problem(
    `gh ${args.slice(0, 2).join(' ')} ${timedOut ? 'timed out' : `failed: ${clip(output.stderr.trim(), 1000)}`}`,
  );
}

/** The text makes claims about HEAD, so the remote must have exactly that. */
async function requirePushed(root: string, branch: string): Promise<void> {
  const remote = await requireRemote(root, branch);
  const target = await git(root, ['remote', 'get-url', '--push', '--', remote]);
  const listing = await git(root, ['ls-remote', '--', target, `refs/heads/${branch}`]);
  if (listing.split('\t')[0] !== (await commitOf(root))) {
    throw new Problem(
      `${remote} doesn't have ${branch} as it is here. Run \`ouroboros branch push\` first, or add --push to the workflow.`,
    );
  }
}

async function updateThroughApi(
  root: string,
  url: string,
  text: { title: string; body: string },
  reviewers: string[],
): Promise<void> {
  const { host, pathname } = new URL(url);
  const call = (method: string, path: string, fields: object) =>
    gh(
      root,
      [
        'api',
        `repos${pathname.replace(/\/pull\/(\d+)$/, '/pulls/$1')}${path}`,
        `--hostname=${host}`,
        `--method=${method}`,
        '--input=-',
      ],
      JSON.stringify(fields),
    );
  await call('PATCH', '', text);
  const names = reviewers.flatMap((one) => one.split(','));
  const team_reviewers = names.flatMap((name) => name.split('/').slice(1));
  if (names.length > 0)
    await call('POST', '/requested_reviewers', {
      reviewers: names.filter((name) => !name.includes('/')),
      team_reviewers,
    });
}

async function openOrUpdate(
  root: string,
  { base, branch, owner }: { base: string; branch: string; owner?: string },
  { title, body, path }: Draft,
  reviewers: string[],
) {
  await requirePushed(root, branch);
  const found = await gh(root, [
    'pr',
    'list',
    `--head=${branch}`,
    '--state=open',
    '--json=number,url,body,headRepositoryOwner',
  ]);
  const pulls = JSON.parse(found || '[]') as {
    number: number;
    url: string;
    body: string;
    headRepositoryOwner?: { login: string };
  }[];
  // Anyone's fork may have a branch of the same name.
  const open = pulls.find(
    ({ headRepositoryOwner: from }) => !owner || !from?.login || from.login.toLowerCase() === owner.toLowerCase(),
  );
  // With several remotes gh may take another for the base, and must then be told whose branch this is.
  const head = owner && (await git(root, ['remote'])).includes('\n') ? `${owner}:${branch}` : branch;
  const text = [`--title=${title}`, '--body-file=-'];
  if (!open) {
    const args = [
      'pr',
      'create',
      '--draft',
      `--base=${base}`,
      `--head=${head}`,
      ...text,
      ...reviewers.map((one) => `--reviewer=${one}`),
    ];
    const url = (await gh(root, args, body)).split('\n').at(-1);
    return { url, text: `Opened the draft pull request ${url}` };
  }
  // Someone may have written in it since.
  const previous = path.replace(/\.md$/, '.previous.md');
  if (open.body !== body) writeText(previous, open.body ?? '');
  await gh(
    root,
    ['pr', 'edit', String(open.number), ...text, ...reviewers.map((one) => `--add-reviewer=${one}`)],
    body,
  ).catch((error) => {
    // Older releases of gh, Debian's among them, ask for classic projects here, which GitHub now refuses.
    if (!explain(error).includes('Projects (classic)')) throw error;
    return updateThroughApi(root, open.url, { title, body }, reviewers);
  });
  return {
    url: open.url,
    text: `Updated the pull request ${open.url}${open.body === body ? '' : `. Its earlier text is in ${previous}`}`,
  };
}

export function refuseBadReviewers(reviewers: string[]): void {
  const bad = reviewers.find((one) => !/^@?\w[\w./,@-]*$/.test(one));
  if (bad !== undefined) throw new UsageProblem(`--reviewer takes a login or org/team, not "${oneLine(bad)}".`);
}

/** Writes the draft, and with `create` opens or updates the pull request. */
export async function draftPullRequest(work: Work, { title, description, create, reviewers }: DraftRequest) {
  const { root } = work.repo;
  refuseBadReviewers(reviewers);
  const own = work.shipment.branch;
  if (create && own && own !== (await currentBranch(root)) && (await commitOf(root, `refs/heads/${own}`))) {
    throw new Problem(`The branch for ${work.id} is ${own}. Run \`git switch ${own}\` first.`);
  }
  if (title !== undefined || description !== undefined) await remember(work, { title, description });
  const draft = await logged(work, 'pr_drafted', () => writeDraft(work));
  const { base } = work;
  const branch = await currentBranch(root);
  const written = `Wrote the draft: ${draft.path}`;
  if (!branch || !base || branch === base) {
    if (create)
      throw new Problem(`${written}\nA pull request needs a branch of its own. Run \`ouroboros branch create\` first.`);
    return { ...draft, url: null, text: written };
  }
  const remote = await remoteFor(root, branch);
  const page = requestPage(
    (remote && (await askGit(root, ['config', '--get', `remote.${remote}.url`]))) ?? '',
    base,
    branch,
  );
  if (create && onPath('gh') && !page?.gitlab) {
    const { url, text } = await logged(work, 'pr_created', () =>
      openOrUpdate(root, { base, branch, owner: page?.owner }, draft, reviewers),
    );
    return { ...draft, url, text: `${written}\n${text}` };
  }
  const why =
    create && `No request was opened, since ${page?.gitlab ? 'the remote is GitLab' : 'gh is not installed'}.`;
  return {
    ...draft,
    url: page?.url ?? null,
    text: joined('\n', written, why, page && `Once the branch is pushed, open the request at ${page.url}`),
  };
}
