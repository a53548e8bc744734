import { readFrontMatter } from '../workspace/front-matter.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import type { Flags, FlagValues } from './options.ts';

/** A task file's goal, and its front matter as the flags that it stands for. */
export async function readTaskFile(text: string, source: string, flags: Flags) {
  const { data, body } = await readFrontMatter(text, source);
  const values: FlagValues = {};
  for (let [key, value] of Object.entries(data)) {
    let name = key
      .replace(/(?<=[a-z])[A-Z]/g, '-$&')
      .replace(/[_ ]/g, '-')
      .toLowerCase()
      .replace(/^checks$/, 'check');
    if (typeof value === 'string' && !flags[name]?.value && /^(yes|no|true|false)$/i.test(value))
      value = /^[yt]/i.test(value);
    if (/^(require-)?review$/.test(name) && typeof value === 'boolean') [name, value] = ['no-review', !value];
    if (name in values) throw new UsageProblem(`${source}: "${oneLine(key)}" sets an option twice. Keep one.`);
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag)
      throw new UsageProblem(`${source}: unknown key "${oneLine(key)}".${didYouMean(name, Object.keys(flags))}`);
    if (value === null) continue;
    const items: unknown[] = flag.repeats && Array.isArray(value) ? value : [value];
    if (items.some((item) => (flag.value ? typeof item === 'object' : typeof item !== 'boolean'))) {
      throw new UsageProblem(`${source}: "${oneLine(key)}" takes ${flag.value ?? 'true or false'}.`);
    }
    if (flag.repeats) values[name] = items.map(String);
    else values[name] = flag.value ? String(value) : value === true;
  }
  return { text: body, values };
}
