// Finds checks that do less than they did, and coverage minimums that were lowered.
import { posix } from 'node:path';
import type { Finding } from '../../schemas/events.ts';
import { type Definition, isEntry, lineAt } from '../detection/ecosystems/definitions.ts';
import { readerOf } from '../detection/ecosystems/index.ts';
import { weakerCommand } from './commands.ts';
import type { Revision } from './finding.ts';
import { pool } from './pool.ts';
import { looserSetting, readSettings } from './settings.ts';
import { shapeOf } from './test-file.ts';

const MINIMUM =
  /\b((?:fail[-_]under(?:-lines)?|lines|branches|functions|statements|minimum|target)\b\W{1,12})(\d+(?:\.\d+)?)/g;
const SAMPLE = /(?:^|\/)(?:examples?|samples?|fixtures?|testdata|vendor|node_modules|third_party)\//;

const uncommented = (text: string) =>
  text.replace(/(^|\s)(?:#|\/\/).*|<!--[\s\S]*?-->|(?<=^|\s)\/\*\s[\s\S]*?\*\//gm, (all) => all.replace(/[^\n]/g, ''));

const minimums = (definitions: Definition[]) =>
  definitions.flatMap(({ text, line }) =>
    [...text.matchAll(MINIMUM)].map(({ 1: key = '', 2: value, index }) => ({
      key: key.replace(/\W{1,20}$/, ''),
      value,
      line: line + lineAt(text, index) - 1,
    })),
  );

function lowered(file: string, olds: Definition[], news: Definition[], reportGone: boolean): Finding[] {
  const take = pool(minimums(news), ({ key }) => shapeOf(key));
  return minimums(olds).flatMap(({ key, value, line }): Finding[] => {
    const now = take(shapeOf(key));
    if (now ? Number(now.value) >= Number(value) : !reportGone) return [];
    const detail = `${key} from ${value} to ${now?.value ?? 'none'}`;
    return [{ kind: 'lowered coverage', file, line: now?.line ?? line, detail }];
  });
}

/** With the package scripts that it calls written out, so that they may be renamed, split and joined. */
function expanded({ text }: Definition, all: Definition[], depth = 3): string {
  return text.replace(MINIMUM, '$1').replace(/\b(?:npm|pnpm|yarn|bun) (?:run )?(?:-s )?([\w:.-]+)/g, (call, name) => {
    const called = depth > 0 && text.length < 2000 && all.find((one) => one.name === name);
    return called ? expanded(called, all, depth - 1) : call;
  });
}

function weakerScripts(file: string, olds: Definition[], news: Definition[], commands: string): Finding[] {
  const take = pool(news, ({ name }) => name);
  const found = olds.flatMap((old) => {
    const next = take(old.name);
    const name = old.name || 'the file';
    if (!next) {
      const judgedByCaller = file.endsWith('package.json') && !isEntry(name, commands) && !/^(?:pre|post)/.test(name);
      return judgedByCaller ? [] : [{ name, line: old.line, detail: 'was removed', edited: true }];
    }
    const change = weakerCommand(expanded(old, olds), expanded(next, news));
    if (!change) return [];
    const line = next.line + lineAt(next.text, Math.max(0, next.text.indexOf(change.near))) - 1;
    return [{ name, line, detail: change.detail, edited: old.text !== next.text }];
  });
  // A script that is weaker only through one that it calls is not reported again.
  return found
    .filter(({ edited, detail }) => edited || !found.some((other) => other.edited && other.detail === detail))
    .map(({ name, line, detail }) => ({ kind: 'changed check', file, line, detail: `${name} ${detail}` }));
}

async function readBoth({ path: file, before, after }: Revision, commands: string) {
  const read = async (text?: string) => {
    const all = text === undefined ? [] : ((await readerOf(file, commands)?.(text, commands)) ?? []);
    const definitions = all.map((one) => ({ ...one, text: uncommented(one.text) }));
    const [scripts, others] = [definitions.filter((one) => one.isScript), definitions.filter((one) => !one.isScript)];
    return { definitions, scripts, settings: readSettings(file, others) };
  };
  const [came, went] = [before === undefined, after === undefined];
  return { file, old: await read(before), next: await read(after), came, went };
}

export async function weakenedChecks(revisions: Revision[], commands: string): Promise<Finding[]> {
  const arrived = new Set(revisions.filter(({ before }) => before === undefined).map(({ after }) => after));
  const left = new Set(revisions.filter(({ after }) => after === undefined).map(({ before }) => before));
  const judged = revisions.filter(({ path, before, after }) => {
    const moved = (after === undefined && arrived.has(before)) || (before === undefined && left.has(after));
    const isSample = SAMPLE.test(path) && !commands.includes(posix.dirname(path));
    return readerOf(path, commands) && !isSample && !(moved && path.includes('/'));
  });
  const files = await Promise.all(judged.map((one) => readBoth(one, commands)));
  return files.flatMap(({ file, old, next, came, went }): Finding[] => {
    if (came && file.includes('tsconfig')) return [];
    // Settings may move to another file of the folder, as when a tool changes its format.
    const beside = files.filter((other) => other.file !== file && posix.dirname(other.file) === posix.dirname(file));
    const origins = beside.filter((other) => came || other.went).map((other) => other.old);
    const targets = beside.filter((other) => went || other.came).map((other) => other.next);
    const looser = looserSetting(old.settings, next.settings, {
      from: origins.flatMap(({ settings }) => settings),
      to: targets.flatMap(({ settings }) => settings),
    });
    const changed: Finding[] = [
      ...(looser ? [{ kind: 'changed check' as const, file, ...looser }] : []),
      ...weakerScripts(file, old.scripts, next.scripts, commands),
    ];
    const now = [next, ...targets].flatMap(({ definitions }) => definitions);
    return [...lowered(file, old.definitions, now, changed.length === 0), ...changed];
  });
}
