import type { Adapter } from '../event.ts';
import { readPayload } from '../payload.ts';
import { promptsIn } from '../transcript.ts';
import { typedIn } from './prompts.ts';

export const adapter: Adapter = {
  toEvent(payload) {
    const prompts = () => promptsIn(payload.transcript_path, typedIn);
    const event = readPayload(
      payload,
      'claude',
      prompts,
      Number(process.env.CLAUDE_PID),
      process.env.CLAUDE_PROJECT_DIR,
    );
    // A slash command arrives twice: as a prompt, and then as its expansion.
    return event?.type === 'command' && payload.hook_event_name === 'UserPromptSubmit' ? undefined : event;
  },

  toOutput({ agent, user, final, halt }, { hook_event_name: hookEventName }) {
    if (final) return { continue: false, stopReason: user?.includes('\n') ? `\n${user}` : user };
    // On a stop, added context continues the turn as `decision: "block"` does, but doesn't show as an error.
    const output = { systemMessage: user, hookSpecificOutput: agent && { hookEventName, additionalContext: agent } };
    return halt ? { ...output, continue: false, stopReason: user } : output;
  },
};
