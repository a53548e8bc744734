// A claim has to be made with git at rest, on a branch that holds the work.

import { relative } from 'node:path';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { ABANDONED, type LeftWork, workLeftBehind } from '../evidence/tree/git-state.ts';
import { innerRoots } from '../evidence/tree/inner.ts';
import { currentBranch } from '../git/refs.ts';
import { type Operation, unfinishedOperation } from '../git/status.ts';
import { writesCode } from '../task/roles.ts';
import { repoAt } from '../workspace/repo.ts';
import { oneLine, someOf } from '../workspace/text.ts';
import { hasSubmodules, type Loose, looseInnerWork } from './inner-work.ts';
import type { Kind } from './kind.ts';

/** `inner` is the path of an inner repository, or empty. */
type Facts =
  | { is: 'unfinished'; operation: Operation; inner: string }
  | { is: 'detached' }
  | ({ is: 'loose' } & Loose)
  | ({ is: 'left' } & LeftWork);

function problemOf(facts: Facts): string {
  if (facts.is === 'detached') return 'HEAD is detached, so no branch holds the work';
  if (facts.is === 'loose')
    return `the work in ${oneLine(facts.path)} is in a repository of its own, and lacks ${facts.lacks}`;
  if (facts.is === 'left')
    return `work is left in ${facts.in} ${oneLine(facts.name)} (${oneLine(someOf(facts.paths))}), and the checkout lacks it`;
  const where = facts.inner && ` in ${oneLine(facts.inner)}`;
  if (facts.operation === 'conflict') return `git has unmerged paths${where}`;
  const name = facts.operation === 'sequence' ? 'cherry-pick or revert' : facts.operation;
  return `a git ${name} is unfinished${where}`;
}

function wayOut(facts: Facts): string {
  if (facts.is === 'detached')
    return 'Make a branch here with `git switch -c NAME`, or bring the work to the branch that it belongs on.';
  if (facts.is === 'loose')
    return {
      'a commit': 'Commit it there, so that the job can record that commit.',
      'a submodule':
        'If you made that repository, remove its .git folder, so that the job can commit its files. Otherwise add it as a submodule.',
      'a checkout': 'Move your files aside, run `git submodule update --init`, put them back and commit them there.',
    }[facts.lacks];
  if (facts.is === 'left') {
    const name = oneLine(facts.name);
    const [bring, giveUp] = {
      branch: ['Switch back to it, or merge it here', `\`git branch -m ${name} ${ABANDONED}${name}\``],
      commit: [`Bring it here with \`git merge ${name}\``, `\`git branch ${ABANDONED}NAME ${name}\``],
      stash: [
        `Bring it back with \`git stash pop ${name}\``,
        `\`git branch ${ABANDONED}NAME ${name}\` and then \`git stash drop ${name}\``,
      ],
    }[facts.in];
    return `${bring}. If you made it and gave it up on purpose, set it aside with ${giveUp}.`;
  }
  const resolve = 'Resolve any conflicts and `git add` the files';
  if (facts.operation === 'conflict') return `${resolve}. \`git status\` lists them.`;
  if (facts.operation === 'bisect') return 'End it with `git bisect reset`.';
  if (facts.operation === 'sequence') return '`git status` says how to continue it or abort it.';
  return `${resolve}, then run \`git ${facts.operation} --continue\`. To go back to before it, run \`git ${facts.operation} --abort\`.`;
}

export const gitState: Kind<Facts, Facts | null> = {
  name: 'git-state',
  async observeFirst({ task, source, occasion }) {
    // A plan or a review may well be about a merge that is under way.
    if (occasion !== 'claim' || !writesCode(task.role)) return null;
    const { root } = source.repo;
    for (const repo of [source.repo, ...innerRoots(source.objects).flatMap((inner) => repoAt(inner) ?? [])]) {
      const operation = await unfinishedOperation(repo);
      if (operation) return { is: 'unfinished', operation, inner: relative(root, repo.root) };
    }
    if (task.job && (innerRoots(source.objects).length > 0 || hasSubmodules(root))) {
      const changed = await pathsBetween(source, task.start.tree, await fingerprint(source));
      const loose = await looseInnerWork(root, changed);
      if (loose) return { is: 'loose', ...loose };
    }
    const branch = await currentBranch(root);
    if (task.start.branch && !branch) return { is: 'detached' };
    const left = await workLeftBehind(source, { at: Date.parse(task.createdAt), ...task.start }, branch);
    return left ? { is: 'left', ...left } : null;
  },
  assess: (_task, _tree, facts) => (facts ? [{ id: 'git state', state: 'unmet', facts }] : []),
  summary: ([first]) => (first ? problemOf(first.facts) : ''),
  advice: ([first]) =>
    first ? `The task can't complete while ${problemOf(first.facts)}. ${wayOut(first.facts)} Then signal again.` : '',
};
