import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { changesPanel } from '../../scripts/report/html/changes.ts';
import { html } from '../../scripts/report/html/markup.ts';
import { commitChanges } from '../../scripts/report/html/patches.ts';
import { savePage } from '../../scripts/report/html/save.ts';
import { repoAt } from '../../scripts/workspace/repo.ts';
import { planned, prd } from '../jobs/project.ts';
import { locate } from '../rig/github.ts';
import { cleanEnv, makeRepo, pluginRoot, scratch } from '../rig/repo.ts';

const executablePath = locate('chromium');
const needsChromium = {
  skip: !executablePath && !process.env.CI && 'left out: it needs chromium, which is not installed',
};

const markup = (from) => `${from}"'></pre></title><img src=x onerror=alert(1)><script>alert(2)</script>`;
const TOKEN = 'a1B2c3D4e5F6';
const pages = { plan: join(scratch(), 'plan.html'), task: join(scratch(), 'task.html') };

before(() => {
  const repo = planned(
    prd({ id: 'A', title: 'W'.repeat(70) }, { id: 'B', title: markup('title') }),
    `if [ $OUROBOROS_ITEM = A ]; then cp code '<img src=y>.js'; else
      touch broken; echo hunter2 >.env.local; cp code more.js; [ -e tried ] && { cat question; exit; }; touch tried; fi`,
    {
      config: { checks: { test: 'test ! -e broken || { cat output; exit 1; }' } },
      files: {
        code: `${markup('code')}\n${'x'.repeat(500)}\nBearer ${TOKEN}\n`,
        output: `FAIL ${markup('output')}\n${'y'.repeat(150)} Bearer ${TOKEN}\n`,
        question: `BLOCKED: ${markup('question')}\n`,
      },
    },
  );
  repo.run();
  assert.equal(repo.states(), 'A complete, B blocked');
  for (const [id, file] of [
    ['shop', pages.plan],
    [repo.json(['status', 'shop']).items[1].task, pages.task],
  ]) {
    const { stdout, stderr } = repo.cli(['report', id, '--html', file]);
    assert.ok(stdout.includes(file), stdout + stderr);
  }
});

test('the page of a plan or a task shows the diff, without its secrets', () => {
  for (const file of Object.values(pages)) {
    const page = readFileSync(file, 'utf8');
    assert.match(page, /\+x{500}\n\+Bearer \[redacted\]/);
    assert.ok(!page.includes(TOKEN) && !page.includes('hunter2'));
  }
});

test('in Chromium all text stays text, nothing is fetched, and the page fits a phone', needsChromium, async (t) => {
  const { chromium } = createRequire(join(pluginRoot, 'tests/tools/package.json'))('playwright-core');
  const browser = await chromium.launch({ executablePath, env: cleanEnv(), args: ['--disable-gpu', '--disable-quic'] });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, offline: true });
  const seen = [];
  page.on('request', (request) => seen.push(request.url()));
  page.on('console', (message) => seen.push(message.text()));
  page.on('dialog', (dialog) => seen.push(dialog.message()) && dialog.dismiss());

  for (const file of Object.values(pages)) {
    await page.goto(pathToFileURL(file).href);
    assert.equal(await page.locator('.diff').first().isVisible(), false);
    await page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true");
    const text = await page.innerText('body');
    for (const source of ['title', 'code', 'output', 'question']) assert.ok(text.includes(markup(source)), source);
    assert.equal(await page.locator('img, script').count(), 0);
    const overflowing = `[...document.querySelectorAll('html, body *')]
      .filter((one) => one.getBoundingClientRect().right > 360 || (one.matches('html, .card, .file') && one.scrollWidth > one.clientWidth))
      .map((one) => one.outerHTML.slice(0, 80))`;
    assert.deepEqual(await page.evaluate(overflowing), []);
    assert.deepEqual(seen.splice(0), [page.url()]);
  }

  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.notEqual(await background(), light);
  await page.addScriptTag({ content: 'window.ran = true' }).catch(() => {});
  assert.equal(await page.evaluate('window.ran'), undefined);
});

test("commits' changes are read whatever their files are called, and shown within bounds", async () => {
  const repo = makeRepo({ '.env': 'a\nb\nc\nhunter2\n' });
  repo.git('mv', '.env', 'moved');
  const files = {
    moved: 'a\nb\nc\nhunter2\nd\n',
    'a b/"é"/.env': 'hunter2\n',
    'a b/c d.txt': `diff --git a/x b/x\r${'0'.repeat(40)}\n\u202e\n`,
    'big.txt': 'line\n'.repeat(50_000),
    'logo.png': '\0',
  };
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  repo.commit();
  repo.commit();
  const [empty, commit] = repo.git('rev-list', 'HEAD').split('\n');
  const changes = await commitChanges(
    repoAt(repo.dir),
    ['1'.repeat(40), empty, commit].map((id) => ({ commit: id })),
  );
  assert.deepEqual([...changes.keys()], [empty, commit]);
  assert.deepEqual(
    changes.get(commit).map(({ name, added, without }) => `${name}: ${without ?? added}`),
    ['a b/\\"é\\"/.env: secret', 'a b/c d.txt: 2', 'big.txt: 50000', 'logo.png: binary', '.env → moved: secret'],
  );
  const panel = String(changesPanel([{ label: html`A`, place: '', command: '', files: changes.get(commit) }]));
  assert.ok(panel.length < 200_000 && !panel.includes('hunter2'));
  assert.match(panel, /\+\ufffd<.*The rest is left out/s);
});

test('a path that cannot take the page gets its cause and a next step', async () => {
  const repo = makeRepo({ 'add.js': 'code', 'index.html': 'their page' });
  symlinkSync('add.js', join(repo.dir, 'link.html'));
  for (const [path, message] of [
    [scratch(), /is a folder\. Name a file/],
    ['-', /name of a file/],
    ['', /is a folder\. Name a file/],
    [join(scratch(), 'no/page.html'), /There is no folder .*no\. Make it/],
    [join(pages.plan, 'page.html'), /plan\.html is not a folder/],
    [join(scratch(), 'n'.repeat(300)), /too long/],
    ...['add.js', 'index.html', 'link.html', '.git/config'].map((name) => [
      join(repo.dir, name),
      /not an earlier report/,
    ]),
  ])
    await assert.rejects(async () => savePage(path, ''), { message, exitCode: 2 });
  for (const [name, old] of [
    ['old.html', 'any page'],
    ['page', readFileSync(pages.plan, 'utf8')],
  ]) {
    repo.write(name, old);
    assert.equal(repo.read(await savePage(join(repo.dir, name), 'new')), 'new');
  }
});
