import { failureOf, field, type Launcher, modelFlag } from '../launcher.ts';

/** Codex's failure event has only its own message, which no output of the agent reaches. */
function statusIn(message: string): number {
  if (/usage limit|rate limit|high demand|at capacity|stream disconnected/i.test(message)) return 429;
  if (/log ?in again|sign in again|quota exceeded|missing environment variable/i.test(message)) return 401;
  return Number(/\bstatus:? (\d{3})\b/.exec(message)?.[1]);
}

/**
 * Codex runs a plugin's hooks only once the user has trusted them, and we don't bypass that. Without them the
 * supervisor judges each exit itself, and continues the conversation.
 */
export const launcher: Launcher = {
  name: 'codex',
  host: 'argv',
  reportsCost: false,
  howToLogIn: 'Run `codex login`',
  howToAllow: 'Widen its sandbox with "launcherArgs" in .ouroboros/config.json',

  command(launch) {
    const { checkout, reviewing, conversation, extraArgs } = launch;
    const writable = reviewing ? [] : [...new Set([checkout.commonDir, checkout.gitDir])];
    return {
      argv: [
        ...['codex', 'exec', '--json', '--sandbox', reviewing ? 'read-only' : 'workspace-write'],
        ...writable.flatMap((folder) => ['--add-dir', folder]),
        ...modelFlag(launch),
        ...extraArgs,
        ...(conversation ? ['resume', conversation] : []),
        '-',
      ],
    };
  },

  read(event, outcome) {
    const item = field(event, 'item', 'type');
    if (event.type === 'thread.started') outcome.conversation = /^\w[\w-]*$/.exec(String(event.thread_id))?.[0];
    else if (item === 'agent_message') outcome.message = String(field(event, 'item', 'text'));
    else if (item === 'command_execution') outcome.activity = String(field(event, 'item', 'command'));
    else if (event.type === 'turn.failed') {
      const message = String(field(event, 'error', 'message'));
      outcome.failure = failureOf(statusIn(message), message);
    }
  },
};
