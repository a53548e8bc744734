import { eventJson } from '../report/events.ts';
import { eventsOf, logText } from '../report/log.ts';
import { asFound } from '../report/status.ts';
import { type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const chosen = await chosenSubject(here(), invocation);
    const task = asFound(chosen.task);
    const events = eventsOf(chosen).map((event) => eventJson(task, event));
    return { text: logText({ ...chosen, task }), json: { id: task.id, status: task.status, events } };
  },
};
