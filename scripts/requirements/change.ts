// With no reviewer to judge it, a claim on an unchanged tree is questioned once.
import type { Task } from '../task/record.ts';
import { type Kind, lastSeen, needsFullProof } from './kind.ts';

const wasQuestioned = (task: Task) =>
  lastSeen(change, task) === 'questioned' ||
  task.events.some((event) => event.type === 'iteration' && event.missing[0]?.kind === change.name);

export const change: Kind<null, 'claimed' | 'not claimed' | 'questioned'> = {
  name: 'change',
  observe({ task, occasion }) {
    if (wasQuestioned(task)) return 'questioned';
    return occasion === 'claim' ? 'claimed' : 'not claimed';
  },
  assess(task, tree, seen) {
    const doubtful = seen === 'claimed' && tree === task.start.tree && !task.rules.settings.requireReview;
    return doubtful && needsFullProof(task, tree) ? [{ id: 'a change', state: 'unmet', facts: null }] : [];
  },
  summary: () => 'nothing has changed since the task began',
  advice: () =>
    'No file has changed since the task began. If the goal really needs no change, say why and give the signal again. Otherwise do the work.',
};
