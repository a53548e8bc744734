// Tells a looser setting from a stricter or neutral one, in JSON, JavaScript, YAML, TOML, INI and XML alike.
import type { Definition } from '../detection/ecosystems/definitions.ts';
import { covers, NARROWING_FLAG, STRICT_FLAG } from './commands.ts';
import { pool } from './pool.ts';

/** One value, with the keys that it stands under, outermost first. */
interface Setting {
  keys: string[];
  key: string;
  value: string;
  line: number;
}

const TOKEN =
  /^\[[\w[][\w.:*, -]*\]{1,2}(?=\r?$)|<\/?[\w.-]+|\/>|[[\]{}()\n]|(?:"[^"\n]*"|'[^'\n]*'|[\w@*!./~-]+)(?: ?[:=](?![=>]))?/gm;
const LEAVES_OUT = /ignor|exclu|skip|disabl|deselect|omit|suppress|norecurse|passWithNo|^allow(?!Js|Import|Synth)/i;
const FORBIDS = /^(?:\S+\/)?(?:no[-_A-Z]|warn|disallow|forbid|report|ban)/;
const SWITCH =
  /strict|check|enable|recommended|fail|lint|^(?:auto|doc)?tests?$|^(?:harness|all|branch|useUnknown\w+)$/i;
const SELECTS =
  /^(?:test(?:Match|Regex|paths|Dir|NamePattern)|python_(?:files|classes|functions)|roots|spec(?:Pattern)?|includes?|f?grep|default-filter|includeTestsMatching)$/;
const REQUIRES =
  /^(?:(?:extend-)?select|enable|extends|files|projects|paths|directory|commands|artifactId|goal|source)$/;
const NOT_THE_PROJECTS = /^\W*(?:node_modules|dist|build|out|coverage|target|vendor|venv|git|next|tox)\W*$|^\W*$/;
/** golangci-lint has dropped these, or merged them into others. */
const RETIRED =
  /^(?:deadcode|(?:var|struct|mega|style|type)check|go(?:lint|simple)|gas|interfacer|maligned|scopelint|exportloopref|tenv)$/;

function settingsIn({ name, line, text }: Definition, file: string): Setting[] {
  const settings: Setting[] = [];
  let open: { key: string; depth: number; indent: number }[] = [];
  let [section, depth, lineStart, startsLine] = [name, 0, 0, true];
  for (const { 0: token, index } of text.replace(/\b(python3?|run) -m /g, '$1 ').matchAll(TOKEN)) {
    const word = token.replace(/ ?[:=]$/, '').replace(/^(?:["'<]|\.{3})|["']$/g, '');
    const indent = index - lineStart + Number(token === '-');
    if (startsLine && depth === 0 && /^[^\n{[]/.test(token)) open = open.filter((one) => one.indent < indent);
    const isAssigned = /[:=]$/.test(token) && !token.startsWith('-');
    const isGradleFilter = startsLine && /^(?:exclude|include)\w*$/.test(token);
    if (token === '\n') [line, lineStart] = [line + 1, index + 1];
    else if (/^\[./.test(token)) [section, open] = [token.replace(/[[\]]/g, ''), []];
    else if (/^[[{(]$/.test(token)) depth++;
    else if (/^(?:[\]})]$|<\/|\/>)/.test(token)) {
      depth = Math.max(0, depth - 1);
      open = open.filter((one) => one.depth < depth);
    } else if (isAssigned || isGradleFilter || token.startsWith('<')) {
      if (depth > 0) open = open.filter((one) => one.depth < depth);
      open = [...open.slice(-20), { key: word, depth, indent }];
      if (token.startsWith('<')) depth++;
    } else if (token !== '-') {
      const keys = [file, section, ...open.map(({ key }) => key)];
      const key = keys.findLast(Boolean) ?? '';
      for (const value of word.startsWith('-') ? word.split(' ') : [word]) settings.push({ keys, key, value, line });
    }
    startsLine = token === '\n';
  }
  return settings;
}

const leavesOut = ({ keys, key: own }: Setting) =>
  !own.startsWith('warn') && keys.some((key) => LEAVES_OUT.test(key) && !FORBIDS.test(key));
const isSwitch = ({ key }: Setting) => SWITCH.test(key) || FORBIDS.test(key);

function loosens(one: Setting): boolean {
  const { keys, value } = one;
  if (NARROWING_FLAG.test(value)) return true;
  if (leavesOut(one)) return !/^false$/i.test(value) && !NOT_THE_PROJECTS.test(value);
  if (/^(?:off|allow|ignore)$/.test(value)) return true;
  return /^(?:false|0|none)$/i.test(value) && (isSwitch(one) || keys.at(-2) === 'rules');
}

function demands(one: Setting): boolean {
  const { keys, key, value } = one;
  if (/^(?:error|deny|forbid)$/.test(value) || STRICT_FLAG.test(value) || /recommended|strict/.test(value)) return true;
  if (leavesOut(one) || value.startsWith('-') || RETIRED.test(value)) return false;
  if (/^true$/i.test(value)) return isSwitch(one);
  return SELECTS.test(key) || REQUIRES.test(key) || (value === '2' && keys.at(-2) === 'rules');
}

function relaxes(old: Setting, next: Setting): boolean {
  if (old.key !== next.key) return false;
  if (old.key === 'level') return Number(next.value) < Number(old.value.replace('max', '99'));
  return /max(?!.?(?:work|conc|thread|fork|fail))|complexity/i.test(old.key) && Number(next.value) > Number(old.value);
}

/** Those of `these` that `those` lack. A second copy counts, since it applies to something else. */
function without(these: Setting[], those: Setting[]): Setting[] {
  const id = (one: Setting) => `${leavesOut(one) && !/^true$/i.test(one.value) ? '' : one.key} ${one.value}`;
  const take = pool(those, id);
  return these.filter((one) => !take(id(one)));
}

export const readSettings = (file: string, definitions: Definition[]) =>
  definitions.flatMap((one) => settingsIn(one, file.replace(/^.*\//, '')));

/** The first way in which a file's settings are looser. `moved` are those of files that came or went beside it. */
export function looserSetting(before: Setting[], after: Setting[], moved: { from: Setting[]; to: Setting[] }) {
  const [added, lost] = [without(after, [...before, ...moved.from]), without(before, [...after, ...moved.to])];
  const known = new Set([...before, ...moved.from].map(({ key }) => key));
  const [someAdded, someLost] = [added.slice(0, 500), lost.slice(0, 500)];
  const looser = added.find(
    (one) =>
      loosens(one) || (SELECTS.test(one.key) && !known.has(one.key)) || someLost.some((old) => relaxes(old, one)),
  );
  if (looser) return { line: looser.line, detail: `${looser.key} now has ${looser.value}` };
  // Without its selector, a tool takes in everything again.
  const kept = new Set(after.map(({ key }) => key));
  const imported = new Set([...added, ...moved.to].map(({ value }) => value));
  const gone = lost
    .filter(({ key }) => kept.has(key) || !SELECTS.test(key))
    .filter(({ key, value }) => key !== 'extends' || !imported.has(value))
    .find((old) => demands(old) && !someAdded.some(({ key, value }) => key === old.key && covers(value, old.value)));
  return gone && { line: gone.line, detail: `${gone.key} no longer has ${gone.value}` };
}
