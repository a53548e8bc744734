// Whatever a task is waiting for, a cancel from another terminal ends it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { identify } from '../../scripts/workspace/liveness.ts';
import { chat, DONE } from '../rig/chat.ts';
import { makeRepo } from '../rig/repo.ts';
import { eventually, inBackground, SIGNAL } from '../rig/scripted-agent.ts';

/** It outlasts the test's patience, unless its repository is removed. */
const HANG = 'echo $$ > .git/hung; while [ -e .git/hung ]; do sleep 0.2; done';
const WORK = 'echo new > data';

const WAITS = {
  'a check at a stop': [`[ ! -e data ] || { ${HANG}; }`, (repo) => chat(repo).stop(DONE)],
  'a check under verify': [`[ ! -e data ] || { ${HANG}; }`, (repo) => inBackground(repo, ['verify', 'work']).exited],
  'a git filter at a stop': ['true', (repo) => chat(repo).stop(DONE)],
  'a git filter under run': ['true', (repo) => inBackground(repo, ['run', '--resume', 'work']).exited],
} as const;

describe('a cancel ends', { concurrency: true }, () => {
  for (const [name, [check, wait]] of Object.entries(WAITS)) {
    test(name, async () => {
      const settings = { checks: { test: check }, launcher: ['sh', '-c', `${WORK}; ${SIGNAL}`] };
      const repo = makeRepo({
        '.ouroboros/config.json': JSON.stringify(settings),
        '.gitattributes': 'data filter=slow',
      });
      if (name.includes('filter')) repo.git('config', 'filter.slow.clean', HANG);
      const headless = name.endsWith('run');
      repo.cli(['start', 'Work', ...(headless ? [] : ['--session', 'session-1'])]);
      if (!headless) repo.write('data', 'new');
      let ended = false;
      wait(repo).then(() => {
        ended = true;
      });
      const marker = join(repo.dir, '.git/hung');
      const pid = await eventually(() => existsSync(marker) && Number(readFileSync(marker, 'utf8')));
      repo.cli(['cancel', 'work']);
      await eventually(() => ended && !identify(pid));
      assert.equal(repo.json(['status', 'work']).status, 'cancelled');
    });
  }
});
