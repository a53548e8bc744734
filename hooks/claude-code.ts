import { transcriptStart } from '../scripts/tasks/adopt.ts';
import { type Role, SIGNALS } from '../scripts/tasks/signals.ts';
import { isObject } from '../scripts/workspace/documents.ts';
import { PLUGIN } from '../scripts/workspace/plugin.ts';
import { type Adapter, type Happening, textField, UnknownShape } from './event.ts';

type Payload = Record<string, unknown>;

const ours = (name: string) => (name.startsWith(`${PLUGIN}:`) ? name.slice(PLUGIN.length + 1) : undefined);

function subagent(payload: Payload): { agent: string; role?: Role } {
  const name = ours(textField(payload, 'agent_type', '')) ?? '';
  return { agent: textField(payload, 'agent_id'), role: Object.hasOwn(SIGNALS, name) ? (name as Role) : undefined };
}

/** Background shell jobs don't count: a dev server never ends. */
function runningSubagents({ background_tasks: tasks }: Payload): number {
  const running = (task: unknown) => isObject(task) && task.type === 'subagent' && task.status === 'running';
  return Array.isArray(tasks) ? tasks.filter(running).length : 0;
}

function happening(payload: Payload): Happening | undefined {
  const text = (name: string, fallback?: string) => textField(payload, name, fallback);
  switch (text('hook_event_name')) {
    case 'SessionStart':
      return { type: 'session-start', compacted: payload.source === 'compact' };
    case 'UserPromptSubmit':
      // Our slash commands pass through here first, and are dealt with when they are expanded.
      if (/^\s*\/(ouroboros-loops:|iterating-to-completion\b)/.test(text('prompt'))) return undefined;
      return { type: 'prompt', fromUser: !/^<(task-notification>|agent-message)/.test(text('prompt')) };
    case 'UserPromptExpansion':
      return {
        type: 'command',
        name: ours(text('command_name')) ?? text('command_name'),
        args: text('command_args', ''),
      };
    case 'PostToolBatch':
      return { type: 'tool-calls', agent: text('agent_id', '') || undefined };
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
        backgroundSubagents: runningSubagents(payload),
        sessionBegan: () => transcriptStart(text('transcript_path', '')),
      };
    case 'Interrupt':
      return payload.agent_id ? undefined : { type: 'interrupt' };
    case 'StopFailure':
      return payload.agent_id ? undefined : { type: 'api-error', error: text('error', 'unknown') };
    case 'SessionEnd':
      return { type: 'session-end' };
    default:
      throw new UnknownShape(`"${text('hook_event_name')}" is not an event that the plugin handles`);
  }
}

export const claudeCode: Adapter = {
  toEvent(payload) {
    const event = happening(payload);
    return (
      event && {
        ...event,
        host: 'claude',
        session: textField(payload, 'session_id'),
        dirs: [textField(payload, 'cwd'), process.env.CLAUDE_PROJECT_DIR ?? ''].filter(Boolean),
        pid: Number(process.env.CLAUDE_PID),
        planning: payload.permission_mode === 'plan',
      }
    );
  },

  toOutput({ agent, user, final }, { hook_event_name: hookEventName }) {
    if (final) return { continue: false, stopReason: user?.includes('\n') ? `\n${user}` : user };
    // On a stop, added context continues the turn as `decision: "block"` does, but doesn't show as an error.
    return { systemMessage: user, hookSpecificOutput: agent && { hookEventName, additionalContext: agent } };
  },
};
