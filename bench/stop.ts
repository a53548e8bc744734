import { join } from 'node:path';
import { recordPath } from '../tests/rig/chat.ts';
import { scratch } from '../tests/rig/repo.ts';
import { benchHook, repoOf } from './measure.ts';

export function benchStops(): void {
  const repo = repoOf(1000);
  const line = `${JSON.stringify({ timestamp: new Date().toISOString(), text: 'x'.repeat(950) })}\n`;
  const stops = [1, 100_000].map((lines) => {
    const transcript_path = join(scratch(), 'transcript.jsonl');
    repo.write(transcript_path, line.repeat(lines));
    const payload = { hook_event_name: 'Stop', last_assistant_message: 'Still working.', transcript_path };
    return { size: lines > 1 ? '100 MB' : '1 kB', payload };
  });
  for (const { size, payload } of stops) benchHook(`No task, ${size} transcript`, repo, payload, 1.3, /^$/);

  repo.cli(['start', 'Work', '--check', 'true', '--session', 'bench']);
  for (let n = 0; n < 5; n++) repo.write(`src/${n}/file-${n}.js`, 'edited\n');
  const fresh = repo.read(recordPath(repo, 'work'));
  const rewind = () => repo.write(recordPath(repo, 'work'), fresh);
  for (const { size, payload } of stops) {
    benchHook(`Stop with no signal, 1,000 files, ${size} transcript`, repo, payload, 3, /Not done/, rewind);
  }
}
