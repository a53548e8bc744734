// Reduces a tool call to a few hundred bytes that are enough to tell whether it repeats another.
import { oneLine } from '../workspace/text.ts';
import { endsOf, stable } from './similarity.ts';

export interface ToolCall {
  tool: string;
  input: string;
  output: string;
  /** Absent when the host doesn't say. */
  error?: boolean | null;
}

export interface Step {
  kind: 'run' | 'edit' | 'look' | 'other';
  input: number;
  /** The same for an edit and for its undoing, which has the same words in another order. */
  words: number;
  result: number;
  /** The result without its echo of the input: "no match for X" is one answer, whatever X is. */
  answer: number;
  /** `quiet` is a plain success, which healthy work repeats all the time. */
  outcome: 'failed' | 'quiet' | 'pending' | 'other';
  waits: boolean;
  label: string;
  gist: string;
  /** The same for the calls of one message, where the host says which those are. */
  batch?: unknown;
}

const SAMPLE = 3000;
const EDITS = /edit|write|patch|replace/i;
const NOT_FILE_EDITS = /todo|stdin/i;
const RUNS = /bash|shell|exec|command/i;
const LOOKS = /read|search|grep|glob|list|view|fetch|^ls$/i;
const LOOKING_COMMAND =
  /^(?:cd \S+ *(?:&&|;) *)?(?:ls|pwd|cat|head|tail|wc|find|grep|rg|sed -n|git (?:status|diff|log|show|branch))\b/;
const HOUSEKEEPING =
  /^(?:cd \S+ *(?:&&|;) *)?(?:rm|cp|mv|mkdir|touch|chmod|git (?:add|commit|stash|checkout))\b[^;&|]*$/;
