import { readState } from '../improve/state.ts';
import { taskJson } from '../report/status.ts';
import { namedStatusLine } from '../report/status-line.ts';
import { cancel } from '../task/lifecycle.ts';
import { findTask, updateTask } from '../task/store.ts';
import { askerOf, type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const [id] = invocation.args;
    // A plan has no task until its worktree is set up.
    if (id && !findTask(repo, id) && readState(repo.root).branch_plans?.some(({ slug }) => slug === id))
      return (await import('./branch-jobs.ts')).cancel.run(invocation);
    return updateTask(repo, chosenTask(repo, invocation).id, (task) => {
      cancel(task, { type: 'cancel-asked', by: askerOf(invocation) });
      return { text: namedStatusLine(task), json: taskJson(task) };
    });
  },
};
