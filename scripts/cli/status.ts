import { fullStatus } from '../branches/list.ts';
import { taskStatus } from '../report/status.ts';
import { type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    if (invocation.args.length > 0) return taskStatus(repo, chosenTask(repo, invocation));
    const { text, ...json } = fullStatus(repo);
    return { text, json, failed: json.problems.length > 0 };
  },
};
