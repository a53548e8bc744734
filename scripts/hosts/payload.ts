// Claude Code's hook payloads. Codex sends the same fields, our OpenCode plugin writes them, and Copilot's are turned
// into them.

import { hostCall } from '../stuck/host-calls.ts';
import { isObject } from '../workspace/objects.ts';
import { PLUGIN } from '../workspace/plugin.ts';
import { type Happening, type HostEvent, type Payload, type Prompt, UnknownShape } from './event.ts';
import { transcriptStart } from './transcript.ts';

function textField(payload: Payload, name: string, fallback?: string): string {
  const value = payload[name] ?? fallback;
  if (typeof value !== 'string') throw new UnknownShape(`"${name}" is missing or is not text`);
  return value;
}

const ours = (name: string) => (name.startsWith(`${PLUGIN}:`) ? name.slice(PLUGIN.length + 1) : undefined);

function subagent(payload: Payload): { agent: string; role?: string } {
  return { agent: textField(payload, 'agent_id'), role: ours(textField(payload, 'agent_type', '')) };
}

function running({ background_tasks: tasks }: Payload, ...types: string[]): Payload[] {
  return Array.isArray(tasks)
    ? tasks
        .filter(isObject)
        .filter((task) => types.includes(String(task.type)) && ['running', 'pending'].includes(String(task.status)))
    : [];
}

function callsIn(payload: Payload) {
  const calls = payload.tool_calls ?? [payload];
  if (!Array.isArray(calls) || !calls.every(isObject)) throw new UnknownShape('"tool_calls" is not a list of calls');
  // A batch comes from Claude Code, which starts the result of a failed command with its exit code.
  const failed = (call: Payload) =>
    payload.tool_calls && call.tool_name === 'Bash' ? /^Exit code \d/.test(String(call.tool_response)) : call.failed;
  return calls.map((call) => hostCall(textField(call, 'tool_name'), call.tool_input, call.tool_response, failed(call)));
}

/** One of our commands, typed as a prompt. The launcher has the same pattern. */
const COMMAND = /^\s*[/$](?:ouroboros-loops:([\w-]+)|(iterating-to-completion))(?:\s|$)/;

function prompt(text: string): Happening {
  const [typed, qualified, bare] = COMMAND.exec(text) ?? [];
  if (typed) return { type: 'command', name: qualified ?? bare ?? '', args: text.slice(typed.length) };
  return { type: 'prompt', text, fromUser: !/^<(task-notification>|agent-message|subagent_notification)/.test(text) };
}

function isRequest({ text }: Prompt): boolean {
  const event = prompt(text.trimStart());
  return event.type === 'prompt' && event.fromUser && event.text !== '';
}

function happening(payload: Payload, prompts: () => Prompt[]): Happening | undefined {
  const text = (name: string, fallback?: string) => textField(payload, name, fallback);
  const fromSubagent = Boolean(payload.agent_id);
  switch (text('hook_event_name')) {
    case 'SessionStart':
      return fromSubagent ? undefined : { type: 'session-start', compacted: payload.source === 'compact' };
    case 'UserPromptSubmit':
      return fromSubagent ? undefined : prompt(text('prompt'));
    case 'UserPromptExpansion':
      return {
        type: 'command',
        name: ours(text('command_name')) ?? text('command_name'),
        args: text('command_args', ''),
      };
    case 'PostToolUse':
    case 'PostToolBatch':
      return { type: 'tool-calls', agent: text('agent_id', '') || undefined, calls: callsIn(payload) };
    case 'SubagentStart':
      return { type: 'subagent-start', ...subagent(payload) };
    case 'SubagentStop':
      // Compaction ends as a subagent with no type, and its summary may quote a verdict.
      if (payload.agent_type === '') return undefined;
      return { type: 'subagent-stop', ...subagent(payload), message: text('last_assistant_message', '') };
    case 'Stop':
      return {
        type: 'stop',
        message: text('last_assistant_message', ''),
        backgroundSubagents: running(payload, 'subagent', 'workflow').length,
        backgroundJobs: running(payload, 'shell').map(({ command }) => String(command ?? '')),
        provisional: payload.provisional === true,
        prompts: () => prompts().filter(isRequest),
        sessionBegan: () => Number(payload.session_began) || transcriptStart(text('transcript_path', '')),
      };
    case 'Interrupt':
      return fromSubagent ? undefined : { type: 'interrupt' };
    case 'StopFailure':
      return fromSubagent ? undefined : { type: 'api-error', error: text('error', 'unknown') };
    case 'SessionEnd':
      return fromSubagent ? undefined : { type: 'session-end' };
    default:
      throw new UnknownShape(`"${text('hook_event_name')}" is not an event that the plugin handles`);
  }
}

export function readPayload(
  payload: Payload,
  host: string,
  prompts: () => Prompt[],
  pid?: number,
  projectDir?: string,
): HostEvent | undefined {
  const event = happening(payload, prompts);
  return (
    event && {
      ...event,
      host,
      session: textField(payload, 'session_id'),
      dirs: [textField(payload, 'cwd'), ...(projectDir ? [projectDir] : [])],
      pid,
      planning: payload.permission_mode === 'plan',
    }
  );
}
