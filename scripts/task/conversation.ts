// What the user says to a task after its start. The reviewer is handed all of it.
import type { Asker } from '../../schemas/events.ts';
import { Problem } from '../workspace/problem.ts';
import { redacted } from '../workspace/secrets.ts';
import { bullets, clip, printable } from '../workspace/text.ts';
import type { Task } from './record.ts';

export const RELAYED = 'Passed on by an agent, so it can add to the goal but take nothing from it:';
const KEPT_NOTES = 20;
const LONGEST_PROMPT = 16_000;
const KEPT_PROMPT_CHARACTERS = 120_000;
const LEFT_OUT = '(Some messages here were too many to keep.)';
const GO_ON = new Set(
  'ok okay yes y yep sure please go on ahead carry continue proceed resume keep going try again retry finish it up do thanks thank you done good fine great'.split(
    ' ',
  ),
);

/** Anything more than "go on" may change what is wanted, so an earlier approval no longer stands. */
function hear(evidence: Task['evidence'], text: string): void {
  const words =
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  if (!words.every((word) => GO_ON.has(word))) evidence.heard++;
}

export interface Note {
  text: string;
  by: Asker;
}

/** A reviewer takes a note for the user's word. An agent's says whose it is, and is one line, so no part stands alone. */
export const attributed = ({ text, by }: Note) =>
  redacted(by === 'user' ? text.trim() : `${RELAYED} ${text.replace(/\s+/g, ' ').trim()}`);

/** Returns the note as it is kept. Only the user's can have a rejection looked at again, or push an old note out. */
export function addNote(to: Pick<Task, 'notes'> & Partial<Pick<Task, 'evidence'>>, note: Note): string {
  if (note.by === 'agent' && to.notes.length >= KEPT_NOTES)
    throw new Problem(`It has ${KEPT_NOTES} notes already, so only the user can add one.`);
  const kept = attributed(note);
  to.notes = [...to.notes, kept].slice(-KEPT_NOTES);
  if (note.by === 'user' && to.evidence) hear(to.evidence, note.text);
  return kept;
}

/** For a worker that may have had its brief already. */
export function leaveNote(task: Task, note: Note): void {
  task.unread.push(addNote(task, note));
}

/** What to tell the worker, who then counts as told. Empty if no note is waiting. */
export function takeNotes(task: Task): string {
  const notes = printable(bullets(task.unread.splice(0)));
  return (
    notes &&
    `A note has come in for task ${task.id}. Act on it before you finish, also in what you have done already:\n${notes}`
  );
}

/** When there is too much, the first message and the latest ones stay. */
export function addPrompt(task: Task, typed: string): void {
  const { prompts } = task;
  if (!typed.trim()) return;
  prompts.push(printable(clip(redacted(typed.trim()), LONGEST_PROMPT)));
  while (prompts.join('').length > KEPT_PROMPT_CHARACTERS) prompts.splice(1, 2, LEFT_OUT);
  hear(task.evidence, typed);
}
