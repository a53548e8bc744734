// Programs that only some tests need. CI installs them all, and elsewhere a test says that it was left out.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { cleanEnv } from './repo.ts';

/** The folders on our PATH that hold a program which answers to `args`, with a version of at least `minimum`. */
export function foldersWith(program, minimum = '0', args = ['--version']) {
  return [...new Set(process.env.PATH.split(delimiter))].filter((folder) => {
    const { stdout, status } = spawnSync(join(folder, program), args, { env: cleanEnv(), encoding: 'utf8' });
    const [version = '0'] = /\d+\.\d+/.exec(stdout ?? '') ?? [];
    return status === 0 && version.localeCompare(minimum, 'en', { numeric: true }) >= 0;
  });
}

/** For `test`'s options. In CI a missing program fails the test instead. */
export const unless = (found, what) => ({ skip: !found && !process.env.CI && `needs ${what}` });

export const withFirstOnPath = (folder) => ({ PATH: `${folder}${delimiter}${cleanEnv().PATH}` });
