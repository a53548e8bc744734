import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Problem } from './problem.ts';
import { writeWhole } from './whole.ts';

/** One checkout of a git repository. */
export interface Repo {
  root: string;
  /** This checkout's own git folder, which holds its index. */
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

export function repoAt(dir: string): Repo | undefined {
  try {
    let gitDir = join(dir, '.git');
    if (statSync(gitDir).isFile()) gitDir = resolve(dir, readFileSync(gitDir, 'utf8').slice('gitdir:'.length).trim());
    if (!existsSync(join(gitDir, 'HEAD'))) return undefined;
    const link = join(gitDir, 'commondir');
    const commonDir = existsSync(link) ? resolve(gitDir, readFileSync(link, 'utf8').trim()) : gitDir;
    return { root: realpathSync(dir), gitDir, commonDir: realpathSync(commonDir) };
  } catch {
    return undefined;
  }
}

/** Innermost first. A session that has moved into a submodule still finds its task in the outer repository. */
export function enclosingRepos(dir: string): Repo[] {
  const here = repoAt(dir);
  const parent = dirname(dir);
  return [...(here ? [here] : []), ...(parent === dir ? [] : enclosingRepos(parent))];
}

export function requireRepo(dir: string): Repo {
  const [repo] = enclosingRepos(resolve(dir));
  if (!repo) throw new Problem(`${dir} is not in a git repository. Run \`git init\` there first.`);
  return repo;
}

export function statePath(repo: Repo, ...parts: string[]): string {
  return join(repo.commonDir, 'ouroboros', ...parts);
}

export function projectPath(root: string, ...parts: string[]): string {
  return join(root, '.ouroboros', ...parts);
}

const HIDING = {
  '.gitignore': '*\n!/config.json\n!/config.yaml\n!/config.yml\n!/loop-config.json\n',
  // Prettier enters dot folders and reads no ignore file in them. With this it passes whatever has no pragma.
  '.prettierrc': 'requirePragma: true\nparser: markdown\n',
};

/** A path under `.ouroboros/` that is ready to be written, and that neither `git status` nor a format check shows. */
export function writableProjectPath(root: string, ...parts: string[]): string {
  const path = projectPath(root, ...parts);
  mkdirSync(dirname(path), { recursive: true });
  for (const [name, text] of Object.entries(HIDING))
    if (!existsSync(projectPath(root, name))) writeWhole(projectPath(root, name), text);
  return path;
}
