// What a one-line fix costs in real Claude Code. The scripted model takes only the steps that our texts ask for.
import { APPROVAL, CLAIM, onlyTask, told } from '../tests/hosts/scenario.ts';
import { bash } from '../tests/rig/claude.ts';
import { claude, launchedReviews, reviews, run, withHost } from '../tests/rig/hosts.ts';
import type { Script } from '../tests/rig/model.ts';
import { brokenProject, launcher, pluginRoot } from '../tests/rig/repo.ts';
import { report } from './measure.ts';

const GOAL = 'Make add return the sum';

/** No tokenizer is at hand, and this is near enough to compare by. */
const BYTES_IN_A_TOKEN = 4;

const fix = bash(`echo 'exports.add = (a, b) => a + b;' > add.js`);
const approval = told(/npm test passed/, APPROVAL);

async function measure(name: string, argv: string[], script: Script, most: number): Promise<void> {
  const repo = brokenProject();
  const { code, requests } = await withHost(claude, script, (env) => run(argv, repo.dir, env));
  const isGated = argv.includes(pluginRoot) || argv.includes(launcher);
  if (code !== 0 || (isGated && onlyTask(repo).status !== 'complete')) throw new Error(`${name}: it did not complete.`);
  const tokens = Math.round(requests.reduce((sum, { bytes }) => sum + bytes, 0) / BYTES_IN_A_TOKEN);
  report(name, `${requests.length} requests, ${tokens} input tokens`, `${most} requests`, requests.length <= most);
}

export async function benchTurns(): Promise<void> {
  const withoutPlugin = claude.argv(GOAL).filter((arg) => arg !== '--plugin-dir' && arg !== pluginRoot);
  await measure('One fix: without the plugin', withoutPlugin, { turns: [fix, bash('npm test'), 'Fixed.'] }, 3);

  const baseline = told(/Before your first edit, run `ouroboros verify`/, bash('ouroboros verify'));
  const inChat = { turns: [baseline, fix, ...claude.askForReview, CLAIM], routes: reviews(approval) };
  await measure('One fix: in a chat', claude.argv(`${claude.start} ${GOAL}`), inChat, 5);

  // The worker tests its fix as it would without us, though nothing asks it to.
  const headless = { turns: [fix, bash('npm test'), CLAIM], routes: launchedReviews(approval) };
  await measure('One fix: headless', [process.execPath, launcher, 'run', GOAL, '--host', 'claude'], headless, 4);
}
