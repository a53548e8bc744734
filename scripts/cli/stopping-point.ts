import { detect, summary } from '../shipping/stopping-point.ts';
import { refuseElsewhere } from '../shipping/work.ts';
import { type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';
import { showRunning } from './live.ts';
import { chosenWork } from './work.ts';

export const command: Command = {
  usage: '[TASK | ID]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const work = await chosenWork({
      ...invocation,
      args: [invocation.args[0] ?? (await chosenSubject(here(), invocation)).task.id],
    });
    await refuseElsewhere(work);
    const done = showRunning(invocation.values.json === true, 'Running the tests');
    const point = await detect(work, true).finally(done);
    return { text: summary(work, point), json: { taskId: work.id, ...point } };
  },
};
