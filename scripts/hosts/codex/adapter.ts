import type { Adapter } from '../event.ts';
import { readPayload } from '../payload.ts';
import { promptsIn } from '../transcript.ts';
import { typedIn } from './prompts.ts';

export const adapter: Adapter = {
  toEvent: (payload) => readPayload(payload, 'codex', () => promptsIn(payload.transcript_path, typedIn)),

  // A key that Codex doesn't expect for the event fails the hook, which lets a stop through.
  toOutput({ agent, user, final }, { hook_event_name: hookEventName }) {
    // A hook that failed has judged nothing, so its warning denies too.
    if (hookEventName === 'PreToolUse') {
      return {
        hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: agent ?? user },
      };
    }
    if (final) return { decision: 'block', reason: user };
    if (!agent) return { systemMessage: user };
    if (hookEventName === 'Stop' || hookEventName === 'SubagentStop') {
      return { systemMessage: user, decision: 'block', reason: agent };
    }
    return { systemMessage: user, hookSpecificOutput: { hookEventName, additionalContext: agent } };
  },
};
