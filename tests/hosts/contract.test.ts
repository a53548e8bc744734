import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copilot, HOSTS, reviews, runHost } from '../rig/hosts.ts';
import { brokenProject } from '../rig/repo.ts';
import { FIX } from '../rig/scripted-agent.ts';
import { APPROVAL, CLAIM, onlyTask, told, typedSince } from './scenario.ts';

for (const host of [...HOSTS, copilot]) {
  const start = `${host.start} Make add return the sum`;
  const fix = host.shell(FIX);

  test(`${host.name}: a false claim is refused, a second session is untouched, and a reviewed fix completes`, async () => {
    const repo = brokenProject();
    let second;
    const claimAfterSecondSession = async () => {
      second = await runHost(host, repo, 'What is this project?', { turns: [CLAIM] });
      return CLAIM;
    };
    const turns = [
      told(/Checks: npm test/, CLAIM),
      told(/expected 5, got -1/, fix),
      claimAfterSecondSession,
      told(/has not been reviewed/, host.askForReview[0]),
      ...host.askForReview.slice(1),
      CLAIM,
    ];
    const routes = reviews(
      told(/make-add-return-sum[\s\S]*C1: sums/, APPROVAL),
      told(/unanswered:\n- C1: sums/, `C1: met - add(2, 3) gave 5\n${APPROVAL}`),
    );
    await runHost(host, repo, `${start} --criterion sums`, { turns, routes });

    const { status, iteration, goal, host: name } = onlyTask(repo);
    assert.deepEqual([status, iteration, goal, name], ['complete', 3, 'Make add return the sum', host.name]);
    assert.deepEqual(typedSince(repo), []);
    assert.equal(second.requests.length, 1);
    assert.equal(repo.git('status', '--porcelain'), 'M add.js');
  });

  test(`${host.name}: a cancel from another terminal is final`, async () => {
    const repo = brokenProject();
    const claimAfterCancel = () => {
      repo.cli(['cancel']);
      return CLAIM;
    };
    await runHost(host, repo, start, { turns: [fix, claimAfterCancel] });
    assert.equal(onlyTask(repo).status, 'cancelled');
  });
}
