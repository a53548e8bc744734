import { statePath } from '../../workspace/repo.ts';
import { type Launch, modelFlag } from '../launcher.ts';

export function command(launch: Launch) {
  const { checkout, reviewing, conversation, permissions, extraArgs } = launch;
  const writable = reviewing ? [] : [...new Set([checkout.commonDir, checkout.gitDir])];
  return {
    argv: [
      ...['codex', 'exec', '--json', '--sandbox', reviewing ? 'read-only' : 'workspace-write'],
      ...writable.flatMap((folder) => ['--add-dir', folder]),
      // It takes rules for single commands only from the user's own files, so all that we can widen is the sandbox.
      ...(permissions.widened ? ['--config', 'sandbox_workspace_write.network_access=true'] : []),
      ...modelFlag(launch),
      ...extraArgs,
      ...(conversation ? ['resume', conversation] : []),
      '-',
    ],
    // npm fails where it can't write its cache, and the home folder is outside the sandbox.
    env: permissions.widened ? { npm_config_cache: statePath(checkout, 'npm-cache') } : {},
  };
}