const WAITING_TOOL = /output|wait|monitor|sleep|stdin|poll/i;
const WAITING_COMMAND = /(?:^|[;&|(\n] *|\bdo )(?:sleep|wait|watch) |^tail\b/;
const PENDING =
  /\b(?:running|pending|in[ _-]progress|queued|waiting|building|deploying|starting|processing|not (?:yet )?ready)\b/i;
const FAILURE =
  /error|exception|traceback|\bfail|panic|not found|no such|not ok|denied|cannot|timed out|exit code [1-9]/i;
/** A count of none, before or after its noun: "0 errors", "Failures: 0", "Type Errors  no errors". */
const NO_FAILURE =
  /\b(?:errors?|fail(?:ed|ures?|s)?)["']?[:= \t]{1,20}(?:0(?![\w.])|none\b|no errors\b)|\b(?:0|no|zero|without) (?:(?:type|lint|syntax|new|tests?) )?(?:errors?|fail\w*)/gi;
/** Builds and linters list files, flags and constants, whose names report nothing. */
const NAME = /[\w-]{0,40}(?:error|exception|fail)[\w-]{0,40}(?:\/|\.[a-z]{1,4}\b)|[_-](?:error|fail)\w*(?![\w:])/gi;
const WARNING_LINE = /^[ \t\d:.|[]{0,20}warn(?:ing)?\b.*/gim;
const SUCCESS =
  /\bpass(?:ed|ing|es)?\b|\bok\b|success|\bcompiled\b|\bFinished [`\w]+ profile|\bbuilt\b|\bchecked\b|\b(?:no|0) (?:errors|issues|problems|offenses)|[✓✔]|no output/i;
/** Tools whose exit status can be believed, unless a pipe or a later command hides it. */
const CHECKER =
  /(?:^|&& *)(?:\w+=[^\s&]* +)*(?:npm|pnpm|yarn|bun|npx|cargo|go|make|[\w./-]*(?:mvnw?|gradlew?|pytest)|tsc|ruff|mypy|dotnet|node --test)\b[^|;\n]{0,1000}$/;
/** The name of a test that passes may well speak of errors. */
const PASSING_LINE =
  /^[ \t]*(?:[✓✔√]|ok \d|# Subtest:|=== RUN|--- PASS|PASS\b|▶).*|^.{0,300}(?: \.\.\. ok| PASSED\b.*)$/gm;
const REJECTION = /^\W*(?:tool_use_error|error|fail|could not|cannot|no replacement|apply_patch \w+ failed)/i;

/** Quicker than loading node:crypto. It takes four bytes at a time, since a hook ends before V8 optimizes a loop. */
function hash(text: string): number {
  const words = new Uint32Array(Math.ceil(Buffer.byteLength(text) / 4));
  let value = Buffer.from(words.buffer).write(text);
  for (let i = 0; i < words.length; i++) {
    value = Math.imul(value ^ (words[i] ?? 0), 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value >>> 0;
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

/** An edit moves line numbers without changing what is wrong. */
const withoutPositions = (text: string) => text.replace(/(\bline |\.[a-z]{1,5}[:(]|\bsh: )\d+(?:[:,]\d+)?/gi, '$1');

function withoutEcho(result: string, input: string): string {
  const asked = new Set(input.match(/\w+/g));
  return (result.match(/\w+/g) ?? []).filter((word) => !asked.has(word)).join(' ');
}

/** A package manager prints each script that it runs, and a script that succeeds may print nothing else. */
const onlyEchoes = (output: string) =>
  output.split('\n').every((line) => /^(?:>|\$ |yarn run v|(?:✨ +)?Done in |\s*$)/.test(line));

function reportsFailure(output: string): boolean {
  const noise = [PASSING_LINE, WARNING_LINE, NO_FAILURE, NAME];
  return FAILURE.test(output) && FAILURE.test(noise.reduce((rest, one) => rest.replace(one, ''), output));
}

function kindOf({ tool, input }: ToolCall): Step['kind'] {
  if (EDITS.test(tool) && !NOT_FILE_EDITS.test(tool)) return 'edit';
  if (RUNS.test(tool)) return LOOKING_COMMAND.test(input) && !/[^2]>/.test(input) ? 'look' : 'run';
  return LOOKS.test(tool) ? 'look' : 'other';
}

const isSilent = (output: string) => /^\s*$|^\([^)]*no output\)$/.test(output);

function outcomeOfRun({ input, output, error }: ToolCall): Step['outcome'] {
  const checkerPassed = error === false && CHECKER.test(input);
  if (checkerPassed && !PENDING.test(output.slice(-200))) return 'quiet';
  if (reportsFailure(output)) return 'failed';
  const saysLittle = isSilent(output) || onlyEchoes(output);
  if (saysLittle || SUCCESS.test(output) || HOUSEKEEPING.test(input)) return 'quiet';
  return output.length < 2000 && PENDING.test(output) ? 'pending' : 'other';
}

function outcomeOf(kind: Step['kind'], call: ToolCall): Step['outcome'] {
  if (call.error) return 'failed';
  if (kind === 'run') return outcomeOfRun(call);
  // An edit or a read prints the file, so only the output's start can tell of a failure.
  if (REJECTION.test(call.output.slice(0, 100))) return 'failed';
  if (kind === 'edit' || isSilent(call.output)) return 'quiet';
  return call.output.length < 500 && PENDING.test(call.output) ? 'pending' : 'other';
}

export function digest(call: ToolCall): Step {
  const [input, output] = [endsOf(call.input, SAMPLE), endsOf(call.output, SAMPLE)];
  const kind = kindOf({ ...call, input });
  const outcome = outcomeOf(kind, { ...call, input, output });
  const lines = output.trim().split('\n');
  const gist = (outcome === 'failed' && lines.slice(1).findLast((line) => FAILURE.test(line))) || lines[0];
  // Two pages of a file differ in their line numbers, if in nothing else.
  const result = kind === 'look' ? output : withoutPositions(stable(output));
  return {
    kind,
    input: hash(`${call.tool} ${squeezed(input)}`),
    words: kind === 'edit' ? hash((input.match(/\w+|[^\w\s]/g) ?? []).sort().join(' ')) : 0,
    result: hash(squeezed(result)),
    answer: hash(withoutEcho(result, input)),
    outcome,
    waits: WAITING_TOOL.test(call.tool) || (RUNS.test(call.tool) && WAITING_COMMAND.test(input)),
    label: oneLine(RUNS.test(call.tool) ? input : `${call.tool} ${input}`, 100),
    gist: oneLine(gist ?? '', 120),
  };
}
