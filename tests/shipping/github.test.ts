import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import {
  commentOn,
  GitHubUnavailable,
  isListed,
  mayWrite,
  readIssue,
  readRequest,
  replyToThread,
  rerun,
  saveLog,
} from '../../scripts/shipping/github.ts';
import { Problem } from '../../scripts/workspace/problem.ts';
import { everyGh, gitHub, needsGh } from '../rig/github.ts';
import { cleanEnv, makeRepo, scratch } from '../rig/repo.ts';

const HOSTILE = '--jq=$(touch owned) @/dev/null "é" {owner}\n\nsecond';
const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const states = ({ checks }) => Object.fromEntries(checks.map(({ name, state }) => [name, state]));
const final = (pattern) => (error) =>
  error instanceof Problem && !(error instanceof GitHubUnavailable) && pattern.test(error.message);

const suite = (databaseId, name, conclusion, event = 'pull_request') => ({
  ...(conclusion ? { status: 'COMPLETED', conclusion } : { status: 'QUEUED' }),
  workflowRun: { databaseId, event, workflow: { id: name, name } },
});
const job = (databaseId, name, conclusion, checkSuite = suite(1, 'CI', 'FAILURE')) => ({
  ...suite(0, '', conclusion),
  __typename: 'CheckRun',
  databaseId,
  name,
  checkSuite,
});

