// Each item's diff, or the task's, folded away.
import { clip, count } from '../../workspace/text.ts';
import { type Html, html } from './markup.ts';
import type { FileChange } from './patches.ts';

export interface Change {
  label: Html;
  /** Where it is kept. */
  place: string;
  /** Shows all of it. */
  command: string;
  files: FileChange[] | undefined;
}

const PAGE_CHARACTERS = 1_000_000;
const CHANGE_CHARACTERS = 200_000;
const FILE_CHARACTERS = 30_000;
const PAGE_FILES = 4000;
const CHANGE_FILES = 300;

const WITHOUT = {
  secret: 'Left out, since its name suggests a secret.',
  binary: 'Binary, or too large to show.',
  omitted: 'Left out, since it is large, binary or generated.',
};
const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

/** Dropping these would hide from the reader what the code holds. */
const withVisibleControls = (text: string) =>
  text.replaceAll('\r\n', '\n').replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

function tally(files: FileChange[]) {
  const total = (key: 'added' | 'removed') => files.reduce((sum, file) => sum + file[key], 0);
  const [added, removed] = [total('added'), total('removed')];
  return added + removed > 0 && html`<span class="tally"><ins>+${added}</ins> <del>−${removed}</del></span>`;
}

function fileBlock(file: FileChange, whole: string, room: number): Html {
  const shown = room > 0 && whole ? withVisibleControls(clip(whole, room)).replace(/\r$/, '').split('\n') : [];
  const starts = [...shown.keys()].filter((at) => shown[at]?.[0] !== shown[at - 1]?.[0]);
  const runs = starts.map((start, index) => shown.slice(start, starts[index + 1]).join('\n'));
  const lines = runs.map((run) => html`<span class="${LINE_KINDS[run.charAt(0)]}">${run}</span>`);
  const note = file.without ? WITHOUT[file.without] : whole.length > room && 'The rest is left out for length.';
  return html`<div class="file"><h3><span>${file.name}</span>${tally([file])}</h3>
${lines.length > 0 && html`<pre class="diff">${lines}</pre>`}${note && html`<p class="aside">${note}</p>`}</div>`;
}

function changeBlock({ label, place, command, files }: Change, among: number): Html {
  if (!files) return html`<p class="row"><span>${label}</span><span class="meta">no longer stored</span></p>`;
  const listed = files.slice(0, Math.min(CHANGE_FILES, Math.ceil(PAGE_FILES / among)));
  const texts = listed.map(({ lines }) => lines.join('\n'));
  // Short files take what they need first, so that a lock file never crowds out the source.
  let left = Math.min(CHANGE_CHARACTERS, PAGE_CHARACTERS / among);
  const rooms = new Map<number, number>();
  for (const [index, { length }] of [...texts.entries()].sort(([, a], [, b]) => a.length - b.length)) {
    const room = Math.floor(Math.min(length, left, FILE_CHARACTERS));
    rooms.set(index, room);
    left -= room;
  }
  const blocks = listed.map((file, index) => fileBlock(file, texts[index] ?? '', rooms.get(index) ?? 0));
  const unlisted = files.length - listed.length;
  return html`<details><summary class="row"><span>${label}</span>
<span class="meta">${place && html`<span>${place}</span>`}<span>${count(files.length, 'file')}</span>${tally(files)}</span></summary>
<div class="inside">${blocks}
<p class="aside">${unlisted > 0 && `And ${count(unlisted, 'more file')}. `}All of it: <code>${command}</code></p></div></details>`;
}

export const changesPanel = (changes: Change[]) =>
  changes.length > 0 && html`${changes.map((change) => changeBlock(change, changes.length))}`;
