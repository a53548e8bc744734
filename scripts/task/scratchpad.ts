import { existsSync } from 'node:fs';
import { stampOf } from '../evidence/tree/memo.ts';
import { readText } from '../workspace/files.ts';
import { explain } from '../workspace/problem.ts';
import { projectPath, writableProjectPath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { clip, oneLine } from '../workspace/text.ts';
import { writeWhole } from '../workspace/whole.ts';
import type { Task } from './record.ts';

const MAX_BYTES = 256 * 1024;
const SECTIONS = {
  completed: 'Completed Steps',
  focus: 'Current Focus',
  failures: 'Failures & Learnings',
  next: 'Next Step',
};

type Named = Pick<Task, 'root' | 'id'>;

export interface Scratchpad {
  sections: Record<keyof typeof SECTIONS, string>;
  openItems: string[];
  /** What the agent wrote outside the four sections. */
  unfiled: string;
  /** Changes whenever the file is written. */
  stamp: string;
  /** Why it could not be read. That never holds up a task. */
  problem?: string;
}

/** A file that agents read or write, such as `scratchpad-<task>.md`. */
export const agentFile = ({ root, id }: Named, name: string, extension = 'md') =>
  projectPath(root, '.ephemeral', `${name}-${id}.${extension}`);

export function writeAgentFile({ root, id }: Named, name: string, text: string): string {
  const path = writableProjectPath(root, '.ephemeral', `${name}-${id}.md`);
  writeWhole(path, redacted(text));
  return path;
}

export function ensureScratchpad(task: Named & Pick<Task, 'goal'>): void {
  if (existsSync(agentFile(task, 'scratchpad'))) return;
  const headings = Object.values(SECTIONS).map((heading) => `## ${heading}\n`);
  writeAgentFile(task, 'scratchpad', `# Task: ${task.id} — ${oneLine(task.goal, 80)}\n\n${headings.join('\n')}`);
}

const HEADING =
  /^ {0,3}(?:#{1,6}|\*\*)[^a-z]*(completed(?: steps?)?|current focus|failures(?: (?:&|&amp;|and) learnings)?|next steps?)(?: \([^)]*\))?[\s*_#]*(?::[\s*_]{0,9}(.*))?$/i;
const KEYS = { com: 'completed', cur: 'focus', fai: 'failures', nex: 'next' } as const;

export function parseScratchpad(text: string): Omit<Scratchpad, 'stamp'> {
  const sections = { completed: '', focus: '', failures: '', next: '' };
  let current: keyof typeof sections | undefined;
  const openItems: string[] = [];
  let unfiled = '';
  let fenced = '';
  for (const line of text.split('\n')) {
    const [, fence] = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line) ?? [];
    if (fence?.startsWith(fenced)) fenced = fenced ? '' : fence;
    const [, item] = (!fenced && /^[ \t]*(?:[-*+]|\d+\.) \[ \] (.+)/.exec(line)) || [];
    if (item) openItems.push(clip(item, 200));
    const heading = fenced ? null : HEADING.exec(line.slice(0, 400).replace(/[^\S\n]+/g, ' '));
    if (heading) {
      current = KEYS[heading[1]?.slice(0, 3).toLowerCase() as keyof typeof KEYS];
      sections[current] = `${current === 'next' ? '' : sections[current]}${heading[2] ?? ''}\n`;
    } else {
      if (!fenced && /^##? /.test(line)) current = undefined;
      if (current) sections[current] += `${line}\n`;
      else if (!line.startsWith('# Task:')) unfiled += `${line}\n`;
    }
  }
  for (const key of Object.values(KEYS)) sections[key] = sections[key].trim();
  return { sections, openItems, unfiled: unfiled.trim() };
}

export function readScratchpad(task: Named): Scratchpad {
  const path = agentFile(task, 'scratchpad');
  try {
    return { ...parseScratchpad(readText(path, MAX_BYTES) ?? ''), stamp: stampOf([path]) };
  } catch (error) {
    return { ...parseScratchpad(''), stamp: '', problem: explain(error) };
  }
}
