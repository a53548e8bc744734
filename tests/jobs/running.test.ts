import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chat } from '../rig/chat.ts';
import { G, planned, prd } from './project.ts';

test('a blocked item keeps its work apart, its dependants are skipped, and an answer finishes the plan', () => {
  const plan = prd({ id: 'A' }, { id: 'B' }, { id: 'C', dependsOn: ['B'] }, { id: 'D' });
  const agent = `echo 1 >>$OUROBOROS_ITEM.txt; sed -i s/false/true/ prd.json; git add -A; git commit -qm own
if [ $OUROBOROS_ITEM = B ] && ! grep -q plum ${G}/prompt-B; then echo 'BLOCKED: Which fruit?'; exit; fi`;
  const repo = planned(plan, agent);
  const first = repo.run();
  assert.equal(first.code, 1, first.stdout + first.stderr);
  assert.equal(repo.states(), 'A complete, B blocked, C skipped, D complete');
  assert.deepEqual(
    [repo.subjects(), repo.ticks()],
    [
      ['Story A', 'Story D'],
      ['A', 'D'],
    ],
  );
  assert.equal(repo.git('show', 'ouroboros/shop-b:B.txt'), '1');
  assert.match(repo.read('.git/prompt-D'), /A small shop.*A: Story A/s);
  assert.match(repo.cli(['branch', 'merge', 'shop'], { env: { CLAUDE_CODE_SESSION_ID: 's' } }).stderr, /only the user/);
  repo.cli(['branch', 'workflow', 'shop', '--draft']);
  assert.match(
    repo.cli(['status']).stdout,
    /^shop {2}2 of 4 items done on ouroboros\/shop, .*\n {2}Goal: .*\n {2}Blocked: .*\n {4}B {2}Story B: blocked .*\n$/,
  );

  assert.equal(repo.cli(['run', '--resume', 'shop', '--note', 'A plum']).code, 0);
  assert.equal(repo.launches(), 'A,B,D,B,C');
  assert.equal(repo.git('branch', '--format=%(refname:short)'), 'main\nouroboros/shop');
  assert.equal(repo.json(['status']).tasks.length, 1);
  const { path } = repo.json(['branch', 'workflow', 'shop', '--draft']);
  assert.match(repo.read(path), /\*\*Story B\*\* \(\w{7}\), unshown/);
  assert.equal(repo.cli(['branch', 'merge', 'shop']).code, 0);
  assert.deepEqual([repo.read('prd.json'), repo.read('B.txt')], [plan.replaceAll('false', 'true'), '1\n1\n']);
  assert.doesNotMatch(repo.cli(['status']).stdout + repo.cli(['report']).stdout, /branch merge|--push/);
});

test('a dry run changes nothing, and a bad plan is refused before anything starts', () => {
  const repo = planned(prd({ id: 'A', dependsOn: ['B'], acceptanceCriteria: ['Works'] }, { id: 'B', passes: true }));
  const { items, checks } = repo.json(['run', '--plan', 'prd.json', '--dry-run']);
  assert.deepEqual(items.at(-1), { id: 'A', title: 'Story A', criteria: ['Works'], dependsOn: ['B'], done: false });
  assert.deepEqual(checks, ['test ! -e broken']);
  assert.match(repo.run('--only', 'Z').stderr, /no item "Z"/);
  repo.write('prd.json', prd({ id: 'A', dependsOn: ['A'] }));
  assert.equal(repo.run().code, 2);
  assert.ok(!existsSync(join(repo.dir, '.git/ouroboros')));
});

test('an item must break nothing, and the plan must pass whole, with an agent to mend it', () => {
  const plan =
    '# Shop\n\n## Validation Commands\n- `test -e last`\n\n### Task 1: One\n- [ ] a\n\n### Task 2: Two\n- [ ] b\n';
  const agent = `case "$OUROBOROS_ITEM" in 1) if [ -e broken ]; then rm broken; else touch broken one; fi;; 2) touch two;; *) touch last; echo meddled >>plan.md;; esac`;
  const repo = planned(plan, agent, { file: 'plan.md' });
  const { code, stdout } = repo.run();
  assert.equal(code, 0, stdout);
  assert.equal(repo.read('.git/launches'), '1\n1\n2\n\n');
  assert.equal(repo.git('diff', '--name-only', 'main', 'ouroboros/shop'), 'last\none\nplan.md\ntwo');
  assert.doesNotMatch(repo.git('show', 'ouroboros/shop:plan.md'), /meddled/);
});

