import { parseArgs } from 'node:util';
import { followEvents } from '../report/notify.ts';
import { pluginVersion } from '../workspace/plugin.ts';
import { explain, Problem, UsageProblem } from '../workspace/problem.ts';
import { didYouMean, joined, oneLine, printable } from '../workspace/text.ts';
import { type Command, type Invocation, printLine, type Report, toJson } from './command.ts';
import { COMMANDS, GROUPS } from './commands.ts';
import { type Flags, type FlagValues, unknownFlag } from './options.ts';

const COMMON: Flags = { json: { help: 'print JSON' }, help: { help: 'show this help' } };

const widthOf = (texts: string[]) => Math.max(...texts.map((text) => text.length));

function columns(rows: [string, string][], width = widthOf(rows.map(([left]) => left))): string {
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function listing(names: string[]): string {
  const groups = Object.entries(GROUPS).map(([heading, entries]) => {
    const shown = Object.entries(entries).filter(([name]) => names.includes(name));
    const rows = shown.map(([name, [summary]]): [string, string] => [name, summary]);
    return rows.length > 0 && `${heading}:\n${columns(rows, widthOf(names))}`;
  });
  return joined(
    '\n\n',
    'Usage: ouroboros COMMAND [--help] [--json]',
    ...groups,
    'Exit codes: 0 success, 1 failed or not complete, 2 bad usage or settings.',
  );
}

function help(name: string, summary: string, command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON });
  const rows = flags.map(([flag, { value = '', help }]): [string, string] => [`--${flag} ${value}`, help]);
  return `${`Usage: ouroboros ${name} ${command.usage}`.trim()}\n\n${summary}.\n\n${columns(rows)}`;
}

function parse(name: string, command: Command, args: string[]): Invocation {
  const isBare = (flag: string) => args.some((arg, at) => arg === `--${flag}` && (args[at + 1] ?? '-').startsWith('-'));
  const flags: Flags = { ...command.flags, ...COMMON };
  for (const [key, flag] of Object.entries(flags)) if (flag.optional && isBare(key)) flags[key] = { help: flag.help };
  const options = Object.fromEntries(
    Object.entries(flags).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const refuse = (why: string) => new UsageProblem(`${why} See \`ouroboros ${name} --help\`.`);
  const values: FlagValues = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const key = token.rawName === '-h' ? 'help' : token.name;
    const flag = Object.hasOwn(flags, key) ? flags[key] : undefined;
    if (!flag) throw refuse(`${unknownFlag(token.rawName, flags)} Text that starts with "-" goes after " -- ".`);
    const swallowedFlag =
      !token.inlineValue && token.value?.startsWith('--') && Object.hasOwn(flags, token.value.slice(2));
    if (flag.value && (token.value === undefined || swallowedFlag)) throw refuse(`--${key} needs a value.`);
    if (!flag.value && token.value !== undefined) throw refuse(`--${key} takes no value.`);
    values[key] = flag.repeats ? [...((values[key] as string[]) ?? []), token.value ?? ''] : (token.value ?? true);
  }
  if (positionals.length > command.mostArgs)
    throw refuse(`"${oneLine(positionals[command.mostArgs] ?? '')}" is one argument too many.`);
  return { args: positionals, values };
}

async function dispatch(argv: string[]): Promise<Report> {
  const [first = '--help', second] = argv;
  const names = Object.keys(COMMANDS);
  if (first === '--version' || first === '-v') return { text: pluginVersion() };
  if (first === 'help' && second) return dispatch([...argv.slice(1), '--help']);
  if (['--help', '-h', 'help'].includes(first)) return { text: listing(names) };
  const name = names.find((one) => one === first || one === `${first} ${second}`);
  const entry = name && COMMANDS[name];
  if (!name || !entry) {
    const family = names.filter((one) => one.startsWith(`${first} `));
    const asksForHelp = !second || second === '--help' || second === '-h';
    if (family.length > 0 && asksForHelp) return { text: listing(family) };
    const typed = family.length > 0 ? `${first} ${second}` : first;
    throw new UsageProblem(
      `"${oneLine(typed)}" is not a command.${didYouMean(typed, names)} See \`ouroboros --help\`.`,
    );
  }
  const member = name.split(' ')[1]?.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const command = (await entry[1]())[member ?? 'command'] as Command;
  const invocation = parse(name, command, argv.slice(name.split(' ').length));
  if (invocation.values.help) return { text: help(name, entry[0], command) };
  const report = await command.run(invocation);
  return invocation.values.json && report.json !== undefined ? { ...report, text: toJson(report.json, 2) } : report;
}

export async function main(argv: string[]): Promise<void> {
  const sendNotices = followEvents();
  // A reader such as `head` may close the pipe early, and a terminal may go away.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    const { text, failed } = await dispatch(argv);
    if (text) printLine(text);
    process.exitCode = failed ? 1 : 0;
  } catch (error) {
    process.stderr.write(`ouroboros: ${printable(explain(error))}\n`);
    process.exitCode = error instanceof Problem ? error.exitCode : 1;
  }
  const unsent = await sendNotices();
  if (unsent) process.stderr.write(`${printable(unsent)}\n`);
}
