// What a worker may run by default, besides its project's own tools. Each entry stands for itself with any arguments.

const under = (program: string, rest: string) => rest.split(/,\s+/).map((one) => `${program} ${one}`);

export const READING = [
  ...'ls cat head tail wc grep rg find diff cmp sort uniq cut tr jq file stat du tree basename dirname'.split(' '),
  ...'realpath pwd cd which echo printf test true false export sleep date'.split(' '),
  ...under(
    'git',
    `status, diff, log, show, blame, grep, ls-files, ls-tree, rev-parse, rev-list, cat-file, merge-base, describe,
    shortlog, check-ignore, branch --show-current, branch --list, --no-pager diff, --no-pager log, --no-pager show`,
  ),
  ...under('ouroboros', 'status, log'),
];

export const WORKING = [
  ...'mkdir rmdir touch cp mv rm ln chmod sed awk tee patch'.split(' '),
  ...under('git', 'add, commit, mv, rm, apply'),
  ...under('ouroboros', 'verify, handoff, state, require'),
];

export const BRANCHING = under('ouroboros branch', 'add, step, list');

/** A job's worktree holds nothing of the user's. The stash is shared with their checkout, so it stays denied. */
export const IN_OWN_WORKTREE = under('git', 'restore, checkout --, checkout HEAD --');

/** These win over any wider entry, ours or in the host's own settings. A flag counts wherever it stands. */
export const DENIED = [
  ...under(
    'git',
    `push, pull, restore, reset, clean, stash, switch, checkout, rebase, merge, update-ref, symbolic-ref, filter-branch,
    worktree remove, commit --amend`,
  ),
  ...under('git branch', '-f, --force, -d, -D, --delete, -m, -M, --move, -C'),
  ...['npm', 'pnpm', 'yarn', 'yarn npm', 'bun'].flatMap((manager) => under(manager, 'publish, unpublish')),
  ...['deno', 'jsr', 'npx jsr', 'cargo', 'uv', 'poetry', 'pdm', 'hatch', 'flit'].map((tool) => `${tool} publish`),
  ...under('npx', 'npm publish, pnpm publish, lerna publish, changeset publish, semantic-release, release-it'),
  ...['twine upload', 'gem push', 'dotnet nuget push', 'mix hex.publish', 'mvn deploy', 'docker push'],
];

/** Words that mark a tool as one that changes files or dependencies, which is not for a reviewer. */
export const WRITES =
  /(?:^|[ :/-])(?:i|install|ci|add|remove|rm|uninstall|update|upgrade|sync|lock|get|tidy|require|format|fmt|fix|write|prettier|black|isort|gofmt|rustfmt)(?:$|[ :-])/;
