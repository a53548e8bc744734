// Usage: npm run setup && npx tsx tests/picture.ts. It needs chromium on PATH.
// Makes docs/report.png from a run of a small plan in real Claude Code. Only the model is scripted.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tool } from './rig/claude.ts';
import { locate } from './rig/github.ts';
import { claude, launchedReviews, run, withHost } from './rig/hosts.ts';
import { cleanEnv, launcher, makeRepo, pluginRoot, scratch } from './rig/repo.ts';

const PLAN = `# Let customers ask for refunds

- [ ] Refund an order
  - [ ] A second refund of the same order is refused
- [ ] Describe refunds in the help page
  - [ ] The page says that an order is refunded once
- [ ] Charge the refund fee (after: 1)
  - [ ] The fee is booked to the right account
`;

const testOf = (name: string, body: string) =>
  `const assert = require('node:assert');\nrequire('node:test')('${name}', () => {\n  ${body}\n});\n`;

const ORDER = 'exports.order = (cents) => ({ cents, refunded: false });\n';
const REFUND = `${ORDER}exports.refund = (order) => {
  if (order.refunded) throw new Error('Already refunded');
  return { ...order, refunded: true };
};
`;
const REFUND_TEST = testOf(
  'refuses a second refund',
  "const { order, refund } = require('./shop.js');\n  assert.throws(() => refund(refund(order(500))), /Already/);",
);

const repo = makeRepo({
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'node --test' } }),
  'shop.js': ORDER,
  'order.test.js': testOf('keeps the amount', "assert.equal(require('./shop.js').order(500).cents, 500);"),
  'plan.md': PLAN,
});

const write = (file_path: string, content: string) => tool('Write', { file_path, content });
const approval = (evidence: string) => `C1: met - ${evidence}\nVERDICT: approved\nREVIEW_COMPLETE`;
const script = {
  turns: [
    tool('Read', { file_path: 'shop.js' }),
    write('shop.js', REFUND),
    write('refund.test.js', REFUND_TEST),
    'An order can now be refunded once.\nASSUMED: a refund is always for the whole order.\nIMPLEMENTATION_COMPLETE',
    write('help.md', '# Refunds\n\nAn order can be refunded once.\n'),
    'The help page describes refunds.\nIMPLEMENTATION_COMPLETE',
    'BLOCKED: Who pays the fee, the shop or the customer?',
  ],
  routes: launchedReviews(approval('refund() throws for a refunded order'), approval('help.md says so')),
};
const command = [process.execPath, launcher, 'run', '--plan', 'plan.md', '--id', 'refunds', '--host', 'claude'];
const { stdout, stderr } = await withHost(claude, script, (env) => run(command, repo.dir, env));
console.log(stdout + stderr);
assert.deepEqual(
  repo.json(['status', 'refunds']).items.map(({ status, proof }) => proof ?? status),
  ['tested', 'reviewed', 'blocked'],
);

const report = join(scratch(), 'report.html');
assert.equal(repo.cli(['report', 'refunds', '--html', report]).code, 0);

const { chromium } = createRequire(join(pluginRoot, 'tests/tools/package.json'))('playwright-core');
const browser = await chromium.launch({ executablePath: locate('chromium'), env: cleanEnv() });
try {
  const width = 840;
  const page = await browser.newPage({ viewport: { width, height: 600 }, offline: true });
  await page.goto(pathToFileURL(report).href);
  const lastShown = await page.locator('section', { has: page.getByRole('heading', { name: /^Done/ }) }).boundingBox();
  const clip = { x: 0, y: 0, width, height: lastShown.y + lastShown.height + 16 };
  await page.screenshot({ path: join(pluginRoot, 'docs/report.png'), fullPage: true, clip });
} finally {
  await browser.close();
}
