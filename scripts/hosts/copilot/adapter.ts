import { PLUGIN, pluginRoot } from '../../workspace/plugin.ts';
import type { Adapter, Payload } from '../event.ts';
import { field } from '../launcher.ts';
import { readPayload } from '../payload.ts';
import { promptsIn } from '../transcript.ts';
import { awaitStopEntry, lastMessage, logOf, runningSubagents } from './session-log.ts';

/** Copilot submits the reason for a refused stop as if the user had typed it, so ours carry this mark. */
const MARK = `[${PLUGIN}]`;

const isTyped = (text: string) => !text.startsWith(MARK) && !text.startsWith('<system_notification>');

function typedIn({ type, agentId, data }: Payload): string | undefined {
  const text = field(data, 'content');
  return type === 'user.message' && !agentId && typeof text === 'string' && isTyped(text) ? text : undefined;
}

/** The interactive screen puts a skill's text in place of the command that was typed. The launcher knows this start too. */
function asTyped(prompt: string): string {
  const command = /^The user explicitly invoked the "(\/[^"\s]+)" skill\./.exec(prompt)?.[1];
  if (!command) return prompt;
  const label = '\n\nARGUMENTS: ';
  const [from, to] = [prompt.indexOf(label), prompt.lastIndexOf('\n</skill-context>')];
  return from < 0 ? command : `${command} ${prompt.slice(from + label.length, to < from ? undefined : to)}`;
}

function toolCall({ tool_result, error }: Payload): Payload {
  const text = String(field(tool_result, 'text_result_for_llm') ?? error ?? '');
  // The shell's number differs at each call, which would hide a repeat.
  const [ending, code] = /<shellId: \S{1,64} completed with exit code (\d+)>$/.exec(text) ?? [];
  return {
    hook_event_name: 'PostToolUse',
    tool_response: ending ? text.slice(0, -ending.length) : text,
    failed: code ? code !== '0' : error !== undefined,
  };
}

/** The fields that make a payload read as Claude Code's. Undefined for an event that is of no interest. */
function translated(payload: Payload): Payload | undefined {
  const { hook_event_name: name, agent_id: agent, transcript_path: log } = payload;
  if (name === undefined && agent) return { hook_event_name: 'SubagentStart', session_id: payload.sessionId };
  if (name === 'PostToolUse' || name === 'PostToolUseFailure')
    return { ...toolCall(payload), session_id: payload.parent_agent_id ?? payload.session_id };
  if (name === 'UserPromptSubmit' && typeof payload.prompt === 'string') return { prompt: asTyped(payload.prompt) };
  if (name === 'Stop') {
    if (agent) return undefined;
    awaitStopEntry(log, payload.timestamp);
    return { last_assistant_message: lastMessage(log) };
  }
  if (name !== 'SessionEnd') return {};
  if (payload.reason === 'error') return { hook_event_name: 'StopFailure', error: 'Copilot ended with an error' };
  // Under `-p` this comes while a background subagent works, whose end then wakes the session.
  return payload.reason === 'complete' && runningSubagents(logOf(payload.session_id)) > 0 ? undefined : {};
}

export const adapter: Adapter = {
  toEvent(payload) {
    // Copilot runs an installed copy's hooks beside those that the launcher gave it, which would judge each event twice.
    if ((process.env.OUROBOROS_WORKER_PLUGIN ?? pluginRoot) !== pluginRoot) return undefined;
    const fields = translated(payload);
    const prompts = () => promptsIn(payload.transcript_path, typedIn);
    const event =
      fields && readPayload({ ...payload, ...fields }, 'copilot', prompts, undefined, process.env.COPILOT_PROJECT_DIR);
    if (event?.type === 'prompt') return { ...event, fromUser: isTyped(event.text) };
    if (event?.type === 'stop') return { ...event, backgroundSubagents: runningSubagents(payload.transcript_path) };
    return event;
  },

  toOutput({ agent, user, final }, { hook_event_name: name }) {
    // A hook that failed has judged nothing, so its warning denies too.
    if (name === 'PreToolUse') return { permissionDecision: 'deny', permissionDecisionReason: agent ?? user };
    // This is shown as Markdown, which would join the lines.
    if (final) return { handled: true, responseContent: user?.includes('\n') ? `~~~~\n${user}\n~~~~` : user };
    // Copilot doesn't print a `systemMessage` under `-p`.
    const shown = user ? [{ type: 'progress', message: user }] : [];
    const refusing = agent && (name === 'Stop' || name === 'SubagentStop');
    return [...shown, refusing ? { decision: 'block', reason: `${MARK} ${agent}` } : { additionalContext: agent }];
  },
};
