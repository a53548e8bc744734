import { failureOf, noteAnswer, noteReset, noteRetry } from '../failure.ts';
import { field, type Launcher } from '../launcher.ts';
import { command } from './command.ts';
import { noteCommand } from './sandbox.ts';
import { noteTurnUsage, pollTokens } from './tokens.ts';

const LIMITED = /usage limit|rate limit|high demand|at capacity/i;
const UNREACHED = /stream disconnected|connection failed|request timed out|error while reading the server response/i;
const LOGGED_OUT = /log ?in again|sign in again|access token could not be refreshed|missing environment variable/i;

/** Codex's failure event has only its own message, which no output of the agent reaches. `CodexErr` lists them. */
function statusIn(message: string): number {
  if (LOGGED_OUT.test(message)) return 401;
  if (LIMITED.test(message) || UNREACHED.test(message)) return 429;
  return Number(/\bstatus:? (\d{3})\b/.exec(message)?.[1]);
}

/** Codex gives local time, cut down to the minute, and leaves out today's date. */
function resetIn(message: string): number | undefined {
  const [, day, year, time] = /try again at (?:(\w{3} \d\d?)\w\w, (\d{4}) )?(\d\d?:\d\d [AP]M)/i.exec(message) ?? [];
  if (!time) return undefined;
  return Date.parse(`${day ? `${day} ${year}` : new Date().toDateString()} ${time}`) + 60_000 || undefined;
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
  pollTokens,

  command,

  read(event, outcome) {
    const item = field(event, 'item', 'type');
    if (item && item !== 'error') noteAnswer(outcome);
    if (event.type === 'thread.started') outcome.conversation = /^\w[\w-]*$/.exec(String(event.thread_id))?.[0];
    else if (item === 'agent_message') outcome.message = String(field(event, 'item', 'text'));
    else if (item === 'command_execution') noteCommand(event.item, outcome);
    else if (item === 'file_change') outcome.sandboxed = [];
    else if (event.type === 'error' && String(event.message).startsWith('Reconnecting')) {
      noteRetry(outcome, /\bstatus:? (\d{3})\b/.exec(String(event.message))?.[1], event.message);
    } else if (event.type === 'turn.completed') {
      noteAnswer(outcome);
      noteTurnUsage(outcome, event.usage);
    } else if (event.type === 'turn.failed') {
      const message = String(field(event, 'error', 'message'));
      outcome.failure = { ...failureOf(statusIn(message), message), detail: message };
      noteReset(outcome, resetIn(message));
    }
  },
};
