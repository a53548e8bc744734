import { type Node, parseTree } from 'jsonc-parser';
import { isObject } from '../../workspace/objects.ts';
import { UsageProblem } from '../../workspace/problem.ts';
import { bullets } from '../../workspace/text.ts';
import type { Edit } from './edits.ts';

export type Fields = Record<string, unknown>;
export type Path = (string | number)[];

export interface JsonPlan {
  name: string;
  text: string;
  root: Fields;
  /** The edit that gives the object at `path` this field. */
  set: (path: Path, key: string, value: string | boolean) => Edit[];
}

/** Of two equal keys the last counts, as it does when the file is read. */
function child(node: Node | undefined, key: string | number): Node | undefined {
  if (typeof key === 'number') return node?.children?.[key];
  return node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

export function jsonPlan(text: string, root: Fields, name: string): JsonPlan {
  let tree: Node | undefined;
  const set: JsonPlan['set'] = (path, key, value) => {
    tree ??= parseTree(text, [], { allowTrailingComma: true });
    const object = path.reduce(child, tree);
    const old = child(object, key);
    if (old) return [{ offset: old.offset, length: old.length, text: JSON.stringify(value) }];
    const first = object?.children?.[0];
    return first ? [{ offset: first.offset, length: 1, text: `"${key}": ${JSON.stringify(value)}, "` }] : [];
  };
  return { name, text, root, set };
}

export const listOf = (value: unknown): unknown[] => [value ?? []].flat().filter((one) => one !== '' && one !== null);

/** Any value as prose, since people and models put lists and objects where the format has a string. */
export function words(value: unknown): string {
  if (Array.isArray(value)) return bullets(value.map(words));
  return isObject(value) ? described(value, [], '\n') : String(value ?? '').trim();
}

/** Every field that says something, but for those `left` out. An unknown field may hold what the agent needs. */
export function described(fields: Fields, left: string[], separator = '\n\n'): string {
  const parts = Object.entries(fields).flatMap(([key, value]) => {
    const text = left.includes(key) ? '' : words(value);
    if (!text || key === 'description') return text || [];
    const label = key.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    return `${label.charAt(0).toUpperCase()}${label.slice(1)}:${typeof value === 'object' ? '\n' : ' '}${text}`;
  });
  return parts.join(separator);
}

/** The objects of a list, each with its id and title. `noun` names one of them in an error. */
export function records(list: unknown[], noun: string, name: string) {
  return list.map((fields, index) => {
    const title = isObject(fields) && words(fields.title || fields.name || fields.description);
    if (!title) throw new UsageProblem(`${name}: ${noun} number ${index + 1} has no "title". Give it one.`);
    return { fields, index, title, explicitId: Boolean(words(fields.id)), id: words(fields.id) || String(index + 1) };
  });
}
