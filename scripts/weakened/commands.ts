// Tells whether a script's commands check less than they did.
import { unwrap, type Wrapper } from '../detection/unwrap.ts';

export const NARROWING_FLAG =
  /^-(?:[kmtx]|run|short)$|^--?(?:ignore|exclude|skip|deselect|disable|no-(?:verify|strict|check|run|error)|exit-zero|pass-?with|collect-?only|co$|dry-run|list|only|lf$|last-failed|changed|filter|f?grep|tag|example|shard|test-?(?:name|path|skip|only)|D(?:maven.test|skip|test))/i;
export const STRICT_FLAG =
  /^-(?:e\w{0,3}|D|W(?!no-|ignore)[\w=-]*|race)$|^--?(?:strict|check|deny|max-warnings|cov|fail|error|all|workspace|typecheck|frozen|locked)/;
const HARMLESS_FLAG =
  /^-(?:v+|q|s|j\d*|n|p|B|g|u|O\d|r[a-z])$|shuffle|random|seed|^--?(?:order|std=|pedantic|verbose|quiet|silent|(?:no-)?colou?r|(?:test-)?reporter|format|bail|run$|cache|noEmit|project|pretty|parallel|jobs|count|(?:test-?)?timeout|(?:test-)?concurrency|max-?workers|runInBand|experimental|enable|offline|ext$|tb|durations|detect|ci$)/i;
const TAKES_VALUE =
  /^--?(?:ext|(?:test-)?reporter|format|(?:test-?)?timeout|max-?workers|jobs|n|j|p|project|tb|order|seed)$/i;
const HAS_SUBCOMMANDS = /^(?:go|cargo|dotnet|deno|mix|swift|\$\(GO\))$/;
const TAKES_FILTERS = /^(?:jest|vitest|mocha|pytest|rspec)$/;
/** The shell's keywords, and the marks that Make allows before a line. */
const LEADING = /^(?:(?:if|then|else|elif|do) |[@-])+/;
const CHECKS_NOTHING =
  /^(?:echo|printf|cd|rm|rimraf|mkdir|cp|mv|cat|touch|export|sleep|fi|done|else|esac|true|[[\]{}()])$/;
