import { chooseRecorded, recordedLine } from '../shipping/recorded.ts';
import { type Omission, restore } from '../shipping/restore.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { bullets, joined, oneLine } from '../workspace/text.ts';
import { type Command, chosenTask, here, SESSION_FLAG } from './command.ts';
import { numberFlag, textFlag } from './options.ts';

const OMISSIONS: Record<Omission, string> = {
  'not kept': 'Not restored, as too large to have been kept (over 1 MB), or since pruned by git',
  secret: 'Not restored, as likely to be secret',
  'inner repository': 'Not restored, as an inner repository, whose files no branch of this one can hold',
};

const listed = (heading: string, items: string[]) =>
  items.length > 0 && `${heading}:\n${bullets(items.map((item) => oneLine(item, 400)))}`;

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: {
    iteration: { value: 'N', help: 'the latest iteration with this number (the last tree that passed its checks)' },
    tree: { value: 'ID', help: 'a tree as `ouroboros log` names it' },
    ...SESSION_FLAG,
  },
  async run(invocation) {
    const iteration = numberFlag(invocation.values, 'iteration', 'whole');
    const tree = textFlag(invocation.values, 'tree');
    if (tree !== undefined && iteration) throw new UsageProblem('Give --iteration or --tree, not both.');
    if (tree !== undefined && !/^[\da-f]{6,64}$/.test(tree))
      throw new UsageProblem("--tree takes at least 6 digits of a tree's id, as `ouroboros log` shows them.");
    const repo = here();
    const task = await chosenTask(repo, invocation);
    const { chosen, namesakes } = chooseRecorded(task, { iteration, tree });
    const restored = await restore(repo, task, chosen);
    const { branch, parent, leftOut, linked } = restored;
    const text = joined(
      '\n',
      `The new branch ${branch} holds task ${task.id} as of ${recordedLine(chosen)}.`,
      parent !== task.start.commit && 'The commit that the task began on is gone, so the branch builds on HEAD.',
      listed(
        'Iterations restart at each spawn or resume, and this is the latest. For an earlier one, give --tree ID',
        namesakes.map(recordedLine),
      ),
      ...Object.entries(OMISSIONS).map(([omission, heading]) =>
        listed(
          heading,
          leftOut.filter(({ why }) => why === omission).map(({ path }) => path),
        ),
      ),
      listed('Restored only as a link to a commit of the inner repository', linked),
      `Your checkout is as it was. To go there, commit or stash your changes and run \`git switch ${branch}\`.`,
    );
    return { text, json: { id: task.id, ...restored, ...chosen } };
  },
};
