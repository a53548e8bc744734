import { statePath } from '../../workspace/repo.ts';
import { type Launch, modelFlag } from '../launcher.ts';

export function command(launch: Launch) {
  const { checkout, reviewing, conversation, permissions, extraArgs } = launch;
  const writable = reviewing ? [] : [...new Set([checkout.commonDir, checkout.gitDir])];
  return {
    argv: [
      ...['codex', 'exec', '--json', '--sandbox', reviewing ? 'read-only' : 'workspace-write'],
      ...writable.flatMap((folder) => ['--add-dir', folder]),
      // A login shell may set PATH anew, and so lose the programs that the gate finds.
      ...['--config', 'allow_login_shell=false'],
      // It takes rules for single commands only from the user's own files, so all that we can widen is the sandbox.
      ...(permissions.widened ? ['--config', 'sandbox_workspace_write.network_access=true'] : []),
      ...modelFlag(launch),
      ...extraArgs,
      ...(conversation ? ['resume', conversation] : []),
      '-',
    ],
    env: {
      // The sandbox stands in for the list of what is allowed, so our hook applies only the denials.
      OUROBOROS_PERMISSIONS: JSON.stringify({ ...permissions, allowed: ['*'] }),
      // npm fails where it can't write its cache, and the home folder is outside the sandbox.
      ...(permissions.widened && { npm_config_cache: statePath(checkout, 'npm-cache') }),
    },
  };
}
