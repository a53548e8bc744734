import { childEnvironment, onPath, runContained } from '../workspace/child.ts';
import { Problem } from '../workspace/problem.ts';
import { clip } from '../workspace/text.ts';

export async function gh(root: string, args: string[], input = ''): Promise<string> {
  const output = { stdout: '', stderr: '' };
  const { code, timedOut } = await runContained(['gh', ...args], {
    cwd: root,
    env: {
      ...childEnvironment(),
      GH_PROMPT_DISABLED: '1',
      GH_NO_UPDATE_NOTIFIER: '1',
      NO_COLOR: '1',
      CLICOLOR_FORCE: '0',
    },
    input,
    timeoutMs: 120_000,
    onOutput(chunk, stream) {
      output[stream] += chunk;
    },
  });
  if (code === 0) return output.stdout.trim();
  throw new Problem(
    `gh ${args.slice(0, 2).join(' ')} ${timedOut ? 'timed out' : `failed: ${clip(output.stderr.trim(), 1000)}`}`,
  );
}

/** GitHub Enterprise can have any name. gh answers for a host that it has no login for without contacting it. */
export async function ghKnows(root: string, host: string): Promise<boolean> {
  if (process.env.GH_HOST?.toLowerCase() === host) return true;
  if (!onPath('gh')) return false;
  return gh(root, ['auth', 'status', `--hostname=${host}`]).then(
    () => true,
    () => false,
  );
}

/** A remote's address keeps working after its owner is renamed, but pull requests carry the new name. */
export async function ownerNow(root: string, host: string, project: string): Promise<string | undefined> {
  try {
    return JSON.parse(await gh(root, ['repo', 'view', '--json=owner', '--', `${host}/${project}`])).owner.login;
  } catch {
    return undefined;
  }
}

export async function updateThroughApi(
  root: string,
  url: string,
  text: { title: string; body: string },
  reviewers: string[],
): Promise<void> {
  const { host, pathname } = new URL(url);
  const call = (method: string, path: string, fields: object) =>
    gh(
      root,
      [
        'api',
        `repos${pathname.replace(/\/pull\/(\d+)$/, '/pulls/$1')}${path}`,
        `--hostname=${host}`,
        `--method=${method}`,
        '--input=-',
      ],
      JSON.stringify(fields),
    );
  await call('PATCH', '', text);
  const names = reviewers.flatMap((one) => one.split(','));
  const team_reviewers = names.flatMap((name) => name.split('/').slice(1));
  if (names.length > 0)
    await call('POST', '/requested_reviewers', {
      reviewers: names.filter((name) => !name.includes('/')),
      team_reviewers,
    });
}
