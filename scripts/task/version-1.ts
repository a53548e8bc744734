// Reads a record of format version 1, which was flat and kept its reasons only as words.
import type { Cause } from './events.ts';

type Fields = Record<string, unknown>;

const pick = (old: Fields, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, old[name]]));

function causeOf({ status, reason, resumesOnPrompt }: Fields): Cause | null {
  if (typeof reason !== 'string') return null;
  // The one reason that a rule depends on.
  if (status === 'cancelled' && reason === "it was asked for from the agent's shell")
    return { type: 'cancel-asked', by: 'agent' };
  return { type: 'worded', text: reason, untilPrompt: resumesOnPrompt === true };
}

export function fromVersion1(old: Fields): Fields {
  const history = old.history as Fields[];
  const findingsTree = history.findLast(({ findings }) => findings)?.tree ?? (old.seen as Fields).tree;
  return {
    version: 2,
    ...pick(old, 'id goal notes role status createdAt updatedAt root inMainCheckout start loop'),
    cause: causeOf(old),
    rules: pick(old, 'settings checks detectLater mayRunChecks allowTestChanges'),
    owner: pick(old, 'session host process supervisor launcher'),
    budget: { ...pick(old, 'maxCostUsd spawn'), window: pick(old, 'clock costUsd firstSpawn') },
    context: pick(
      old,
      'iteration briefDue windingDown waitingSince attempts escalation alarms quietIterations unansweredReviews',
    ),
    evidence: {
      ...pick(old, 'seen results outputs reviews rejections subagents completedTree'),
      observations: {
        'weakened-tests': { tree: findingsTree, value: old.findings },
        ...(old.questioned === true && { change: { tree: (old.start as Fields).tree, value: 'questioned' } }),
      },
    },
    events: history.map((entry) => ({ ...entry, type: 'worded', was: entry.type })),
  };
}
