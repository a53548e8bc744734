import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVE, SIGNAL, scriptedAgent } from '../rig/scripted-agent.ts';
import { planned, prd } from './project.ts';

function reviewed(ids: string[], work: string[]) {
  const agent = scriptedAgent({ worker: work.map((script) => `${script}; ${SIGNAL}`) });
  const config = { requireReview: true, launcher: agent.argv };
  const { code, stdout } = planned(prd(...ids.map((id) => ({ id }))), '', { config }).run();
  assert.equal(code, 0, stdout);
  return agent;
}

test('a plan of one item with no criteria of its own is reviewed once', () => {
  assert.equal(reviewed(['A'], ['echo one > a.txt']).launches('reviewer'), 1);
});

test("an item's reviewer is told of an earlier item that it wholly undoes, and of no other", () => {
  const agent = reviewed(['A', 'B', 'C'], ['echo one > a.txt', 'echo two > b.txt', 'rm a.txt; echo more >> b.txt']);
  assert.doesNotMatch(agent.prompt(2, 'reviewer'), /wholly undoes/);
  assert.match(agent.prompt(3, 'reviewer'), /wholly undoes.*\n- A: Story A\n\n/);
});

test("a plan's long criteria reach the reviewers whole", () => {
  const long = (end: string) => `${'It holds for every kind of order. '.repeat(40)}${end}`;
  const agent = scriptedAgent({ worker: [`echo one > a.txt; ${SIGNAL}`], reviewer: [`echo 'C1: met'; ${APPROVE}`] });
  const plan = `- [ ] Refund\n  - [ ] ${long('Gifts too.')}\n\n## Done when\n- [ ] ${long('Totals too.')}\n`;
  planned(plan, '', { config: { requireReview: true, launcher: agent.argv }, file: 'plan.md' }).run();
  assert.match(agent.prompt(1, 'reviewer'), /^- C1: It holds.*Gifts too\.$/m);
  assert.match(agent.prompt(2, 'reviewer'), /^- C1: It holds.*Totals too\.$/m);
});
