import { join } from 'node:path';
import { scratch } from '../tests/rig/repo.ts';
import { benchHook, repoOf } from './measure.ts';
import { startWork } from './scale.ts';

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
  for (const hook_event_name of ['PostToolBatch', 'SubagentStart', 'SubagentStop', 'SessionEnd'])
    benchHook(`No task, ${hook_event_name}`, repo, { hook_event_name }, 0.3, /^$/);

  const rewind = startWork(repo);
  for (const { size, payload } of stops) {
    benchHook(`Stop with no signal, 1,000 files, ${size} transcript`, repo, payload, 4, /Not done/, rewind);
  }
  // Git then has to write a new tree, which takes two more processes.
  let edits = 0;
  benchHook('Stop with no signal, after a further edit', repo, stops[0].payload, 4, /Not done/, () => {
    rewind();
    repo.write('src/0/file-0.js', `edit ${++edits}\n`);
  });
}
