// An agent's own commits pass no check of ours, and a merge or a push carries them all, even one whose secret was removed later.
import { git, tryGit } from '../workspace/git.ts';
import { secretsInFile } from '../workspace/secrets.ts';

/** The commits whose message or added lines hold a secret that `base` doesn't have already. */
export async function secretsBetween(root: string, base: string, tip: string, not: string[] = []): Promise<string[]> {
  const plainly = ['--no-color', '--no-ext-diff', '--no-textconv', '--no-show-signature', '--unified=0'];
  const log = await git(root, [
    'log',
    '--patch',
    ...plainly,
    '--format=%x00%h%x00%B%x00',
    `${base}..${tip}`,
    '--not',
    ...not,
    '--',
  ]);
  const found: string[] = [];
  for (const [, commit = '', message, patch = ''] of log.matchAll(/\0(\w+)\0([^\0]*)\0([^\0]*)/g)) {
    const added = patch.split('\n').flatMap((line) => (line.startsWith('+') ? line.slice(1) : []));
    for (const secret of new Set(secretsInFile([message, ...added].join('\n')))) {
      // Of a key, a line of its body tells it from any other.
      const input = secret.split('\n').find((line) => line.trim() && !line.includes('-----')) ?? secret;
      if ((await tryGit(root, ['grep', '--quiet', '--fixed-strings', '-f', '-', base, '--'], { input })).ok) continue;
      found.push(commit);
      break;
    }
  }
  return found;
}
