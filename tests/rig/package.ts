import { execSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, pluginRoot, scratch } from './repo.ts';

/** A repository holding what a commit of the working tree would hold. */
export function publishedCopy() {
  const copy = makeRepo({}, { commit: false });
  const files = copy.git(
    '-C',
    pluginRoot,
    '-c',
    'safe.directory=*',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(pluginRoot, file))) cpSync(join(pluginRoot, file), join(copy.dir, file));
  }
  copy.commit('Publish');
  return copy;
}

let npmSettings: string | undefined;

/** A home whose npm installs from the cache that installing this checkout filled. */
export function homeWithNpmCache() {
  const home = scratch();
  npmSettings ??= execSync('npm config get registry cache cafile', { encoding: 'utf8' });
  writeFileSync(join(home, '.npmrc'), `${npmSettings}\nprefer-offline=true\naudit=false\nupdate-notifier=false\n`);
  writeFileSync(join(home, '.gitconfig'), '[user]\n\tname = Test\n\temail = test@example.com\n');
  return home;
}
