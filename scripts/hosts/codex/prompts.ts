// What the user typed, in Codex's rollout file. Only its events tell: the model's own "user" messages also hold
// AGENTS.md, skills and the hooks' text.
import type { Payload } from '../event.ts';
import { field } from '../launcher.ts';
import { textsOf } from '../transcript.ts';

export function typedIn({ type, payload }: Payload): string | undefined {
  if (type !== 'event_msg') return undefined;
  if (field(payload, 'type') === 'user_message') return textsOf(field(payload, 'message')).join('\n');
  const typed = field(payload, 'type') === 'item_completed' && field(payload, 'item', 'type') === 'UserMessage';
  return typed ? textsOf(field(payload, 'item', 'content')).join('\n') : undefined;
}
