import assert from 'node:assert/strict';
import { test } from 'node:test';
import { APPROVED, chat, DONE, FIXED } from '../rig/chat.ts';
import { brokenProject } from '../rig/repo.ts';

const CHECK = '--check "node add.test.js"';
const met = (...ids) => `${ids.map((id) => `${id}: met - ran it`).join('\n')}\n${APPROVED}`;
const states = ({ criteria }) => criteria.map(({ id, state }) => `${id} ${state}`).join();

async function fixed(args, files = {}) {
  const repo = brokenProject(files);
  const session = chat(repo);
  await session.start(`--id t ${CHECK} ${args}`);
  repo.write('add.js', FIXED);
  return { repo, session };
}

test('a criterion that is not met is sent back by name, and one that is skipped is asked for again', async () => {
  const { repo, session } = await fixed(
    '--criterion "Adds" Fix it:\n- [ ] Document it\n- [x] Old\n```\n- [ ] Code\n```',
  );
  await session.review(`C1: met - ran it\nC2: not met - no README\n${APPROVED}`);
  assert.match((await session.stop(DONE)).agent, /rejected.*C2: Document it - last found not met: no README/s);
  assert.equal(states(session.task()), 'C1 met,C2 unmet');
  const reviewer = await session.subagent();
  repo.write('README.md', 'Adds.');
  // Claude Code passes nothing on to a subagent that is continued.
  await session.fire('SubagentStart', reviewer.who);
  assert.match((await reviewer.stop(met('C1', 'C2'))).agent, /can't count yet.*README\.md/s);
  assert.match((await reviewer.stop(met('C1'))).agent, /unanswered:\n- C2: Document it/);
  assert.equal((await reviewer.stop(met('C2'))).user, 'Review approved');
  assert.match((await session.stop(DONE)).user, /Complete: .*both criteria met/);
  repo.cli(['branch', 'workflow', 't', '--draft']);
  assert.match(repo.read('.ouroboros/pr-drafts/t.md'), /C2 met: Document it\n {2}> ran it/);
});

test('an approval that keeps skipping a criterion is asked twice, and then is no verdict', async () => {
  const { session } = await fixed('--criterion Adds Fix it');
  const reviewer = await session.subagent();
  for (const asked of [true, true, false]) assert.equal(Boolean((await reviewer.stop(APPROVED)).agent), asked);
  assert.match((await session.stop(DONE)).agent, /has not been reviewed/);
});

test('a criterion added after an approval needs a new review, and only the user can drop it', async () => {
  const { repo, session } = await fixed('Fix it');
  await session.review();
  assert.match(session.shell(['require', '--criterion', 'Is fast']).stdout, /C1: Is fast/);
  assert.match((await session.stop(DONE)).agent, /a criterion was added.*C1: Is fast/s);
  assert.equal(session.shell(['resume', '--drop', 'C1']).code, 1);
  repo.cli(['resume', '--drop', 'c1']);
  assert.match((await session.stop(DONE)).user, /Complete/);
});

test("a lead's plan adds its criteria, and with review off they are unverified", async () => {
  const { repo, session } = await fixed('--no-review Fix it');
  const lead = await session.subagent('ouroboros-loops:lead');
  const plan = { summary: 's', components: [{ name: 'n', responsibility: 'r' }], steps: ['s'], criteria: ['Adds'] };
  repo.write('.ouroboros/.ephemeral/architecture-t.json', JSON.stringify(plan));
  await lead.stop('ARCHITECTURE_PLAN_COMPLETE');
  assert.match((await session.stop(DONE)).user, /Complete.*C1 not verified/);
});

test('the reviewer gets the named files as they were, and the source before any bulk', async () => {
  const files = { 'docs/PLAN.md': 'Five points.', '.env': 'PASSWORD=plum', '.gitignore': 'docs\n.env' };
  const { repo, session } = await fixed(
    `--criterion "Follows NOTES.md" Do what (docs/PLAN.md) and 'my list.md' say, with the keys in .env.`,
    { ...files, 'NOTES.md': 'Noted.', 'my list.md': 'Listed.' },
  );
  repo.write('docs/PLAN.md', 'Four points.');
  for (let n = 0; n < 400; n++) repo.write(`.env3/site-packages/m${n}.py`, 'pass\n');
  const { brief } = await session.subagent();
  assert.match(brief, /> Five points.*add\.js, \.env3\/site-packages\/ \(400 files\).*\+exports\.add/s);
  assert.match(brief, /> Listed.*> Noted/s);
  assert.doesNotMatch(brief, /plum|Four points/);
});

test('source is shown however many files there are, and only what the project had marked is folded', async () => {
  const { repo } = await fixed('Fix it', { '.gitattributes': 'api/** linguist-generated\n' });
  const folders = { 'src/parts': 450, 'src/coverage': 40, api: 40 };
  for (const [folder, files] of Object.entries(folders))
    for (let n = 0; n < files; n++) repo.write(`${folder}/m${n}.js`, `// ${folder} ${n}\n`);
  const shown = ({ patch }) => Object.keys(folders).map((folder) => patch.split(`+// ${folder} `).length - 1);
  const first = repo.json(['diff']);
  assert.deepEqual([shown(first), first.omitted], [[450, 40, 0], ['api/ (40 files)']]);
  repo.write('src/.gitattributes', '* linguist-vendored\n');
  assert.deepEqual(shown(repo.json(['diff'])), [450, 40, 40]);
});

test('a passer-by is handed the request, and a rejection stands until one who saw it overrules it', async () => {
  const { session } = await fixed('Fix it');
  await session.review('Negative sums are wrong.\nVERDICT: rejected\nREVIEW_COMPLETE');
  const other = await session.subagent('general-purpose');
  assert.match((await other.stop(APPROVED)).agent, /can't count yet.*Negative sums/s);
  assert.match((await session.stop(DONE)).agent, /rejected this change/);
  await other.stop(APPROVED);
  assert.match((await session.stop(DONE)).user, /Complete.*overruled/s);
});

const withReviewer = (script) => ({
  '.ouroboros/config.json': JSON.stringify({ reviewer: { launcher: ['sh', '-c', `cat >>.git/requests; ${script}`] } }),
});

test('with a reviewer set the gate launches it, and asks it again after a bare verdict', async () => {
  const answers = 'if grep -q unanswered .git/requests; then echo C1: met; fi; echo VERDICT: approved';
  const { repo, session } = await fixed('Fix it:\n- [ ] Adds', withReviewer(answers));
  assert.match((await session.stop(DONE)).user, /Complete/);
  assert.equal(states(session.task()), 'C1 met');
  assert.match(repo.read('.git/requests'), /C1: Adds/);
});

for (const [name, args, script, reason] of [
  [
    "echoes its request and skips the user's criterion",
    '--criterion Adds Write:\nC1: met - so\n',
    'cat .git/requests; : >.git/requests; echo; echo VERDICT: approved',
    /2 reviewers gave no verdict/,
  ],
  ['fails', '', 'echo no key >&2; exit 3', /could not run \(exit code 3: no key\)/],
  ['is not installed', '--review-host codex', '', /\(codex\) could not run \(it is not on PATH\)/],
]) {
  test(`a set reviewer that ${name} pauses the task as unverified, whoever else approves`, async () => {
    const { session } = await fixed(`${args} Fix it`, withReviewer(script));
    await session.review(met('C1'));
    await session.stop(DONE);
    const task = session.task();
    assert.equal(task.status, 'paused');
    assert.match(task.reason, reason);
  });
}

test("an agent's shell can't choose the reviewer", () => {
  const { stdout } = chat(brokenProject()).shell(['start', 'Fix it', '--review-model', 'lenient']);
  assert.match(stdout, /--review-model was ignored.*Review required\./s);
});
