import { isObject } from '../../workspace/objects.ts';
import { UsageProblem } from '../../workspace/problem.ts';
import { joined, oneLine, someOf } from '../../workspace/text.ts';
import type { Entry, Reading } from './format.ts';
import { described, type Fields, type JsonPlan, listOf, records, words } from './json.ts';
import { isDone, jsonWhole } from './json-work.ts';
import { isDropped, priorityOf } from './marks.ts';

const BOOKKEEPING = ['id', 'title', 'status', 'priority', 'dependencies', 'subtasks', 'parentId', 'parentTaskId'];
const ESTIMATES = ['updatedAt', 'createdAt', 'complexity', 'recommendedSubtasks', 'expansionPrompt'];

const tasksOf = (tag: unknown, key = 'tasks'): unknown[] => (isObject(tag) && Array.isArray(tag[key]) ? tag[key] : []);
const isOpen = (task: unknown) => isObject(task) && !isDone(task) && !isDropped(words(task.status));
const said = (task: Fields) => described(task, [...BOOKKEEPING, ...ESTIMATES]);

/** The tag in use, or else `master`, or else the only one with tasks. */
function tagOf(tags: string[], inUse: string, name: string): string | undefined {
  if (tags.includes(inUse)) return inUse;
  if (inUse === 'master' && tags.length <= 1) return tags[0];
  const some = `${tags.length > 1 ? 'several tags' : 'the tag'} (${oneLine(someOf(tags))})`;
  throw new UsageProblem(
    `${name} has tasks under ${some} and none under "${oneLine(inUse)}". Choose one with "task-master use-tag", or copy it to a file of its own.`,
  );
}

/** Task Master's `tasks.json`: one of its tags, or the older form with no tags. */
export function taskMaster({ root, name, text, set }: JsonPlan, inUse = 'master'): Reading | undefined {
  const tags = Object.keys(root).filter((key) => tasksOf(root[key]).length > 0);
  const untagged = tasksOf(root).length > 0;
  if (!untagged && tags.length === 0) return undefined;
  const tag = untagged ? undefined : tagOf(tags, inUse, name);
  const holder = (tag === undefined ? root : root[tag]) as Fields;
  const tasks = records(tasksOf(holder), 'task', name);
  const ids = new Set(tasks.map(({ id }) => id));
  const optional = tags
    .filter((other) => other !== tag && tasksOf(root[other]).some(isOpen))
    .map((other) => `The tasks under the tag "${other}"`);

  const entries = tasks.map(({ fields, index, id, explicitId, title }): Entry => {
    const path = [...(tag === undefined ? [] : [tag]), 'tasks', index];
    // Some files give a subtask as a bare string, which has no status to set.
    const given = tasksOf(fields, 'subtasks');
    const asObjects = given.map((one) => (typeof one === 'string' ? { title: one } : one));
    const subtasks = records(asObjects, `task ${oneLine(id)}'s subtask`, name);
    const open = subtasks.filter((one) => isOpen(one.fields));
    const dropped = subtasks.filter((one) => isDropped(words(one.fields.status)));
    if (isOpen(fields)) optional.push(...dropped.map((one) => one.title));
    const details = subtasks.map((one) =>
      joined('\n\n', `Subtask ${one.id} (${words(one.fields.status) || 'pending'}): ${one.title}`, said(one.fields)),
    );
    // To wait for the subtask "2.1" is to wait for task 2.
    const dependsOn = listOf(fields.dependencies ?? fields.dependsOn)
      .map(words)
      .filter((other) => ids.has(other) || !other.startsWith(`${id}.`))
      .map((other) => (ids.has(other) ? other : other.replace(/\.\d+$/, '')));
    return {
      id,
      explicitId,
      title,
      text: joined('\n\n', title, said(fields), ...details),
      criteria: [
        ...open.map((one) => one.title),
        ...[fields.testStrategy, fields.acceptanceCriteria].flatMap(listOf).map(words),
      ].filter(Boolean),
      dependsOn,
      done: isDone(fields),
      optional: !isDone(fields) && !isOpen(fields),
      priority: priorityOf(words(fields.priority) || 'medium'),
      ticks: () => [
        ...('passes' in fields ? set(path, 'passes', true) : []),
        ...('status' in fields || !('passes' in fields) ? set(path, 'status', 'done') : []),
        ...open.flatMap((one) =>
          isObject(given[one.index]) ? set([...path, 'subtasks', one.index], 'status', 'done') : [],
        ),
      ],
    };
  });
  const about = [holder.metadata, holder.meta].find(isObject) ?? {};
  return {
    format: 'Task Master',
    title: words(about.projectName),
    overview: joined('\n\n', words(about.description), described(holder, ['tasks', 'metadata', 'meta', ...tags])),
    ...jsonWhole(text, ['tasks', ...tags]),
    ...(tag !== undefined && { tag }),
    optional: [...entries.filter((entry) => entry.optional).map(({ title }) => title), ...optional],
    entries,
  };
}