for (const [n, program] of everyGh().entries())
  test(`GitHub through gh, installation ${n + 1}`, needsGh, async (t) => {
    const repo = makeRepo({ 'add.js': 'one\n' });
    const log = `${'é'.repeat(200_000)}\nerror: unused`;
    const hub = await gitHub(t, repo, { ci: (sha, attempt) => attempt === 1 && hub.show(sha, 'bad') && log });
    const before = process.env;
    process.env = cleanEnv({ ...hub.env, PATH: [dirname(program), cleanEnv().PATH].join(delimiter) });
    t.after(() => {
      process.env = before;
    });
    hub.git('branch', 'work');
    const head = hub.push('work', 'echo bad >bad');
    const pull = hub.openPull({ headRefName: 'work' }, 'helper[bot]');
    const read = () => readRequest(repo.dir, pull.url);
    const request = await read();

    await t.test('finds a request by number, branch or address', async () => {
      for (const which of [1, 'work', `${pull.url}/files`])
        assert.deepEqual(await readRequest(repo.dir, which), request);
      const { author, viewer, baseHead, canPush, mergeable, baseChecks } = request;
      assert.deepEqual(
        [author, viewer, request.head, baseHead, canPush, mergeable, baseChecks[0].state],
        ['helper[bot]', 'me', head, hub.tip('main'), true, 'MERGEABLE', 'passed'],
      );
    });

    await t.test("saves a failed check's coloured log whole, and runs it again", async () => {
      const [[check], path] = [request.checks, join(scratch(), 'logs/ci.log')];
      assert.deepEqual(states(request), { 'CI / test': 'failed' });
      assert.ok(await saveLog(request, check, path));
      assert.equal(readFileSync(path, 'utf8').replace(/^\S+Z /gm, ''), `\x1b[36mRun npm test\x1b[0m\n${log}`);
      assert.deepEqual([await saveLog(request, { ...check, jobId: 9901 }, path), existsSync(path)], [false, false]);
      assert.equal(await rerun(request, { ...check, runId: 99 }), 'refused');
      assert.equal(await rerun(request, check), 'started');
      assert.deepEqual(states(await read()), { 'CI / test': 'passed' });
    });

    await t.test('keeps the newest run of each check, and sees workflows that have no job yet', async () => {
      const contexts = [
        job(3, 'flaky', 'SUCCESS'),
        job(2, 'flaky', 'FAILURE'),
        job(4, 'both', 'TIMED_OUT'),
        job(5, 'both', 'SUCCESS', suite(2, 'CI', 'SUCCESS', 'push')),
        job(8, 'again', 'FAILURE', suite(7, 'Retry', null)),
        job(6, 'docs', 'SKIPPED'),
        job(7, 'cut', 'CANCELLED'),
        { __typename: 'StatusContext', context: 'jenkins', state: 'PENDING' },
      ];
      const checkSuites = [
        suite(1, 'CI', 'FAILURE'),
        suite(3, 'Fork', 'ACTION_REQUIRED'),
        suite(4, 'Broken', 'STARTUP_FAILURE'),
        suite(7, 'Retry', null),
        suite(6, 'Slow', null),
        suite(5, 'Slow', 'CANCELLED'),
        { status: 'QUEUED' },
      ];
      hub.commits[head] = { statusCheckRollup: { contexts }, checkSuites };
      assert.deepEqual(states(await read()), {
        'CI / flaky': 'passed',
        'CI / both': 'failed',
        'CI / docs': 'skipped',
        'CI / cut': 'failed',
        'Retry / again': 'pending',
        jenkins: 'pending',
        Fork: 'awaiting-approval',
        Broken: 'failed',
        Slow: 'pending',
      });
    });

    await t.test('reads past the first 100 of everything, and posts any text as it is', async () => {
      const contexts = times(101, (n) => job(n, `job ${n}`, 'SUCCESS'));
      hub.commits[head] = { statusCheckRollup: { contexts }, checkSuites: times(101, (n) => suite(n, `w${n}`, null)) };
      const last = times(201, (n) => hub.thread('teammate', `thread ${n}`)).at(-1);
      times(100, () => [
        hub.reply(last, 'stranger', ''),
        hub.comment('stranger', ''),
        hub.review('a', 'COMMENTED', ''),
      ]);
      hub.review('teammate', 'CHANGES_REQUESTED', 'No').author = null;
      hub.thread('me', 'Not sent yet').comments[0].pullRequestReview = hub.review('me', 'PENDING', '');
      await replyToThread(request, last.id, HOSTILE);
      await commentOn(request, HOSTILE);
      const { checks, threads, reviews, comments } = await read();
      const lists = [checks, threads, threads[200].comments, reviews, comments];
      assert.deepEqual(
        lists.map(({ length }) => length),
        [202, 201, 102, 101, 101],
      );
      for (const { body, byViewer } of [threads[200].comments[101], comments[100]])
        assert.deepEqual([body, byViewer], [HOSTILE, true]);
      assert.equal(reviews[100].author, 'ghost');
      Object.assign(pull, { reviewThreads: [], reviews: [], comments: [] });
      delete hub.commits[head];
    });

    await t.test("can push to a fork only with its owner's leave", async () => {
      const fork = { nameWithOwner: 'other/shop', viewerPermission: 'READ' };
      for (const [headRepository, maintainerCanModify, expected] of [
        [fork, false, false],
        [fork, true, true],
        [null, true, false],
      ]) {
        Object.assign(pull, { isCrossRepository: true, headRepository, maintainerCanModify });
        assert.equal((await read()).canPush, expected);
      }
    });

    await t.test("asks once for a login's permission, and never takes a bot for its namesake", async () => {
      const own = { ...request, project: `acme/shop${n}` };
      const logins = ['teammate', 'me', 'stranger', 'teammate[bot]', 'app/teammate'];
      assert.deepEqual(await Promise.all(logins.map((one) => mayWrite(own, one))), [true, true, false, false, false]);
      hub.down = true;
      assert.ok(await mayWrite(own, 'teammate'));
      await assert.rejects(mayWrite(own, 'new'), GitHubUnavailable);
      hub.down = false;
    });

    await t.test('trusts nobody whose permission it may not see, as from a fork', async () => {
      hub.onCall = () => ({ status: 403, message: 'Must have push access to view collaborator permission.' });
      assert.equal(await mayWrite({ ...request, project: 'upstream/shop' }, 'teammate'), false);
    });

    await t.test('tells what passes by itself from what the user must mend', async () => {
      const limited = { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded for user ID 1.' }] };
      hub.onCall = () => ({ ...limited, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '4000000000' } });
      await assert.rejects(read(), { retryAt: 4e12 });
      hub.onCall = () => ({
        status: 403,
        message: 'You have exceeded a secondary rate limit',
        headers: { 'retry-after': '600' },
      });
      const soonest = Date.now() + 600_000;
      await assert.rejects(commentOn(request, 'x'), ({ retryAt }: GitHubUnavailable) => retryAt >= soonest);
      hub.onCall = () => ({ status: 503 });
      await assert.rejects(readRequest(repo.dir, 1), GitHubUnavailable);
      await assert.rejects(saveLog(request, request.checks[0], join(scratch(), 'log')), GitHubUnavailable);
      hub.onCall = () => ({ status: 401, message: 'Bad credentials' });
      await assert.rejects(read(), final(/gh auth login/));
      hub.onCall = () => undefined;
      for (const which of [7, 'other', '--web', pull.url.replace(/1$/, '7')])
        await assert.rejects(readRequest(repo.dir, which), final(/shows no pull request/));
      await assert.rejects(readIssue(repo.dir, 1), final(/is a pull request/));
      await assert.rejects(readIssue(repo.dir, 7), final(/no issue #7/));
      await assert.rejects(
        readRequest(repo.dir, 'http://gitlab.localhost/a/b/-/merge_requests/1'),
        final(/other forges/),
      );
      repo.git('remote', 'set-url', 'origin', 'http://gitlab.localhost/a/b.git');
      await assert.rejects(readRequest(repo.dir, 1), final(/other forges/));
      process.env.PATH = scratch();
      await assert.rejects(read(), final(/not installed/));
    });
  });

test("a bot may be listed in any spelling, but a listed bot doesn't vouch for a person", () => {
  for (const entry of ['Rabbit', '@rabbit', 'rabbit[bot]', 'app/rabbit'])
    assert.ok(isListed('rabbit[bot]', [entry]), entry);
  assert.ok(!isListed('rabbit', ['rabbit[bot]', 'app/rabbit', 'rabbits']));
});
