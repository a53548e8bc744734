import { quote } from 'shlex';
import { push as pushBranch } from '../git/push.ts';
import { currentBranch } from '../git/refs.ts';
import { commitWork } from '../shipping/commit.ts';
import { createBranch } from '../shipping/create.ts';
import { joinOpenRequest } from '../shipping/open-request.ts';
import { draftPullRequest } from '../shipping/pull-request.ts';
import { logged, reread, shipments } from '../shipping/work.ts';
import { runWorkflow } from '../shipping/workflow.ts';
import { listTasks } from '../task/store.ts';
import { Problem, UsageProblem } from '../workspace/problem.ts';
import { readSettings } from '../workspace/settings.ts';
import { type Command, caller, here, type Invocation, printLine, SESSION_FLAG } from './command.ts';
import { type Flags, textFlag } from './options.ts';
import { chosenWork } from './work.ts';

const BASE: Flags = {
  base: { value: 'BRANCH', help: "the branch to merge into (the settings, else the task's, else the default)" },
};
const CREATE: Flags = { name: { value: 'NAME', help: "the branch's name (from branch.namingPattern)" }, ...BASE };
const COMMIT: Flags = { message: { value: 'TEXT', help: 'make one commit with this message' } };
const DRAFT: Flags = {
  title: { value: 'TEXT', help: "the pull request's title (from the goal)" },
  description: { value: 'TEXT', help: 'text to put before the goal' },
  create: { help: 'open a draft pull request through gh, or update the open one' },
  reviewer: { value: 'LOGIN', repeats: true, help: 'ask this person or team for a review' },
  ...BASE,
};

async function read(invocation: Invocation) {
  const { values } = invocation;
  const [name, base, message, title, description] = ['name', 'base', 'message', 'title', 'description'].map((flag) =>
    textFlag(values, flag),
  );
  if (message?.trim() === '' || title?.trim() === '') throw new UsageProblem('--message and --title need some text.');
  const onBase = base !== undefined;
  const dryRun = values['dry-run'] === true;
  const work = await joinOpenRequest(await chosenWork(invocation, base), { name, onBase, dryRun });
  const { autoPush, autoCreatePR } = work.settings.branch;
  const reviewers = Array.isArray(values.reviewer) ? values.reviewer : [];
  const request = {
    name,
    onBase,
    message,
    title,
    description,
    reviewers,
    dryRun,
    push: values.push === true || autoPush,
    userAskedToPush: values.push === true && !caller(invocation).byAgent,
    draft: values.draft === true,
    create: values.create === true || autoCreatePR,
  };
  return { work, request };
}

const forWork = (
  flags: Flags,
  action: (asked: Awaited<ReturnType<typeof read>>) => Promise<{ text: string }>,
): Command => ({
  usage: '[TASK | ID]',
  mostArgs: 1,
  flags: { ...flags, ...SESSION_FLAG },
  async run(invocation) {
    const { text, ...json } = await action(await read(invocation));
    return { text, json };
  },
});

export const create = forWork(CREATE, ({ work, request }) =>
  logged(work, 'branch_created', () => createBranch(work, request)),
);
export const commit = forWork(COMMIT, ({ work, request }) =>
  logged(work, 'committed', () => commitWork(work, request)),
);
export const prDraft = forWork(DRAFT, ({ work, request }) => draftPullRequest(work, request));

export const push: Command = {
  usage: '[BRANCH]',
  mostArgs: 1,
  flags: { force: { help: "push with --force-with-lease; never a base branch or the plugin's own" } },
  async run(invocation) {
    const repo = here();
    const branch = invocation.args[0] ?? (await currentBranch(repo.root));
    if (!branch)
      throw new Problem('HEAD is detached. Name the branch to push, or run `ouroboros branch create` first.');
    const known = shipments(repo);
    const shipment = known.find((one) => one.branch === branch);
    const begunOn = shipment ? [] : listTasks(repo).tasks.map(({ start }) => start.branch);
    const bases = [(await readSettings(repo.root)).branch.baseBranch, ...known.map(({ base }) => base), ...begunOn];
    const named = { repo, id: shipment?.id ?? branch, armId: caller(invocation).owner.session ?? 'local' };
    const text = await logged(named, 'pushed', () =>
      pushBranch(repo.root, branch, {
        force: invocation.values.force === true,
        bases,
        unscanned: !caller(invocation).byAgent,
      }),
    );
    return { text, json: { branch } };
  },
};

export const workflow: Command = {
  usage: '[TASK | ID]',
  mostArgs: 1,
  flags: {
    push: { help: 'push the branch' },
    draft: { help: "write the pull request's text" },
    'dry-run': { help: 'say what would be done, and change nothing' },
    ...CREATE,
    ...COMMIT,
    ...DRAFT,
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const { work, request } = await read(invocation);
    const { json, create } = invocation.values;
    // Pushing is an opt-in of its own, which a setting for pull requests doesn't give.
    if (!request.push && !create) Object.assign(request, { create: false, draft: request.draft || request.create });
    const steps: string[] = [];
    const result = await runWorkflow(work, request, (line) => (json ? steps.push(line) : printLine(line)));
    const opened = request.create && !request.dryRun && reread(work).shipment.url;
    const offer = `To have it followed until it can be merged: ouroboros follow ${quote(work.id)}`;
    return { text: opened ? offer : '', json: json ? { ...result, steps } : undefined };
  },
};
