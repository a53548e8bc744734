// What a fresh context needs in order to take a task over, in about 1,500 tokens.

import type { TaskEvent } from '../../schemas/events.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { stepInstructions } from '../improve/loop.ts';
import { criteriaList, criteriaOf } from '../requirements/criteria.ts';
import { otherThanCriteria, remarksOn, summaryOf } from '../requirements/list.ts';
import { criterionLine } from '../requirements/wording.ts';
import { typeOf } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { ensureScratchpad, readScratchpad, writeAgentFile } from '../task/scratchpad.ts';
import { treeSource } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { REDACTED, redacted } from '../workspace/secrets.ts';
import { bullets, joined, oneLine, printable, someOf } from '../workspace/text.ts';
import { briefing } from './agent-text.ts';
import { eventText } from './events.ts';
import { allowedText } from './permissions.ts';
import { cut, fitted, type Section } from './sections.ts';

/** Bytes, since a token is about four of them in most scripts. */
const BUDGET = 5400;

const SECRET_LEFT_OUT = `${REDACTED} stands for a secret that was left out of the user's words. If the work needs it, look for it in the environment or the project's ignored .env file. If it isn't there, end with a \`BLOCKED:\` line that asks the user to put it there, and name the variable.`;

function evidence(task: Task, tree: string): string {
  const last = task.evidence.reviews.at(-1);
  const rejection = last?.verdict === 'rejected' && `The last review rejected the work: ${oneLine(last.report, 600)}`;
  // Before the first edit, what is yet to be shown is everything.
  const telling = otherThanCriteria(task, tree).filter(({ state }) => state !== 'open' || tree !== task.start.tree);
  return joined('\n', bullets([...telling.map(summaryOf), rejection]), remarksOn(task));
}

function isSetback(event: TaskEvent): boolean {
  if (event.type === 'iteration') return event.claimed || event.stuck !== undefined;
  if (event.type === 'spawn') return event.exit.type !== 'handed-off';
  return ['iteration', 'loop', 'blocked', 'exhausted'].includes(typeOf(event));
}

function setbacks(task: Task): string[] {
  const lines = task.events.filter(isSetback).map((event) => `- ${oneLine(eventText(task, event), 300)}`);
  return [...new Set(lines)].slice(-5);
}

/** `known` is the checkout's fingerprint, if the caller has just taken it. */
export async function writeBrief(repo: Repo, task: Task, known?: string): Promise<{ path: string; text: string }> {
  const source = treeSource(repo, task);
  const tree = known ?? (await fingerprint(source));
  const changed = await pathsBetween(source, task.start.tree, tree);
  ensureScratchpad(task);
  const { sections: pad, problem, unfiled } = readScratchpad(task);
  const handoff = task.events.findLast((event) => typeOf(event) === 'handoff');
  const whole = joined(
    '\n\n',
    task.goal,
    criteriaList(task),
    task.job?.overview,
    bullets([...task.notes, ...task.prompts]),
  );
  const wholeGoal = whole.length > 400 && `The whole goal is in ${writeAgentFile(task, 'goal', whole)}`;
  const heading = joined('\n', `# Brief for task ${task.id}`, wholeGoal, whole.includes(REDACTED) && SECRET_LEFT_OUT);
  const howToFinish = `## How to finish\n${cut({ title: '', body: redacted(briefing(task)) }, 1600)}`;
  const sections: Section[] = [
    { title: 'Goal', body: task.goal },
    { title: 'The work that this is a part of', body: task.job?.overview ?? '' },
    { title: 'What came before', body: task.job?.earlier ?? '', keepEnd: true },
    { title: 'Criteria', body: bullets(criteriaOf(task, tree).map(criterionLine)) },
    { title: "The user's notes", body: bullets(task.notes), keepEnd: true },
    { title: 'What the user has typed since', body: bullets(task.prompts), keepEnd: true },
    { title: 'Completed steps', body: pad.completed, keepEnd: true },
    { title: 'Current focus', body: joined('\n', pad.focus, problem) },
    { title: 'Also in the scratchpad', body: unfiled, keepEnd: true },
    { title: 'Tried and failed', body: joined('\n', ...setbacks(task), pad.failures), keepEnd: true },
    { title: 'Changed files', body: someOf(changed, 30) },
    { title: 'Latest evidence', body: evidence(task, tree) },
    { title: 'What you may run', body: allowedText(task) },
    { title: 'Next step', body: joined('\n', pad.next, handoff && eventText(task, handoff)) },
  ];
  const text = printable(
    joined('\n\n', heading, ...fitted(sections, BUDGET - Buffer.byteLength(heading + howToFinish)), howToFinish),
  );
  return { path: writeAgentFile(task, 'brief', text), text };
}

/** The brief, and for an improvement loop the step that is due. */
export async function briefForAgent(repo: Repo, task: Task, tree?: string): Promise<string> {
  return joined('\n\n', (await writeBrief(repo, task, tree)).text, stepInstructions(task));
}
