import { benchHook, HOOK, node, repoOf } from './measure.ts';

export function benchSteps(): void {
  const repo = repoOf(10);
  repo.cli(['start', 'Work', '--session', 'bench']);
  let n = 0;
  const call = (output: string) => ({
    tool_name: 'Bash',
    tool_input: { command: `cat f${++n}` },
    tool_response: `r${n} ${output}`,
  });
  const batch = (tool_calls: object[]) => ({
    session_id: 'bench',
    cwd: repo.dir,
    hook_event_name: 'PostToolBatch',
    tool_calls,
  });
  const advance = (steps: number) =>
    node(HOOK, repo.dir, JSON.stringify(batch(Array.from({ length: steps }, () => call('')))));
  const line = 'const message = "a line of ordinary output";\n';
  const bench = (name: string, lines: number, most: number) => {
    advance(1);
    const log = '.git/ouroboros/tasks/work/steps/owner.jsonl';
    const history = repo.read(log);
    const payload = batch([{ ...call(line.repeat(lines)), tool_input: { command: 'npm test' } }]);
    benchHook(name, repo, payload, most, /^$/, () => repo.write(log, history));
    repo.write(log, history);
  };
  advance(48);
  bench('Tool call at step 50', 40, 2);
  for (let done = 50; done < 5000; done += 50) advance(50);
  bench('Tool call at step 5,000', 40, 2);
  bench('Tool call with a 10 MB result', Math.ceil(10e6 / line.length), 3);
}
