import { PLUGIN } from '../../workspace/plugin.ts';
import type { Adapter, Payload } from '../event.ts';
import { field } from '../launcher.ts';
import { readPayload } from '../payload.ts';
import { promptsIn } from '../transcript.ts';
import { lastMessage, logOf, runningSubagents } from './session-log.ts';

/** Copilot submits the reason for a refused stop as if the user had typed it, so ours carry this mark. */
const MARK = `[${PLUGIN}]`;

const isTyped = (text: string) => !text.startsWith(MARK) && !text.startsWith('<system_notification>');

function typedIn({ type, agentId, data }: Payload): string | undefined {
  const text = field(data, 'content');
  return type === 'user.message' && !agentId && typeof text === 'string' && isTyped(text) ? text : undefined;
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
  if (name === 'Stop') return agent ? undefined : { last_assistant_message: lastMessage(log) };
  if (name !== 'SessionEnd') return {};
  if (payload.reason === 'error') return { hook_event_name: 'StopFailure', error: 'Copilot ended with an error' };
  // Under `-p` this comes while a background subagent works, whose end then wakes the session.
  return payload.reason === 'complete' && runningSubagents(logOf(payload.session_id)) > 0 ? undefined : {};
}

export const adapter: Adapter = {
  toEvent(payload) {
    const fields = translated(payload);
    const prompts = () => promptsIn(payload.transcript_path, typedIn);
    const event =
      fields && readPayload({ ...payload, ...fields }, 'copilot', prompts, undefined, process.env.COPILOT_PROJECT_DIR);
    if (event?.type === 'prompt') return { ...event, fromUser: isTyped(event.text) };
    if (event?.type === 'stop') return { ...event, backgroundSubagents: runningSubagents(payload.transcript_path) };
    return event;
  },

  toOutput({ agent, user, final }, { hook_event_name: name }) {
    if (final) return { handled: true, responseContent: user };
    if (agent && (name === 'Stop' || name === 'SubagentStop'))
      return { systemMessage: user, decision: 'block', reason: `${MARK} ${agent}` };
    return { systemMessage: user, additionalContext: agent };
  },
};
