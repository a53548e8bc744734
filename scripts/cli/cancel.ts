import { findJob } from '../jobs/store.ts';
import { stopSubject } from '../jobs/subjects.ts';
import { subjectJson } from '../report/status.ts';
import { namedLine } from '../report/status-line.ts';
import type { Command } from './command.ts';
import { askerOf, chosenSubject, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const [id = ''] = invocation.args;
    // A job that has never run is no subject yet.
    if (findJob(repo, id)?.rules === null) return (await import('./branch-jobs.ts')).cancel.run(invocation);
    const subject = await stopSubject(repo, await chosenSubject(repo, invocation), 'cancel-asked', askerOf(invocation));
    return { text: namedLine(subject), json: subjectJson(subject) };
  },
};
