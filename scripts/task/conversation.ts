// What the user says to a task after its start. The reviewer is handed all of it.
import { redacted } from '../workspace/secrets.ts';
import { clip, printable } from '../workspace/text.ts';
import type { Task } from './record.ts';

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
function hear({ evidence }: Task, text: string): void {
  const words =
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  if (!words.every((word) => GO_ON.has(word))) evidence.heard++;
}

export function addNote(task: Task, note: string): void {
  task.notes = [...task.notes, redacted(note)].slice(-KEPT_NOTES);
  hear(task, note);
}

/** When there is too much, the first message and the latest ones stay. */
export function addPrompt(task: Task, typed: string): void {
  const { prompts } = task;
  if (!typed.trim()) return;
  prompts.push(printable(clip(redacted(typed.trim()), LONGEST_PROMPT)));
  while (prompts.join('').length > KEPT_PROMPT_CHARACTERS) prompts.splice(1, 2, LEFT_OUT);
  hear(task, typed);
}
