// A venv that has the packages of one of the user's Python environments, and a worktree's source where that has the
// checkout's. It needs no network, and what is installed in it stays in it.

import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { join as shellLine } from 'shlex';
import { isInside, namesIn, readText } from '../workspace/files.ts';

export interface Python {
  executable: string;
  prefix: string;
  /** Such as `python3.12`. */
  library: string;
  /** Where its packages are, in the order in which it looks. */
  sites: string[];
  /** Console scripts: the name, and `module:function`. */
  scripts: [string, string][];
}

/** Prints a `Python` on its last line. */
export const DESCRIBE = `
import sys
del sys.path[0]
import json, os, site, sysconfig
from importlib.metadata import distributions
known = site.getsitepackages() + [site.getusersitepackages()]
print('\\n' + json.dumps({
  'executable': sys.executable,
  'prefix': sys.prefix,
  'library': os.path.basename(sysconfig.get_path('stdlib')),
  'sites': [path for path in sys.path if path in known],
  'scripts': [[e.name, e.value] for d in distributions() for e in d.entry_points if e.group == 'console_scripts'],
}))`;

export interface Move {
  checkout: string;
  worktree: string;
}

const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/** An environment that lies in the checkout is borrowed, so its own paths stay. */
function moved(path: string, { prefix }: Python, { checkout, worktree }: Move): string {
  const isBorrowed = isInside(checkout, real(prefix)) && isInside(real(prefix), real(path));
  return isInside(checkout, real(path)) && !isBorrowed ? join(worktree, relative(checkout, real(path))) : path;
}

/** An editable install is a path in a .pth file, or a line there that imports a finder which holds the path. */
function layPackages(python: Python, into: string, move: Move): void {
  const movedCode = (code: string) => code.replace(/(?<=['"])\/[^'"\n]+(?=['"])/g, (path) => moved(path, python, move));
  const lines: string[] = [];
  for (const site of python.sites) {
    lines.push(site);
    const files = namesIn(site).filter((name) => /^[^.].*\.pth$/.test(name));
    for (const line of files.sort().flatMap((name) => (readText(join(site, name)) ?? '').split(/\r?\n/))) {
      const module = /^import\s+(\w+)/.exec(line)?.[1];
      if (!module) {
        if (/^[^#\s]/.test(line)) lines.push(moved(resolve(site, line.trimEnd()), python, move));
        continue;
      }
      // Old namespace packages ask which folder their .pth file is in.
      lines.push(movedCode(line).replaceAll("sys._getframe(1).f_locals['sitedir']", JSON.stringify(site)));
      const finder = readText(join(site, `${module}.py`)) ?? '';
      if (movedCode(finder) !== finder) writeFileSync(join(into, `${module}.py`), movedCode(finder));
    }
  }
  writeFileSync(join(into, 'zz-borrowed.pth'), `${lines.join('\n')}\n`);
}

/** Never links, through which an installer could write. The user's scripts name the user's Python in their first line. */
function layPrograms({ prefix, scripts }: Python, bin: string): void {
  const add = (name: string, ...command: string[]) => {
    const path = join(bin, basename(name));
    if (!existsSync(path)) writeFileSync(path, `#!/bin/sh\nexec ${shellLine(command)} "$@"\n`, { mode: 0o755 });
  };
  const sources = join(dirname(bin), 'borrowed-scripts');
  mkdirSync(sources, { recursive: true });
  const addScript = (name: string, code: string) => {
    const source = join(sources, basename(name));
    if (!existsSync(source)) writeFileSync(source, code);
    add(name, join(bin, 'python'), source);
  };
  for (const [name, target] of scripts) {
    const [, module, call] = /^([\w.]+)\s*:\s*([\w.]+)/.exec(target) ?? [];
    const start = `sys.exit(importlib.import_module('${module}').${call}())`;
    if (call) addScript(name, `import importlib, sys\nif __name__ == '__main__':\n    ${start}\n`);
  }
  // The other programs of a Python that is no venv stay on PATH.
  if (!existsSync(join(prefix, 'pyvenv.cfg'))) return;
  for (const name of namesIn(join(prefix, 'bin'))) {
    const path = join(prefix, 'bin', name);
    const stat = statSync(path, { throwIfNoEntry: false });
    if (!stat?.isFile() || !(stat.mode & 0o100)) continue;
    const text = stat.size < 1_000_000 ? readFileSync(path, 'utf8') : '';
    if (/^#!(?:.*python|\/bin\/sh\n'''exec')/.test(text)) addScript(name, text);
    else add(name, path);
  }
}

/** Fills the empty venv at `folder`, or brings it up to date. */
export function layOver(python: Python, folder: string, move: Move): void {
  const site = join(folder, 'lib', python.library, 'site-packages');
  mkdirSync(site, { recursive: true });
  writeFileSync(join(folder, '.gitignore'), '*\n');
  layPackages(python, site, move);
  layPrograms(python, join(folder, 'bin'));
}

/** One that a tool has made anew since is the worktree's own. */
export const isOverlay = (folder: string) => existsSync(join(folder, 'borrowed-scripts'));
