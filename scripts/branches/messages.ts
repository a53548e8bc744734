// Commit messages that hold no secret and that the project's commit-msg hook accepts. No hook is ever skipped.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inertSubject } from '../shipping/inert.ts';
import { runContained } from '../workspace/child.ts';
import { gitEnvironment } from '../workspace/git.ts';
import { type Bounds, git } from '../workspace/git-client.ts';
import type { Repo } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { oneLine } from '../workspace/text.ts';

/** Redacted before it is cut, since half a secret is no longer recognised. */
export const summaryOf = (text: string) => inertSubject(oneLine(redacted(text), 60));

/** The usual forms that hooks ask for, around a few plain lower-case words. */
export const conventional = (words: string) => [
  ...['chore', 'chore(branch)', 'feat', 'feat(branch)', 'fix'].map((type) => `${type}: ${words.slice(0, 34).trim()}`),
  `Apply ${words.slice(0, 44).trim()}`,
];

/** The first message that the hook accepts. Failing that the first of all, so that the commit shows the hook's words. */
export async function acceptedMessage({ root, gitDir }: Repo, messages: string[], bounds: Bounds): Promise<string> {
  const [first = ''] = messages;
  const hook = resolve(root, await git(root, ['rev-parse', '--git-path', 'hooks/commit-msg']));
  if (!existsSync(hook)) return first;
  const file = join(gitDir, 'OUROBOROS_EDITMSG');
  try {
    for (const message of messages) {
      writeFileSync(file, `${message}\n`);
      const { code } = await runContained([hook, file], { cwd: root, env: gitEnvironment(), ...bounds, onOutput() {} });
      if (code === 0) return message;
      if (code === null) break;
    }
    return first;
  } finally {
    rmSync(file, { force: true });
  }
}
