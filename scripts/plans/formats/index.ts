import { basename } from 'node:path';
import { MOST_CRITERIA } from '../../task/criteria.ts';
import { parseJson } from '../../workspace/documents.ts';
import { decode } from '../../workspace/files.ts';
import { isObject } from '../../workspace/objects.ts';
import { UsageProblem } from '../../workspace/problem.ts';
import { isRedactionOf, REDACTED } from '../../workspace/secrets.ts';
import { didYouMean, oneLine, someOf } from '../../workspace/text.ts';
import { inOrder } from '../order.ts';
import { checklist } from './checklist.ts';
import { commandLines } from './commands.ts';
import { edited } from './edits.ts';
import type { Entry, PlanFile, PlanItem, Reading } from './format.ts';
import { jsonPlan } from './json.ts';
import { jsonWork } from './json-work.ts';
import { kiro } from './kiro.ts';
import { plannerAdvice } from './ledger.ts';
import { openSpec } from './openspec.ts';
import { readPage } from './page.ts';
import { boxesIn } from './parts.ts';
import { prd } from './prd.ts';
import { ralphex } from './ralphex.ts';
import { specKit } from './spec-kit.ts';
import { taskMaster } from './task-master.ts';
import { workOf } from './work.ts';

export type { PlanFile, PlanItem } from './format.ts';

const MOST_ITEMS = 1000;

function isJson(text: string, name: string): boolean {
  const hasBoxes = /^[ \t]*(?:[-*+]|\d+[.)]) +\[.?\]/m.test(text);
  const opensAsJson = /^\s*(?:\{\s*["}/]|\/[/*])/.test(text);
  const mayBeJson = /\.jsonc?$/i.test(name) || /^\s*\{/.test(text);
  return opensAsJson || (mayBeJson && !hasBoxes);
}

async function read(text: string, name: string, tag?: string): Promise<Reading | undefined> {
  if (isJson(text, name)) {
    const root = parseJson(text, name);
    const plan = jsonPlan(text, isObject(root) ? root : {}, name);
    return prd(plan) ?? taskMaster(plan, tag);
  }
  const whole = await readPage(text, name);
  if (whole.fault) throw whole.fault;
  const commands = new Set(commandLines(whole).map(({ line }) => line));
  const page = { ...whole, boxes: whole.boxes.filter(({ start }) => !commands.has(start)) };
  return specKit(page) ?? ralphex(page) ?? openSpec(page) ?? kiro(page) ?? checklist(page);
}

function refuseBadIds(entries: Entry[], name: string): void {
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    const first = byId.get(entry.id);
    if (first) {
      const both = `"${oneLine(first.title, 60)}" and "${oneLine(entry.title, 60)}"`;
      throw new UsageProblem(`${name}: the id ${oneLine(entry.id)} is repeated, in ${both}. ${plannerAdvice(name)}`);
    }
    byId.set(entry.id, entry);
  }
  for (const { id, dependsOn, optional } of entries) {
    const unknown = dependsOn.find((other) => !byId.has(other));
    if (unknown === undefined || optional) continue;
    const advice = didYouMean(
      unknown,
      [...byId.keys()].filter((other) => other !== id && other.length > 3),
    );
    throw new UsageProblem(
      `${name}: ${oneLine(id)} has an unknown dependency, ${oneLine(unknown)}. Correct or remove it.${advice && ` ${oneLine(advice)}`}`,
    );
  }
}

function refuseExcess(criteria: string[], owner: string, name: string): void {
  if (criteria.length <= MOST_CRITERIA) return;
  throw new UsageProblem(
    `${name}: ${owner} has ${criteria.length} criteria, over the limit of ${MOST_CRITERIA}. Split it.`,
  );
}

/** Reads a plan in any format. `name` is its path, for errors and as a hint. `tag` is Task Master's tag in use. */
export async function readPlan(bytes: Buffer, name: string, tag?: string): Promise<PlanFile> {
  const found = await read(decode(bytes), name, tag).catch((error) => {
    throw error instanceof RangeError ? new UsageProblem(`${name} is nested too deeply to read. Flatten it.`) : error;
  });
  found?.ledger.refuseUnclaimed(name);
  if (!found?.entries.length) {
    throw new UsageProblem(`${name} has no items, which are boxes such as "- [ ] Do this". ${plannerAdvice(name)}`);
  }
  const { entries, ledger: _, ...plan } = found;
  const required = entries.filter(({ optional }) => !optional);
  if (required.length === 0) {
    const titles = oneLine(someOf([...plan.optional, ...plan.manual], 3), 300);
    throw new UsageProblem(
      `${name} has no items but optional, manual or cancelled ones: ${titles}. ${plannerAdvice(name)}`,
    );
  }
  if (required.length > MOST_ITEMS) {
    throw new UsageProblem(`${name} has ${required.length} items, over the limit of ${MOST_ITEMS}. Split it.`);
  }
  refuseExcess(plan.criteria, 'the whole plan', name);
  for (const { id, criteria, done } of required) if (!done) refuseExcess(criteria, `item ${oneLine(id)}`, name);
  refuseBadIds(entries, name);
  const ids = new Set(required.map(({ id }) => id));
  const linked = required.map((one) => ({
    ...one,
    dependsOn: [...new Set(one.dependsOn)].filter((id) => ids.has(id)),
  }));
  const items = inOrder(linked, name).map(
    ({ optional: _optional, priority: _priority, ticks: _ticks, ...item }) => item,
  );
  return { ...plan, title: plan.title || basename(name), items };
}

/** Redacting is slow, and a plan may have a million pairs of titles. */
export const isSameTitle = (stored: string, now: string) =>
  stored === now || (stored.includes(REDACTED) && isRedactionOf(stored, now));

/**
 * The file with that item marked done in its format's way, and every other byte as it was. The file may have been
 * edited, so the item is found by its title too. If it isn't there, or has gained a criterion, nothing is ticked.
 */
export async function ticked(
  bytes: Buffer,
  name: string,
  item: Pick<PlanItem, 'id' | 'title' | 'criteria'>,
  tag?: string,
): Promise<Buffer> {
  const text = decode(bytes);
  const { entries = [] } = (await read(text, name, tag).catch(() => undefined)) ?? {};
  const namesakes = entries.filter(({ title, optional }) => isSameTitle(item.title, title) && !optional);
  const entry = namesakes.length === 1 ? namesakes[0] : namesakes.find(({ id }) => id === item.id);
  const isProven = entry?.criteria.every((one) => item.criteria.some((stored) => isRedactionOf(stored, one)));
  if (!entry || entry.done) return bytes;
  return isProven ? edited(bytes, text, entry.ticks()) : bytes;
}

/** Every open box, task heading or open JSON task of any file, even one that is refused. Lines count from 1. */
export async function openWorkIn(bytes: Buffer, name: string): Promise<{ line: number; text: string }[]> {
  const text = decode(bytes);
  const work = isJson(text, name) ? jsonWork(text) : await openMarkdown(text, name);
  return work.map(({ line, text }) => ({ line, text })).sort((one, other) => one.line - other.line);
}

/** A heading whose boxes are all ticked is done. */
async function openMarkdown(text: string, name: string) {
  const page = await readPage(text, name);
  const finished = page.sections.filter((section) => {
    const boxes = boxesIn(page, section);
    return boxes.length > 0 && boxes.every(({ done }) => done);
  });
  const starts = new Set(finished.map(({ start }) => start));
  return workOf(page).filter(({ place }) => !starts.has(place));
}
