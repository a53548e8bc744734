/**
 * A command's summary, and how to load its module: only the one that runs is paid for. A module exports `command`,
 * or for a family, each member under its last word.
 */
type Entries = Record<string, [summary: string, load: () => Promise<Record<string, unknown>>]>;

const branchJobs = () => import('./branch-jobs.ts');
const shipping = () => import('./branch-shipping.ts');
const state = () => import('./state.ts');

/** What `--help` lists, under its headings. */
export const GROUPS: Record<string, Entries> = {
  Everyday: {
    plan: ['Draft a plan from a goal, a document or an issue, and start no work', () => import('./plan.ts')],
    run: ['Work on a goal or a plan, headless, until it is proven or a budget runs out', () => import('./run.ts')],
    status: ['Show a task or a plan, or all open and recently ended ones', () => import('./status.ts')],
    note: ['Send a note to the worker of a task or a plan', () => import('./note.ts')],
    report: ['Say what happened, what it cost and what needs you', () => import('./report.ts')],
    follow: [
      "Deal with a pull request's CI, comments and conflicts, until a person can merge it",
      () => import('./follow.ts'),
    ],
    pause: ['Pause a task or a plan', () => import('./pause.ts')],
    resume: ['Go on with a task or a plan, with fresh budgets', () => import('./resume.ts')],
    cancel: ['End a task or a plan, keeping its work', () => import('./cancel.ts')],
  },
  'Looking closer': {
    diff: ['Show what a task or a plan has changed, with the work under way', () => import('./diff.ts')],
    log: ['Show the events of a task or a plan, and their evidence', () => import('./log.ts')],
    restore: ['Put a recorded tree on a new branch, leaving the checkout alone', () => import('./restore.ts')],
    replay: ['Show where recorded runs, or a Claude Code transcript, began to loop', () => import('./replay.ts')],
  },
  'Setting up': {
    init: ['Write a settings file with the detected checks', () => import('./init.ts')],
    doctor: ['Check the installation, the settings and the stored tasks', () => import('./doctor.ts')],
  },
  'In a chat': {
    start: ['Start a task that the gate holds this session to', () => import('./start.ts')],
    verify: ['Run the checks and record the evidence, completing nothing', () => import('./verify.ts')],
    require: ['Add a check or a criterion to a task or a plan', () => import('./require.ts')],
    handoff: [
      'Write the brief for a fresh context, or finish a step of the improvement loop',
      () => import('./handoff.ts'),
    ],
  },
  Shipping: {
    'stopping-point': ['Score whether the work so far makes a good pull request', () => import('./stopping-point.ts')],
    'branch workflow': ['Create the branch and commit, then push and draft on request', shipping],
    'branch create': ['Switch to a new branch for the work, keeping uncommitted changes', shipping],
    'branch commit': ['Group the uncommitted work into commits', shipping],
    'branch push': ['Push a branch', shipping],
    'branch pr-draft': ["Write a pull request's text from the evidence, and open it on request", shipping],
  },
  'Jobs on their own branches': {
    'branch add': ['Queue a large job for a branch of its own', branchJobs],
    'branch step': ['Merge or report finished jobs, then start or announce queued ones', branchJobs],
    'branch list': ['Show the jobs', branchJobs],
    'branch run': ['Run a job now, or go on with it', branchJobs],
    'branch logs': ["Show what a job's background worker printed", branchJobs],
    'branch merge': ['Verify the merge of a finished job or plan, then make it', branchJobs],
    'branch cancel': ['End a job, keeping its branches and its work', branchJobs],
  },
  "The improvement loop's state": {
    'state get': ['Print the state, or one key of it', state],
    'state merge': ['Merge JSON into the state, appending to lists', state],
    'state set': ['Replace one key of the state', state],
  },
};

/** Only our own hooks call these. */
const UNLISTED: Entries = {
  'take-over': [
    'Go on headless, on the same budgets, where a chat with --max-spawns has handed off',
    () => import('./take-over.ts'),
  ],
};

export const COMMANDS: Entries = Object.assign({}, ...Object.values(GROUPS), UNLISTED);