test('three unproven items in a row pause the plan, and one that only ticks its box is not proven', () => {
  const repo = planned(prd({ id: 'A' }, { id: 'B' }, { id: 'C' }, { id: 'D' }), 'sed -i s/false/true/ prd.json');
  assert.equal(repo.run().code, 1);
  assert.equal(repo.states(), 'A blocked, B blocked, C blocked, D pending');
  assert.deepEqual([repo.json(['status', 'shop']).status, repo.ticks()], ['paused', []]);
});

test('--only proves a part and leaves the plan open, and an item that the committed file lacks ticks nothing', () => {
  const repo = planned(prd({ id: 'A' }));
  repo.write('prd.json', prd({ id: 'A' }, { id: 'B' }));
  const lines = repo.run('--only', 'B', '--json');
  assert.equal(lines.code, 0);
  assert.equal(JSON.parse(lines.stdout.trim().split('\n').at(-1)).status, 'paused');
  assert.deepEqual([repo.states(), repo.subjects(), repo.ticks()], ['A pending, B complete', ['Story B'], []]);
});

/** The first item ends only once the second has begun, and the second only once the first has landed. */
const sideBySide = (work) => `until [ -e ${G}/prompt-B ]; do sleep 0.05; done
[ $OUROBOROS_ITEM = A ] || until git cat-file -e ouroboros/shop:A.txt 2>/dev/null; do sleep 0.05; done
touch $OUROBOROS_ITEM.txt; ${work}`;

test('an item that conflicts with one that ran beside it goes back to an agent, with the cause', () => {
  const work = `if grep -q '<<<<' shared; then echo AB >shared; else echo $OUROBOROS_ITEM >shared; fi`;
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), sideBySide(work), { files: { shared: '\n' } });
  assert.equal(repo.run('--jobs', '2').code, 0);
  assert.match(repo.read('.git/prompt-B'), /conflicts with what has landed since, in shared/);
  assert.deepEqual([repo.git('show', 'ouroboros/shop:shared'), repo.ticks()], ['AB', ['A', 'B']]);
  assert.equal(repo.git('worktree', 'list').split('\n').length, 1);
});

test('an item that passes alone but fails on top of what has landed does not land', () => {
  const config = { checks: { test: '! ls A.txt B.txt' }, limits: { iterations: 1, spawns: 1 } };
  const repo = planned(prd({ id: 'A' }, { id: 'B' }), sideBySide('true'), { config });
  assert.equal(repo.run('--jobs', '2').code, 1);
  assert.match(repo.read('.git/prompt-B'), /fails on top of what has landed/);
  assert.deepEqual([repo.subjects(), repo.ticks()], [['Story A'], ['A']]);
});

test('pausing a plan ends its worker and keeps its work', () => {
  const repo = planned(prd({ id: 'A' }), 'touch half; ouroboros pause shop; sleep 60');
  assert.equal(repo.run().code, 1);
  assert.deepEqual([repo.json(['status', 'shop']).status, repo.states()], ['paused', 'A pending']);
  assert.equal(repo.git('diff', '--name-only', 'ouroboros/shop', 'ouroboros/shop-a'), 'half');
});

test('a detached plan whose checks cannot start says so at once, and goes on afresh when that is mended', async () => {
  const checks = { build: 'test -e deps/lib || { echo "Error: no lib"; exit 1; }', test: 'deps/tool' };
  const repo = planned(prd({ id: 'A' }), undefined, { config: { checks }, files: { '.gitignore': 'deps\n' } });
  const session = chat(repo);
  const { code, stderr } = session.shell(['run', '--plan', 'prd.json', '--id', 'shop', '--detach']);
  assert.equal(code, 1);
  assert.match(stderr, /deps\/tool could not be run.*"worktreeSetup"/);

  const worktreeSetup = 'mkdir -p deps; touch deps/lib deps/tool; chmod +x deps/tool';
  const path = '.ouroboros/config.json';
  repo.write(path, JSON.stringify({ ...JSON.parse(repo.read(path)), worktreeSetup }));
  repo.cli(['cancel']);
  assert.match((await session.prompt()).user, /^Plan shop: 0 of 1 item done\. Cancelled/);
  assert.match(repo.cli(['branch', 'list']).stdout, /cancelled/);
  assert.equal(repo.cli(['run', '--resume']).code, 0);
  const { oldFailures, flaky } = repo.json(['status', 'shop']);
  assert.deepEqual([oldFailures, flaky], [[], []]);
});
