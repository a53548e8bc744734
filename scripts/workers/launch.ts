import type { Launch } from '../hosts/launcher.ts';
import type { Task } from '../task/record.ts';
import { simpleCommands } from '../workspace/shell.ts';

export type Assignment = { task: Task } & Pick<Launch, 'checkout' | 'reviewing' | 'conversation'>;

const READING = ['git status', 'git diff', 'git log', 'git show', 'ls', 'ouroboros status', 'ouroboros log'];
const WORKING = [
  'git add',
  'git commit',
  'git mv',
  'git rm',
  'mkdir',
  'ouroboros verify',
  'ouroboros handoff',
  'ouroboros state',
];
const BRANCHING = ['ouroboros branch add', 'ouroboros branch step', 'ouroboros branch list'];

/** Enough to run the checks and commit. A host judges each part of a command line by itself. */
function allowedCommands(task: Task, reviewing: boolean): string[] {
  return [
    ...READING,
    ...task.rules.checks.flatMap(({ command }) => simpleCommands(command).map(({ text }) => text)),
    ...(reviewing ? [] : WORKING),
    ...(task.loop && !reviewing ? BRANCHING : []),
  ];
}

export function launchFor({ task, ...launch }: Assignment): Launch {
  return {
    ...launch,
    allowed: allowedCommands(task, launch.reviewing),
    model: task.rules.settings.model,
    extraArgs: task.rules.settings.launcherArgs,
    budgetUsd: task.budget.maxCostUsd === null ? null : task.budget.maxCostUsd - task.budget.window.costUsd,
  };
}
