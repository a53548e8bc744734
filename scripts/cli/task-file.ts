import { readFrontMatter } from '../workspace/front-matter.ts';
import { isObject } from '../workspace/objects.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, joined, oneLine } from '../workspace/text.ts';
import type { Flags, FlagValues } from './options.ts';

/** YAML takes the item `- Errors: go to stderr` for a mapping, though it was meant as a sentence. */
function asTyped(item: unknown): unknown {
  const [pair, more] = isObject(item) ? Object.entries(item) : [];
  return pair && !more && typeof pair[1] === 'string' ? pair.join(': ') : item;
}

/** A task file's goal, and its front matter as the flags that it stands for. */
export async function readTaskFile(text: string, source: string, flags: Flags) {
  const { data, body } = await readFrontMatter(text, source);
  const values: FlagValues = {};
  const lead = { title: '', description: '' };
  for (let [key, value] of Object.entries(data)) {
    const part = key.toLowerCase();
    if (part === 'title' || part === 'description') {
      if (value !== null && typeof value === 'object' && !(value instanceof Date))
        throw new UsageProblem(`${source}: "${key}" takes text.`);
      lead[part] = String(value ?? '').trim();
      continue;
    }
    let name = key
      .replace(/(?<=[a-z])[A-Z]/g, '-$&')
      .replace(/[_ ]/g, '-')
      .toLowerCase()
      .replace(/^checks$/, 'check')
      .replace(/^(?:acceptance-)?criteria$/, 'criterion');
    if (typeof value === 'string' && !flags[name]?.value && /^(yes|no|true|false)$/i.test(value))
      value = /^[yt]/i.test(value);
    if (/^(require-)?review$/.test(name) && typeof value === 'boolean') [name, value] = ['no-review', !value];
    if (name in values) throw new UsageProblem(`${source}: "${oneLine(key)}" sets an option twice. Keep one.`);
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag)
      throw new UsageProblem(`${source}: unknown key "${oneLine(key)}".${didYouMean(name, Object.keys(flags))}`);
    if (value === null) continue;
    const items: unknown[] = flag.repeats && Array.isArray(value) ? value.map(asTyped) : [value];
    if (items.some((item) => (flag.value ? typeof item === 'object' : typeof item !== 'boolean'))) {
      throw new UsageProblem(`${source}: "${oneLine(key)}" takes ${flag.value ?? 'true or false'}.`);
    }
    if (flag.repeats) values[name] = items.map(String);
    else values[name] = flag.value ? String(value) : value === true;
  }
  return { text: joined('\n\n', lead.title, lead.description, body), values };
}
