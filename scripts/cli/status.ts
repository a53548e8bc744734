import { overview } from '../jobs/subjects.ts';
import { subjectJson, subjectText } from '../report/status.ts';
import { type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: { watch: { help: 'follow a run until it ends' }, ...SESSION_FLAG },
  async run(invocation) {
    const repo = here();
    const { watch, json: asJson } = invocation.values;
    if (watch) return (await import('./watch.ts')).watch(repo, await chosenSubject(repo, invocation), asJson === true);
    if (invocation.args.length > 0) {
      const subject = await chosenSubject(repo, invocation);
      return { text: subjectText(subject), json: subjectJson(subject) };
    }
    const { text, ...json } = await overview(repo);
    return { text, json, failed: json.problems.length > 0 };
  },
};
