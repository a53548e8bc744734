// Looks through the files of the task's start, for the few signs that the changed files alone can't settle.
import { posix } from 'node:path';
import { contents } from '../evidence/tree/changes.ts';
import { objectsEnvironment, type TreeSource } from '../evidence/tree/fingerprint.ts';
import { entries, git, tryGit } from '../git/client.ts';

/** The files that end like one of `beside`, are `wanted`, and hold any of the words. */
export type Search = (
  words: string[],
  beside: string[],
  wanted: (path: string) => boolean,
) => Promise<{ path: string; text: string }[]>;

const MOST_WORDS = 50;
const MOST_FILES = 200;

export const searchIn =
  (source: TreeSource, tree: string): Search =>
  async (words, beside, wanted) => {
    if (words.length === 0) return [];
    const [root, env] = [source.repo.root, objectsEnvironment(source)];
    const input = `${[...new Set(words)].slice(0, MOST_WORDS).join('\n')}\n`;
    const endings = new Set(beside.map((path) => `*${posix.extname(path).replace(/^\.[cm]?[jt]sx?$/, '[jt]s*')}`));
    const flags = ['-lzIF', '--no-color', '--no-recurse-submodules', '-f', '-'];
    // With no match, git fails.
    const { stdout } = await tryGit(root, ['grep', ...flags, tree, '--', ...endings], { env, input });
    const paths = entries(stdout)
      .map((entry) => entry.slice(tree.length + 1))
      .filter(wanted)
      .slice(0, MOST_FILES);
    if (paths.length === 0) return [];
    const listing = await git(root, ['ls-tree', '-z', tree, '--', ...paths.map((path) => `./${path}`)], { env });
    const files = [...listing.matchAll(/ (\w+)\t([^\0]+)\0/g)].map(([, before, path = '']) => ({ path, before }));
    const texts = await contents(source, files);
    return files.map(({ path, before }) => ({ path, text: texts.get(before) ?? '' }));
  };
