// Commit messages that hold no secret and that the project's commit-msg hook accepts. No hook is ever skipped.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { childEnvironment, runContained } from '../workspace/child.ts';
import { readText } from '../workspace/files.ts';
import { inertSubject } from '../workspace/inert.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { oneLine } from '../workspace/text.ts';
import { type Bounds, git } from './client.ts';

const TICKET = /\b[A-Z][A-Z\d]{1,9}-\d{1,7}\b|#\d{1,7}\b/g;
const STANDARD = /^(?:UTF|UCS|SHA|MD|AES|RSA|ISO|RFC|PEP|CVE|ECMA|ES|HTTP|TLS|GPL|BSD)-/;
const MOST_TICKETS = 3;

/** Redacted before it is cut, since half a secret is no longer recognised. */
export const subjectFrom = (text: string) => inertSubject(oneLine(redacted(text), 60));

export interface Phrasing {
  /** The worker's own subject, which is tried first. */
  proposed?: string;
  usual: string;
  /** A few plain lower-case words, for the forms that hooks ask for. */
  words: string;
  body?: string;
  /** A message that was written for this work already. */
  written?: string;
  /** Texts that may name its ticket, the likeliest first. A ticket is never made up. */
  about?: (string | null | undefined)[];
}

function* messagesOf({ proposed, usual, words, body, written, about = [] }: Phrasing): Generator<string> {
  const [few, more] = [words.slice(0, 34).trim(), words.slice(0, 44).trim()];
  const whole = (subject: string) => (body ? `${subject}\n\n${body}` : subject);
  const conventional = ['chore', 'chore(branch)', 'feat', 'feat(branch)', 'fix'].map((type) => `${type}: ${few}`);
  if (proposed) yield whole(proposed);
  yield* [usual, ...conventional, `Apply ${more}`].map(whole);
  const named = redacted([written, ...about].join('\n')).match(TICKET) ?? [];
  for (const id of [...new Set(named)].filter((one) => !STANDARD.test(one)).slice(0, MOST_TICKETS)) {
    const leading = [`${id}: ${more}`, `${id} ${more}`, `[${id}] ${more}`, `${id} chore: ${few}`];
    const typed = ['chore', 'feat'].flatMap((type) => [
      `${type}(${id}): ${few}`,
      `${type}: ${id} ${few}`,
      `${type}: ${few} (${id})`,
      `${type}: ${few} [${id}]`,
    ]);
    yield* [...leading, ...typed].map(whole);
    yield `${whole(`chore: ${few}`)}\n\nRefs: ${id}`;
  }
  if (written) yield redacted(written);
}

/** What was last given to `git commit` in this worktree, accepted or not. */
export const lastMessage = ({ gitDir }: Repo) =>
  readText(join(gitDir, 'COMMIT_EDITMSG'))
    ?.replace(/^#(?:\s.*)?$/gm, '')
    .trim()
    .slice(0, 4000);

/** The first message that the hook accepts. Failing that the usual one, so that the commit shows the hook's words. */
export async function acceptedMessage({ root, gitDir }: Repo, wording: Phrasing, bounds: Bounds) {
  const [usual = ''] = messagesOf(wording);
  const hook = resolve(root, await git(root, ['rev-parse', '--git-path', 'hooks/commit-msg']));
  if (!existsSync(hook)) return { message: usual, refused: false };
  const file = join(gitDir, 'OUROBOROS_EDITMSG');
  try {
    for (const message of messagesOf(wording)) {
      writeFileSync(file, `${message}\n`);
      const { code } = await runContained([hook, file], {
        cwd: root,
        env: childEnvironment(root),
        ...bounds,
        onOutput() {},
      });
      if (code === 0 || code === null) return { message: code === 0 ? message : usual, refused: false };
    }
    return { message: usual, refused: true };
  } finally {
    rmSync(file, { force: true });
  }
}
