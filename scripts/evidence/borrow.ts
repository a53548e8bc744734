// Lends a checkout's dependencies to a worktree, through links. The project's own packages are the worktree's.

import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { isInside, MB } from '../workspace/files.ts';

const DEPENDENCIES = /(?:^|\/)(?:node_modules|vendor|deps|\.bundle|\.yarn|\.yarn\/[^/]+|vendor\/bundle)$/;
/** Where tools write among the dependencies. */
const CACHE = /^\.(?:cache|vite|vitest|vite-temp|tmp)$/;
/** Folders whose entries may lead to the project's own packages. */
const HOLDS_LINKS = /^(?:@.*|\.bin)$/;

const copy = (from: string, to: string) => cpSync(from, to, { mode: constants.COPYFILE_FICLONE });

/** `ignored` is what git ignores in the checkout. Of that, build output stays behind, since it would be stale. */
export function borrow(checkout: string, worktree: string, ignored: string[]): void {
  function relink(from: string, to: string): void {
    const target = resolve(dirname(from), readlinkSync(from));
    symlinkSync(isInside(checkout, target) ? join(worktree, relative(checkout, target)) : target, to, 'junction');
  }

  // The folder itself is the worktree's own, so that what a tool adds to it stays there.
  function lend(folder: string, into: string): void {
    mkdirSync(into);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const [from, to] = [join(folder, entry.name), join(into, entry.name)];
      if (CACHE.test(entry.name)) continue;
      if (entry.isSymbolicLink()) relink(from, to);
      else if (entry.isFile() && lstatSync(from).size < 4 * MB) copy(from, to);
      else if (entry.isDirectory() && HOLDS_LINKS.test(entry.name)) lend(from, to);
      else symlinkSync(from, to, 'junction');
    }
  }

  for (const path of ignored) {
    const [from, to] = [join(checkout, path), join(worktree, path)];
    if (!existsSync(from) || existsSync(to) || !existsSync(dirname(to))) continue;
    const real = realpathSync(from);
    const stat = lstatSync(real);
    if (stat.isDirectory() && DEPENDENCIES.test(path)) lend(real, to);
    else if (stat.isFile() && stat.size < 4 * MB) copy(real, to);
  }
}
