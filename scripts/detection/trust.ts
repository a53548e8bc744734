// A command is picked because it is known to only check, never because nothing is known against it.
import { projectAt } from './ecosystems/project.ts';
import { allOf, type Step, toolsIn } from './expand.ts';

export const UNKNOWN = 'starts a program that detection does not know';
export const UNKNOWN_OPTION = 'has an option that detection does not know';

/** What scripts do around their checks. The harmful uses, such as `sed -i`, are refused before this is asked. */
export const CHORE =
  /^(?:shx |shell )?(?:echo|printf|test|\[+|:|true|false|exit|return|shift|read|local|trap|export|(?:un)?set|diff|cmp|sha\d+sum|mkdir|mktemp|cp|mv|rm|rimraf|del-cli|ls|cat|tee|touch|chmod|e?grep|sed|awk|find|head|tail|sort|uniq|wc|cut|tr|jq|pwd|date|uname|nproc|dirname|basename|realpath|which|command -v|git (?:ls-files|diff|grep|describe|rev-parse|log)|go (?:list|env|clean|version|mod (?:download|verify))|cover|coverage|make(?= [^\s-]+$))(?: |$)| --version$/;

/** These make the ignored files that a type checker needs. */
const PREPARES = /^(?:\S+ typegen|(?:svelte-kit|astro) sync|nux[it] prepare|prisma generate)(?: |$)/;

/** The first words of options that choose what is checked, how strictly, or how the result is shown. */
const OPTION_WORDS = new Set(
  `activate all allow bail batch bin bins branch build bundle cache capture changed check ci circular color colors compiler
  concurrency config configuration continue count cov coverage debug declaration deny detect diff dir directory disable
  dist doc doctest document dry durations emit enable env environment error errors exact examples exclude exit experimental
  ext extend extensions fail features file files filter flag follow force format formatter frozen full halt ignore
  ignoreexternal import include incremental info isolate jobs jsx junit junitxml level lib line list loader locked log
  logger manifest max maxfail memory min no nocapture nologo non numprocesses offline only order out output package packages
  parallel pass path preset pretty preview profile project projects python quiet race random recursive release report
  reporter reporters require root rule rules run safe seed select serial settings severity show showlocals silent skip
  slowest source spec stacktrace standard statistics stats strict tags target tb test testdox tests testsuite threads
  timeout trace tsconfig type typecheck ui verbose verbosity verify verifytypes warn warning warnings workers workspace`.split(
    /\s+/,
  ),
);
const ACTION = /(?:^|-)(?:fix|update|upload|publish|send|token|url|live|network|online|remote|integration|e2e)\b/;

function isKnownOption(option: string): boolean {
  const name = option.replace(/[_.]|(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase();
  return /^(?:no|disable|skip|exit)-/.test(name) || (OPTION_WORDS.has(name.split('-')[0] ?? '') && !ACTION.test(name));
}

/** The tool's command without the unknown options that clearly have no value in the next word. */
export const withKnownOptions = (command: string) =>
  command.replace(/ --(\w[\w.-]*)(?:=[^\s"']*(?= |$)|(?= -|$))/g, (all, name) => (isKnownOption(name) ? all : ''));

const OWN_CODE = /^[\w./-]+\.(?:[cm]?[jt]s|py|rb|php)$/;
const ACTS =
  /\b(?:write|append|unlink|rename|rm|copy|remove)(?:Text)?(?:File)?(?:Sync)\b|\b(?:write(?:Text)?File|createWriteStream|Bun\.write|write_text|write_bytes|file_put_contents|shutil|fetch|axios|requests|urllib|httpx|child_process|subprocess|execa|zx|shelljs|Deno\.Command|os\.system)\b|["'](?:node:)?https?["']|, ["'][wa]b?["']|(?:from |require\()["']\./;

/** Whether a program says that it only checks, or is a file of the project that only reads. */
function onlyChecks(root: string, { line, words, folder }: Step): boolean {
  const [program = ''] = line.split(' ');
  const isOwn = OWN_CODE.test(program) || /^(?:node|tsx|ts-node|bun|deno|ruby)$/.test(program);
  const saysItChecks = /lint|check|^attw$|^size-limit$/.test(program) || / --(?:check|dry-run)\b/.test(line);
  if (!isOwn) return saysItChecks && !/link|url|updat|audit|vuln|\$/.test(line);
  const file = words.find((word) => OWN_CODE.test(word));
  const source = file ? projectAt(root, folder).read(file) : '';
  return source !== '' && !ACTS.test(source);
}

/** Tests and builds run the project's own code in any case, so there the usual name has to do. */
function isUsual(step: Step): boolean {
  const { task = '', kind, ecosystem, runs } = step;
  const showsNoTool = !allOf(step).some(({ tool }) => tool?.kind === kind);
  const isScript = ecosystem !== undefined && !runs;
  if (kind === 'build') return isScript ? /^(?:build|compile)\b/.test(task) : showsNoTool && !runs && task === 'build';
  if (kind === 'test') {
    // A script such as `test:docs` may be anything.
    const showsTests = !showsNoTool || allOf(step).some((one) => one.task === undefined && /test|spec/.test(one.line));
    if (isScript && /^test\b/.test(task) && showsTests) return true;
    return showsNoTool && /^(?:(?:run.?)?tests?(?:\.sh|:unit)?|check)$/.test(task);
  }
  return isScript && showsNoTool && /^(?:lint|type-?check|check.types|types.check|test:types)$/.test(task);
}

/** Why the step, though nothing in it is known to do harm, can't be run as it is. */
export function doubtIn(root: string, step: Step): string | undefined {
  if (step.tool) {
    const options = step.line.replace(/\$\([^()]{0,200}\)/g, '').match(/(?<= --)\w[\w.-]*/g) ?? [];
    return options.every(isKnownOption) ? undefined : UNKNOWN_OPTION;
  }
  if (step.task === undefined)
    return CHORE.test(step.line) || PREPARES.test(step.line) || onlyChecks(root, step) ? undefined : UNKNOWN;
  if (isUsual(step)) return undefined;
  const isShellScript = step.runs === 'whole' && step.task === step.line.split(' ')[0];
  const hidesItsWork = /test|build/.test(step.kind ?? '') && toolsIn(step).length === 0;
  return isShellScript && hidesItsWork ? UNKNOWN : step.parts.map((part) => doubtIn(root, part)).find(Boolean);
}
