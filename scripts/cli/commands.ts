/**
 * Each command's summary, and how to load its module: only the one that runs is paid for. A module exports `command`,
 * or for a family, each member under its last word.
 */
export const COMMANDS: Record<string, [summary: string, load: () => Promise<Record<string, unknown>>]> = {
  start: ['Start a task that the gate holds this session to', () => import('./start.ts')],
  run: ['Run a task headless, with fresh contexts, until it is proven or a budget runs out', () => import('./run.ts')],
  plan: ['Draft a plan from a goal or a document, and start no work', () => import('./plan.ts')],
  verify: ['Run the checks and record the evidence, completing nothing', () => import('./verify.ts')],
  require: ['Add to what a task must show', () => import('./require.ts')],
  status: ['Show one task, or all open and recently ended ones', () => import('./status.ts')],
  report: ['Say what happened, what it cost and what needs you', () => import('./report.ts')],
  log: ["Show a task's iterations and their evidence", () => import('./log.ts')],
  diff: ["Show a task's change since its start", () => import('./diff.ts')],
  restore: ['Put a recorded tree on a new branch, leaving the checkout alone', () => import('./restore.ts')],
  note: ['Send a note to the worker of a task or a plan', () => import('./note.ts')],
  pause: ['Pause a task, so that its agent may stop', () => import('./pause.ts')],
  resume: ['Reopen a task and renew its budgets', () => import('./resume.ts')],
  cancel: ['End a task, leaving its files as they are', () => import('./cancel.ts')],
  handoff: [
    'Write the brief for a fresh context, or finish a step of the improvement loop',
    () => import('./handoff.ts'),
  ],
  'take-over': [
    'Go on headless, on the same budgets, where a chat with --max-spawns has handed off',
    () => import('./take-over.ts'),
  ],
  'state get': ['Print the loop state, or one key of it', () => import('./state.ts')],
  'state merge': ['Merge JSON into the loop state, appending to lists', () => import('./state.ts')],
  'state set': ['Replace one key of the loop state', () => import('./state.ts')],
  'branch add': ['Queue a large job for a branch of its own', () => import('./branch-jobs.ts')],
  'branch step': [
    'Merge or report finished jobs, then start or announce queued ones',
    () => import('./branch-jobs.ts'),
  ],
  'branch list': ['Show the branch jobs', () => import('./branch-jobs.ts')],
  'branch run': ['Do a planned job now, in its worktree', () => import('./branch-jobs.ts')],
  'branch logs': ['Show what a background worker printed', () => import('./branch-jobs.ts')],
  'branch merge': ['Verify the merge of a finished job, then make it', () => import('./branch-jobs.ts')],
  'branch cancel': ['End a job, keeping its branch and worktree', () => import('./branch-jobs.ts')],
  'stopping-point': ['Score whether the work so far makes a good pull request', () => import('./stopping-point.ts')],
  'branch create': [
    'Switch to a new branch for the work, keeping uncommitted changes',
    () => import('./branch-shipping.ts'),
  ],
  'branch commit': ['Group the uncommitted work into commits', () => import('./branch-shipping.ts')],
  'branch push': ['Push a branch', () => import('./branch-shipping.ts')],
  'branch pr-draft': [
    "Write a pull request's text from the evidence, and open it on request",
    () => import('./branch-shipping.ts'),
  ],
  'branch workflow': [
    'Create the branch and commit, then push and draft on request',
    () => import('./branch-shipping.ts'),
  ],
  follow: [
    "Deal with a pull request's CI, comments and conflicts, until a person can merge it",
    () => import('./follow.ts'),
  ],
  replay: ['Show where recorded runs, or a Claude Code transcript, began to loop', () => import('./replay.ts')],
  init: ['Write a settings file with the detected checks', () => import('./init.ts')],
  doctor: ['Check the installation, the settings and the stored tasks', () => import('./doctor.ts')],
};
