import { test } from 'node:test';
import fc from 'fast-check';
import { foldersWith, unless, withFirstOnPath } from '../rig/programs.ts';
import { everywhere } from '../rig/repo.ts';
import { rounds } from './length.ts';
import { nights, play } from './nights.ts';

const playAll = async (seed) => {
  for (const night of fc.sample(nights, { seed, numRuns: rounds(1, 20) })) await play(night);
};

test('in random nights, what is called proven is on the branch, nothing is lost, and an honest agent can finish', () =>
  playAll(22));

const [newGit] = foldersWith('git', '2.45');

test("the same holds in git's reftable format", unless(newGit, 'git 2.45'), () => {
  Object.assign(everywhere, withFirstOnPath(newGit), { GIT_DEFAULT_REF_FORMAT: 'reftable' });
  return playAll(23);
});
