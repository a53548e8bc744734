import { eventJson } from '../report/events.ts';
import { logText } from '../report/log.ts';
import { asFound } from '../report/status.ts';
import { type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const task = asFound(chosenTask(here(), invocation));
    const events = task.events.map((event) => eventJson(task, event));
    return { text: logText(task), json: { id: task.id, status: task.status, events } };
  },
};
