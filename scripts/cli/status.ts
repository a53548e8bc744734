import { fullStatus } from '../branches/list.ts';
import { taskJson, taskSummary } from '../report/status.ts';
import { readTask } from '../task/store.ts';
import { type Command, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run({ args: [id] }) {
    const repo = here();
    if (id !== undefined) {
      const task = readTask(repo, id);
      return { text: taskSummary(task), json: taskJson(task) };
    }
    const { text, ...json } = fullStatus(repo);
    return { text, json, failed: json.problems.length > 0 };
  },
};
