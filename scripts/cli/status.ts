import { fullStatus } from '../branches/list.ts';
import { taskStatus } from '../report/status.ts';
import { readTask } from '../task/store.ts';
import { type Command, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run({ args: [id] }) {
    const repo = here();
    if (id !== undefined) return taskStatus(repo, readTask(repo, id));
    const { text, ...json } = fullStatus(repo);
    return { text, json, failed: json.problems.length > 0 };
  },
};
