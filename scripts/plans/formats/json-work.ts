// What a JSON file enters in the ledger.

import { getNodePath, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import { type Fields, type Path, words } from './json.ts';
import { Ledger, type Work } from './ledger.ts';
import { isDropped } from './marks.ts';

const LISTS = /^(?:(?:sub)?tasks|(?:user_?)?stories|todos)$/i;

export const isDone = (task: Fields) => /^(?:done|completed?)$/i.test(words(task.status)) || task.passes === true;

function isOpenTask(fields: Fields, list: string): boolean {
  const status = words(fields.status);
  const saysOpen = fields.passes === false || /^(?:pending|to.?do|in.progress|not.started)$/i.test(status);
  return (saysOpen || LISTS.test(list)) && !isDone(fields) && !isDropped(status);
}

/** The open tasks, wherever they stand. */
export function jsonWork(text: string): (Work & { path: Path })[] {
  let [read, line] = [0, 1];
  const visit = (node: Node): (Work & { path: Path })[] => {
    const inner = () => node.children?.flatMap(visit) ?? [];
    if (node.type !== 'object' || node.parent?.type !== 'array') return inner();
    const fields: Fields = getNodeValue(node);
    if (!isOpenTask(fields, String(node.parent.parent?.children?.[0]?.value))) return inner();
    for (; read < node.offset; read++) if (text[read] === '\n') line++;
    const title = words(fields.title || fields.name || fields.content || fields.description || fields);
    const doubt = 'is a task outside the list that is read';
    return [{ place: node.offset, line, text: title, doubt, path: getNodePath(node) }, ...inner()];
  };
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree ? visit(tree) : [];
}

/** What a JSON plan has of the whole, given the top-level keys that its format has read or listed. */
export function jsonWhole(text: string, keys: string[]) {
  const work = jsonWork(text);
  const ledger = new Ledger(work);
  ledger.claim(work.filter(({ path }) => keys.includes(String(path[0]))).map(({ place }) => place));
  return { ledger, checks: [], criteria: [], manual: [], assumptions: [], issue: null };
}
