import { makeRepo } from '../rig/repo.ts';

export const G = '"$(git rev-parse --git-common-dir)"';

export const prd = (...stories) =>
  `${JSON.stringify({ project: 'Shop', description: 'A small shop.', userStories: stories.map((story, index) => ({ title: `Story ${story.id}`, priority: index + 1, passes: false, ...story })) }, null, 2)}\n`;

/** The agent is a shell script that then claims to be done. Each launch is noted in the git folder. Review is off. */
export function planned(
  plan,
  script = 'echo 1 >$OUROBOROS_ITEM.txt',
  { config = {}, files = {}, file = 'prd.json' } = {},
) {
  const agent = `cat >${G}/prompt-$OUROBOROS_ITEM; echo $OUROBOROS_ITEM >>${G}/launches; ${script}; echo IMPLEMENTATION_COMPLETE`;
  const settings = {
    requireReview: false,
    checks: { test: 'test ! -e broken' },
    launcher: ['sh', '-c', agent],
    ...config,
  };
  const repo = makeRepo({ [file]: plan, '.ouroboros/config.json': JSON.stringify(settings), ...files });
  return {
    ...repo,
    run: (...flags) => repo.cli(['run', '--plan', file, '--id', 'shop', ...flags]),
    states: () =>
      repo
        .json(['status', 'shop'])
        .items.map(({ id, status }) => `${id} ${status}`)
        .join(', '),
    launches: () => repo.read('.git/launches').trim().split('\n').join(),
    subjects: () => repo.git('log', '--reverse', '--format=%s', 'main..ouroboros/shop').split('\n').filter(Boolean),
    ticks: () =>
      JSON.parse(repo.git('show', `ouroboros/shop:${file}`)).userStories.flatMap(({ id, passes }) =>
        passes ? id : [],
      ),
  };
}
