// What a fresh context needs in order to take a task over, in about 1,500 tokens.
import { pathsBetween } from '../evidence/tree/changes.ts';
import { fingerprint } from '../evidence/tree/fingerprint.ts';
import { stepInstructions } from '../improve/loop.ts';
import { remarksOn, requirementsOf, summaryOf } from '../requirements/list.ts';
import { type TaskEvent, typeOf } from '../task/events.ts';
import type { Task } from '../task/record.ts';
import { ensureScratchpad, readScratchpad, writeAgentFile } from '../task/scratchpad.ts';
import { treeSource } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, joined, oneLine, printable, someOf } from '../workspace/text.ts';
import { briefing } from './agent-text.ts';
import { eventText } from './events.ts';
import { allowedText } from './permissions.ts';

/** Bytes, since a token is about four of them in most scripts. */
const BUDGET = 5400;

interface Section {
  title: string;
  body: string;
  /** In a log, the newest entries matter most. */
  keepEnd?: boolean;
}

function cut({ body, keepEnd }: Section, bytes: number): string {
  const whole = Buffer.from(body);
  if (whole.length <= bytes) return body;
  const kept = (keepEnd ? whole.subarray(3 - bytes) : whole.subarray(0, bytes - 3)).toString().replaceAll('\uFFFD', '');
  return keepEnd ? `…${kept}` : `${kept}…`;
}

/** Short sections stay whole, and the long ones share what is left equally. */
function fitted(sections: Section[], budget: number): string[] {
  const size = ({ body }: Section) => Buffer.byteLength(body);
  const present = sections.filter(size);
  const shares = new Map<Section, number>();
  let left = budget - present.reduce((sum, { title }) => sum + title.length + 6, 0);
  for (const section of present.toSorted((a, b) => size(a) - size(b))) {
    const share = Math.min(size(section), Math.max(40, Math.floor(left / (present.length - shares.size))));
    shares.set(section, share);
    left -= share;
  }
  return present.map((section) => `## ${section.title}\n${cut(section, shares.get(section) ?? 0)}`);
}

function evidence(task: Task, tree: string): string {
  const last = task.evidence.reviews.at(-1);
  const rejection = last?.verdict === 'rejected' && `The last review rejected the work: ${oneLine(last.report, 600)}`;
  return joined('\n', bullets([...requirementsOf(task, tree).map(summaryOf), rejection]), remarksOn(task));
}

function isSetback(event: TaskEvent): boolean {
  if (event.type === 'iteration') return event.claimed || event.stuck !== undefined;
  if (event.type === 'spawn') return event.exit.type !== 'handed-off';
  return ['iteration', 'loop', 'blocked', 'exhausted'].includes(typeOf(event));
}

function setbacks(task: Task): string[] {
  return [...new Set(task.events.filter(isSetback).map((event) => `- ${oneLine(eventText(task, event), 300)}`))].slice(
    -5,
  );
}

export async function writeBrief(repo: Repo, task: Task): Promise<{ path: string; text: string }> {
  const source = treeSource(repo, task);
  const tree = await fingerprint(source);
  const changed = await pathsBetween(source, task.start.tree, tree);
  ensureScratchpad(task);
  const { sections: pad, problem, unfiled } = readScratchpad(task);
  const handoff = task.events.findLast((event) => typeOf(event) === 'handoff');
  const wholeGoal = task.goal.length > 400 && `The whole goal is in ${writeAgentFile(task, 'goal', task.goal)}`;
  const heading = joined('\n', `# Brief for task ${task.id}`, wholeGoal);
  const criteria = `## Criteria\n${cut({ title: '', body: briefing(task) }, 1600)}`;
  const sections: Section[] = [
    { title: 'Goal', body: task.goal },
    { title: "The user's notes", body: bullets(task.notes), keepEnd: true },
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
    joined('\n\n', heading, ...fitted(sections, BUDGET - Buffer.byteLength(heading + criteria)), criteria),
  );
  return { path: writeAgentFile(task, 'brief', text), text };
}

/** The brief, and for an improvement loop the step that is due. */
export async function briefForAgent(repo: Repo, task: Task): Promise<string> {
  return joined('\n\n', (await writeBrief(repo, task)).text, stepInstructions(task));
}
