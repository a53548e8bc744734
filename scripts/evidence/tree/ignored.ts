// What git ignores is in no fingerprint and no commit. Most of it can be made again, but some was written by hand.
import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { entries, git } from '../../git/client.ts';

/** Dependencies and caches, wherever they are. */
const TOOL_FOLDER =
  /^(?:node_modules|bower_components|site-packages|__pycache__|__pypackages__|Pods|DerivedData|htmlcov|dist-newstyle|zig-out|\.?zig-cache|cmake-build-.*|.*\.egg-info|\..*[-_]cache|\.(?:ouroboros|git|venv|cache|tox|nox|eggs|hypothesis|next|nuxt|output|svelte-kit|astro|angular|turbo|nx|vite|docusaurus|expo|yarn|pnpm-store|npm|gradle|m2|kotlin|build|bundle|dart_tool|stack-work|terraform|direnv|pixi|nyc_output|idea|vs))$/;
const TOOL_FILE =
  /(?:\.(?:py[co]|class|o|obj|a|so|dylib|dll|exe|log|pid|swp|tsbuildinfo|gcda|gcno|profraw|lcov|lockb?)|-lock\.(?:json|yaml)|^\.(?:DS_Store|coverage|coverage\..*|\w+cache|pnp\..*|phpunit\..*)|^(?:Thumbs\.db|next-env\.d\.ts))$/;
const TOOL_PATH = /(?:^|\/)(?:\.husky\/_|\.claude\/(?:settings\.local\.json|worktrees))$/;
const TOOL_MARKS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG', 'CMakeCache.txt', '.buildinfo'];

/** These names mean a tool's folder only at the top of a package: `docs/build` may be anything. */
const VENDORED = /^(?:vendor|deps|_deps|venv)$/;
const OUTPUT = /^(?:dist|target|coverage|_build|_site|test-results|playwright-report|storybook-static)$/;
const PERHAPS_OUTPUT = /^(?:build|out|obj)$/;
const MANIFEST =
  /^(?:package\.json|Cargo\.toml|go\.mod|pom\.xml|pyproject\.toml|setup\.py|Gemfile|composer\.json|mix\.exs|Makefile|CMakeLists\.txt|build\.gradle(?:\.kts)?|.*\.[cf]sproj)$/;
/** What people write and builds seldom do. */
const BY_HAND = /^(?!readme|license|changelog).*\.(?:md|rst|sh|sql|patch)$/i;

/** Past this many entries of one ignored folder, it is named and not read. */
const MOST_READ = 3000;

export interface Ignored {
  /** Ends in a slash for an inner repository, and for a folder too large to read. */
  path: string;
  is: 'stray' | 'perhaps output' | 'repository';
}

function inside(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function look(root: string, top: string, isFolder: boolean): Ignored[] {
  const found: Ignored[] = [];
  const queue = [{ path: top, isFolder, is: 'stray' as Ignored['is'] }];
  const atPackageTop = (path: string) =>
    !path.includes('/') || inside(join(root, dirname(path))).some(({ name }) => MANIFEST.test(name));
  for (const { path, isFolder, is } of queue) {
    const name = basename(path);
    if (TOOL_FOLDER.test(name) || TOOL_PATH.test(path)) continue;
    if (!isFolder) {
      if (!TOOL_FILE.test(name)) found.push({ path, is: BY_HAND.test(name) ? 'stray' : is });
      continue;
    }
    const named = (pattern: RegExp) => pattern.test(name) && atPackageTop(path);
    if (named(VENDORED) || TOOL_MARKS.some((mark) => existsSync(join(root, path, mark)))) continue;
    if (existsSync(join(root, path, '.git'))) {
      if (is === 'stray') found.push({ path: `${path}/`, is: 'repository' });
      continue;
    }
    const output = named(OUTPUT);
    const children = inside(join(root, path)).filter((one) => !output || BY_HAND.test(one.name));
    const within = named(PERHAPS_OUTPUT) ? 'perhaps output' : is;
    if (queue.length + children.length > MOST_READ) found.push({ path: `${path}/`, is: within });
    else
      queue.push(...children.map((one) => ({ path: `${path}/${one.name}`, isFolder: one.isDirectory(), is: within })));
  }
  return found;
}

/** Everything ignored, less what is surely a dependency, a cache or a build's output. */
export async function ignoredIn(root: string): Promise<Ignored[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const listed = entries(await git(root, args)).sort();
  return (
    listed
      // A folder that holds only ignored things is listed before them.
      .filter((path, at) => !(path.endsWith('/') && listed[at + 1]?.startsWith(path)))
      .filter((path) => !path.split('/').some((name) => TOOL_FOLDER.test(name)) && !TOOL_PATH.test(dirname(path)))
      .flatMap((path) => look(root, path.replace(/\/$/, ''), path.endsWith('/')))
  );
}

/** Ignored paths that don't look like dependencies, caches or build output, and so may be somebody's work. */
export async function strayIgnored(root: string): Promise<string[]> {
  return (await ignoredIn(root)).flatMap(({ path, is }) => (is === 'perhaps output' ? [] : path)).sort();
}
