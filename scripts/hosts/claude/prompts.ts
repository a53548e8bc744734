// What the user typed, among all that Claude Code's transcript files under the user's name.
import type { Payload } from '../event.ts';
import { field } from '../launcher.ts';
import { textsOf } from '../transcript.ts';

const INJECTED =
  /^\s*(<(system-reminder|command-name|local-command-|bash-|ide_|teammate-message)|\[Request interrupted by user|Stop hook feedback:)/;
const MACHINES = ['task-notification', 'peer', 'coordinator'];

/** A skill is a request, and starts with this tag. A command that the host answers itself starts with its name. */
function asTyped(text: string): string {
  if (!text.startsWith('<command-message>')) return text;
  const inside = (tag: string) => text.split(`<${tag}>`)[1]?.split(`</${tag}>`)[0] ?? '';
  return `${inside('command-name')} ${inside('command-args')}`;
}

export function typedIn(line: Payload): string | undefined {
  // A message that is typed while the agent works is filed as an attachment.
  const queued = field(line, 'attachment', 'type') === 'queued_command';
  const entry = queued ? line.attachment : line;
  if (queued ? field(entry, 'commandMode') !== 'prompt' : line.type !== 'user') return undefined;
  const isHostsOwn = line.isSidechain || line.isCompactSummary || line.toolUseResult || field(entry, 'isMeta');
  if (isHostsOwn) return undefined;
  if (MACHINES.includes(String(field(entry, 'origin', 'kind')))) return undefined;
  return textsOf(queued ? field(entry, 'prompt') : field(entry, 'message', 'content'))
    .filter((text) => !INJECTED.test(text))
    .map(asTyped)
    .join('\n');
}
