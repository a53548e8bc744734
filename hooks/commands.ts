// The user's slash commands, on any host.

import { onlyNote, RESUME_FLAGS, readOptions, START_FLAGS } from '../scripts/cli/options.ts';
import { readSlashArguments } from '../scripts/cli/slash-arguments.ts';
import { refuseOtherCheckout, resume, runsElsewhere } from '../scripts/gate/resume.ts';
import { startTask } from '../scripts/gate/start.ts';
import type { Answer } from '../scripts/hosts/event.ts';
import { addressed, sendNote } from '../scripts/jobs/notes.ts';
import { chooseSubject, overview, stopSubject } from '../scripts/jobs/subjects.ts';
import { opening } from '../scripts/report/agent-text.ts';
import { briefForAgent } from '../scripts/report/brief.ts';
import { subjectText } from '../scripts/report/status.ts';
import { namedLine, termsLine } from '../scripts/report/status-line.ts';
import type { Subject } from '../scripts/report/subject.ts';
import type { Owner } from '../scripts/task/record.ts';
import { rulesFor } from '../scripts/task/rules.ts';
import { sessionTask, updateTask } from '../scripts/task/store.ts';
import { Problem } from '../scripts/workspace/problem.ts';
import type { Repo } from '../scripts/workspace/repo.ts';
import { readWrittenSettings } from '../scripts/workspace/settings.ts';
import { joined } from '../scripts/workspace/text.ts';

interface Call {
  repo: Repo;
  owner: Owner;
  args: string;
  dirs: string[];
  planning: boolean;
}

/** Only what the user types comes here. An agent's own `start` has no such flag. */
const CHAT_FLAGS = {
  ...START_FLAGS,
  'max-spawns': { value: 'N', help: 'go on headless at a handoff, in up to N contexts with this one' },
};

async function start({ repo, owner, args, dirs, planning }: Call, improve: boolean): Promise<Answer> {
  if (planning) throw new Problem('A task cannot start in plan mode. Leave plan mode and send the command again.');
  const { text: goal, values } = readSlashArguments(args, CHAT_FLAGS);
  const options = readOptions(values);
  const rules = await rulesFor(repo.root, await readWrittenSettings(repo.root), { ...options, from: dirs[0] }, false);
  const task = await startTask(repo, { ...options, goal, rules, owner, improve, from: dirs[0], inTurn: true });
  const { spawns = 0 } = options.limits;
  if (spawns > 0) await updateTask(repo, task.id, ({ budget }) => Object.assign(budget, { goesHeadless: true }));
  const headless = spawns > 1 && `At a handoff it goes on headless. This chat is the first of its ${spawns} spawns.`;
  return { user: joined('\n', ...rules.notices, termsLine(task), headless), agent: opening(task) };
}

async function stop({ repo, owner, args }: Call, type: 'pause-asked' | 'cancel-asked'): Promise<Answer> {
  const subject = await chooseSubject(repo, args.trim() || undefined, owner.session);
  return { final: true, user: namedLine(await stopSubject(repo, subject, type, 'user')) };
}

async function noted(repo: Repo, subject: Subject, text: string): Promise<Answer> {
  return { final: true, user: (await sendNote(repo, subject, { text, by: 'user' })).text };
}

export const COMMANDS: Record<string, (call: Call) => Promise<Answer>> = {
  'iterating-to-completion': (call) => start(call, false),
  improve: (call) => start(call, true),

  async status({ repo, args }) {
    const id = args.trim();
    return { final: true, user: id ? subjectText(await chooseSubject(repo, id, null)) : (await overview(repo)).text };
  },

  cancel: (call) => stop(call, 'cancel-asked'),
  pause: (call) => stop(call, 'pause-asked'),

  async note({ repo, owner, args }) {
    const { id, text } = addressed(repo, args);
    const own = owner.session ? sessionTask(repo, owner.session)?.id : undefined;
    return noted(repo, await chooseSubject(repo, id ?? own, null), readOptions({ note: text }).note ?? '');
  },

  async resume({ repo, owner, args, planning }) {
    const { text, values } = readSlashArguments(args, RESUME_FLAGS);
    const { task: chosen, job } = await chooseSubject(repo, text || undefined, owner.session);
    const note = onlyNote(values);
    if (note && runsElsewhere(chosen, owner)) return noted(repo, { task: chosen, job }, note);
    if (job) throw new Problem(`${chosen.id} runs headless. In a terminal: ouroboros run --resume ${chosen.id}`);
    const task = await updateTask(repo, chosen.id, (current) => {
      if (owner.session !== current.owner.session) refuseOtherCheckout(repo, current);
      resume(current, readOptions(values), owner, false);
      // This command's own turn is the first one, and it gets the brief.
      if (!planning) Object.assign(current.context, { briefDue: false, firstTurnDue: false });
      return current;
    });
    const user = `Resumed. ${termsLine(task)}`;
    if (planning) return { final: true, user: `${user} Leave plan mode, and send any message to set the agent going.` };
    return { user, agent: await briefForAgent(repo, task) };
  },
};
