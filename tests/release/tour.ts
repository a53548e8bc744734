// Runs every command once with --json. The release and today's code take the same tour, and their fields are compared.
import { projectFiles, SUITE } from './project.ts';

/** Such as `checks[].command: string`. Events are told apart by their type. A null says only that the field exists. */
function fieldsOf(value, path = '') {
  const inner = (item) => fieldsOf(item, `${path}[${item?.type ?? ''}]`);
  if (Array.isArray(value)) return value.length > 0 ? value.flatMap(inner) : [path];
  if (value === null || typeof value !== 'object') return [value === null ? path : `${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path ? `${path}.${key}` : key));
}

const jsonLines = (text) => (text.match(/.+/g) ?? []).map((line) => JSON.parse(line));
const distinctFields = (value) => [...new Set(fieldsOf(value))].sort();

export function flagsOf(repo, command) {
  const { stdout } = repo.cli([...command.split(' '), '--help']);
  return [...stdout.matchAll(/^ {2}(--[\w-]+)( \S)?/gm)].map(([, flag, value]) => (value ? `${flag} VALUE` : flag));
}

export async function tour({ makeRepo, chat }) {
  const repo = makeRepo(projectFiles());
  const seen = {};
  const visit = (line, when = '') => {
    const { code, stdout } = repo.cli([...line.split(' '), '--json']);
    const value = /^[{[]\n/.test(stdout) ? JSON.parse(stdout) : jsonLines(stdout);
    seen[`${line}${when && `, ${when}`}`] = { code, fields: stdout ? distinctFields(value) : [] };
  };
  const visitAll = (...lines) => {
    for (const line of lines) visit(line);
  };
  const session = chat(repo);

  visitAll(
    'no-such-command',
    'status --no-such-flag',
    'status no-such-task',
    'doctor',
    'start Work --session session-1',
  );
  visit('verify', 'failing');
  await session.stop('IMPLEMENTATION_COMPLETE');
  visitAll('pause', 'resume --note Hurry', 'handoff');
  await session.stop('BLOCKED: no access');
  visit('resume work');
  await session.stop('ITERATION_LIMIT_REACHED: out of room');
  repo.write('a.test.js', SUITE.replace("test('b'", "test.skip('b'"));
  visitAll('cancel', 'run --resume work', 'status', 'status work', 'log work', 'verify', 'stopping-point work');

  repo.git('init', '--quiet', '--bare', '../origin.git');
  repo.git('remote', 'add', 'origin', '../origin.git');
  repo.git('push', '--quiet', 'origin', 'main');
  visitAll('branch create work --name work', 'branch commit work', 'branch push', 'branch pr-draft work');
  visit('branch workflow work --push --draft');

  visitAll('branch add one', 'branch add two --files 50', 'branch step', 'branch run one', 'branch list');
  repo.write('.ouroboros/one.log', 'A line\n');
  visitAll('branch logs one', 'branch merge one', 'branch cancel two');
  visitAll(
    'state set findings.bugs ["slow"]',
    'state merge {"iteration":1}',
    'handoff --completed research',
    'state get',
  );

  repo.write('../idle.sh', 'exit');
  visit('run Idle --max-iterations 1 --max-spawns 2');
  const steps = Array(6).fill({ tool: 'bash', input: 'make', output: 'error', error: true });
  repo.write('runs.jsonl', `${JSON.stringify({ id: 'stuck', steps })}\n`);
  visit('replay runs.jsonl');
  repo.git('rm', '--quiet', '.ouroboros/config.json');
  repo.write('package.json', '{"scripts":{"test":"node a.test.js"}}');
  visit('init');
  repo.write('.ouroboros/config.json', '{"noSuchKey":1}');
  visit('start Work', 'with bad settings');

  seen['the event log'] = { fields: distinctFields(jsonLines(repo.read('.git/ouroboros/events.jsonl'))) };
  return seen;
}
