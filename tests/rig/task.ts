import { validated } from '../../scripts/workspace/documents.ts';
import { withDefaults } from '../../scripts/workspace/settings.ts';

export const [START, TREE] = ['a', 'b'].map((letter) => letter.repeat(40));

/** A task in memory, for the pure decisions. Each group is laid over its defaults. */
export function aTask({ settings = {}, rules = {}, evidence = {}, ...fields } = {}) {
  const task = {
    ...{ version: 3, id: 't', goal: 'Work', role: 'developer', status: 'active', createdAt: '', updatedAt: '' },
    ...{ root: '/project', inMainCheckout: true, start: { tree: START, commit: null, branch: 'main' } },
    owner: { session: 's' },
    rules: {
      settings: withDefaults(settings),
      checks: [{ kind: 'test', command: 'test' }],
      mayRunChecks: true,
      ...rules,
    },
    evidence: { seen: { tree: START, scratchpad: '' }, ...evidence },
    ...fields,
  };
  return validated('task', structuredClone(task), 'The task');
}

export const aResult = (outcome = 'passed', fields = {}) => ({
  ...{ kind: 'test', command: 'test', outcome, exitCode: outcome === 'passed' ? 0 : 1, durationMs: 1 },
  ...{ headline: '', excerpt: '', log: null, tree: TREE, ...fields },
});