const PREPARES =
  /^(?:(?:curl|wget|tar|chmod) |\w+=\$\((?!.*(?:test|lint|check))|(?:npm|pnpm|yarn|pip3?|bundle|cargo|go|apt-get) (?:install|ci|clean|update|fetch)(?: |$))/;
const HIDES_FAILURE =
  /\|\| ?(?:true|:|echo|exit 0)|(?:;|^) ?(?:true|exit 0)\b|\bset \+e|^\t@?-|(?<!\|)\| ?(?:tee|cat|tail|head)\b|(?<![&>])&$|\bif false\b/gm;

/** Whether a path, glob or rule prefix takes in all that another did. */
export function covers(wide: string, narrow: string): boolean {
  if (/^(?:\.|\.\/\.\.\.|ALL)$/.test(wide)) return true;
  if (!/[*|]/.test(wide)) return wide !== '' && narrow.startsWith(wide);
  if (wide.includes('|')) return narrow.split('|').every((part) => wide.split('|').includes(part));
  let at = 0;
  return wide.split(/\*+\/?/).every((part) => {
    const found = narrow.indexOf(part, at);
    at = found + part.length;
    return found >= 0;
  });
}

/** Any other wrapper is part of the check: to drop `c8` is to check less. */
const onlyStarts = ({ role, isPlain }: Wrapper) => isPlain && (role === 'prefix' || role === 'environment');

/** A Makefile's or a manifest's text need not be valid shell, so it is split by its operators alone. */
function stepsOf(script: string) {
  const lines = script.replace(/\\\r?\n/g, ' ').split(/&&|\|\||[;\n]/);
  return lines.flatMap((line) => {
    const text = line.trim().replace(/\s+/g, ' ');
    const written = text.replace(LEADING, '').replace(/["']/g, '').replace(/ -W /g, ' -W').split(' ');
    const afterVariables = written.findIndex((word) => !/^\w+=/.test(word));
    const words = unwrap(written.slice(Math.max(0, afterVariables)), onlyStarts);
    const named = HAS_SUBCOMMANDS.test(words[0] ?? '') ? 2 : 1;
    const [program, rest] = [words.slice(0, named).join(' '), words.slice(named)];
    const flags = rest.filter((word) => /^--?\w/.test(word));
    const operands = rest.filter(
      (word, at) => !/^(?:-|run$|\.$|\.\/\.\.\.$)/.test(word) && !TAKES_VALUE.test(rest[at - 1] ?? ''),
    );
    return program && !/^(?:exit 0|set \+e)$/.test(text) ? [{ text, program, flags, operands }] : [];
  });
}

type Step = ReturnType<typeof stepsOf>[number];

function hasWeakerFlags(program: string, added: string[], dropped: string[]): boolean {
  // An unknown flag may select anything, so only the known ones pass.
  if (!added.every((flag) => HARMLESS_FLAG.test(flag) || STRICT_FLAG.test(flag))) return true;
  if (program.endsWith('lint') && added.includes('--quiet')) return true;
  // As when `set -e` becomes `set -eu`.
  const grew = (flag: string) =>
    /^-e/.test(flag) && added.some((other) => [...flag].every((one) => other.includes(one)));
  return dropped.some((flag) => (STRICT_FLAG.test(flag) && !grew(flag)) || flag === '--test');
}

function doesAsMuch(old: Step, next: Step): boolean {
  const lostAllPackages = old.text.includes(' ./...') && !next.text.includes(' ./...');
  if (old.program !== next.program || lostAllPackages) return false;
  const added = next.flags.filter((flag) => !old.flags.includes(flag));
  const dropped = old.flags.filter((flag) => !next.flags.includes(flag));
  if (hasWeakerFlags(old.program, added, dropped)) return false;
  if (dropped.some((flag) => NARROWING_FLAG.test(flag)))
    return next.operands.every((one) => old.operands.includes(one));
  // With no path a tool takes everything, so a first path narrows it and a further one widens it.
  const isPath = (word: string) => TAKES_FILTERS.test(old.program) || /[/.*]|^(?:src|lib|tests?)$/.test(word);
  const tookEverything = !old.operands.some(isPath) && !old.program.endsWith(':');
  const hasPath = next.operands.some(isPath);
  const isAssignment = /^[:+?]?=$/.test(old.operands[0] ?? '');
  const gainedFilter = next.operands.length > old.operands.length && !isAssignment && added.length === 0;
  if (tookEverything && (hasPath || gainedFilter)) return false;
  const keeps = (other: string, one: string) =>
    /^\d+$/.test(one) && old.text.includes('--max') ? Number(other) <= Number(one) : covers(other, one);
  return old.operands.every((one) => (isPath(one) && !hasPath) || next.operands.some((other) => keeps(other, one)));
}

/** The first way in which `after` checks less, with the text to look for in it. */
export function weakerCommand(before: string, after: string): { detail: string; near: string } | undefined {
  const hidden = (text: string) => [...text.replace(/[ \t]{2,}/g, ' ').matchAll(HIDES_FAILURE)].map(([all]) => all);
  const hides = hidden(after)[hidden(before).length];
  if (hides) return { detail: `now has ${hides.trim()}`, near: hides };
  const [olds, news] = [stepsOf(before), stepsOf(after)];
  const [oldTexts, newTexts] = [new Set(olds.map(({ text }) => text)), new Set(news.map(({ text }) => text))];
  const fresh = news.filter(({ text }) => !oldTexts.has(text)).slice(0, 200);
  const lost = olds
    .filter(({ text, program }) => !newTexts.has(text) && !CHECKS_NOTHING.test(program) && !PREPARES.test(text))
    .find((old) => !fresh.some((next) => doesAsMuch(old, next)));
  if (!lost) return undefined;
  const changed = fresh.find(({ program }) => program === lost.program);
  return { detail: changed ? `now has ${changed.text}` : `no longer has ${lost.text}`, near: changed?.text ?? '' };
}
