// The report as one web page that runs nothing and fetches nothing.

import { createHash } from 'node:crypto';
import type { Item } from '../../../schemas/job.ts';
import { isOpen, latestTree } from '../../task/record.ts';
import type { Repo } from '../../workspace/repo.ts';
import { redacted } from '../../workspace/secrets.ts';
import { oneLine } from '../../workspace/text.ts';
import { reportDocument } from '../document.ts';
import type { Entry } from '../entry.ts';
import type { ReportFacts } from '../facts.ts';
import { shownItems } from '../job.ts';
import { kindOf } from '../status-line.ts';
import type { ItemFacts } from '../subject.ts';
import { type Change, changesPanel } from './changes.ts';
import { failuresPanel } from './failures.ts';
import { type Html, html } from './markup.ts';
import { commitChanges, taskChange } from './patches.ts';
import { STYLE } from './style.ts';
import { type Lane, stateOf, timelinePanel } from './timeline.ts';

const TONES = { good: 'Good', bad: 'Problem', note: 'Note' };

const withCode = (text: string) =>
  redacted(text)
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, at) => (at % 2 === 1 ? html`<code>${part}</code>` : part));

/** Two spaces part the columns of the text report: an item's id, what is said of it, and small facts. */
function columns(text: string): Html {
  const [id = '', main, ...facts] = text.split('  ');
  if (!main || id.length > 40) return html`${withCode(text)}`;
  return html`<span class="id">${id}</span> ${withCode(main)} <span class="facts">${facts.map((fact) => html`<span>${withCode(fact)}</span> `)}</span>`;
}

/** A line would otherwise break after an option's dashes. */
const wholeWords = (command: string) =>
  redacted(command)
    .split(/( )/)
    .map((word) => (word.startsWith('-') ? html`<span>${word}</span>` : word));

const entryBlock = ({ text, detail, command, tone, criteria }: Entry): Html =>
  html`<li class="entry ${tone}"><span class="sign"${tone && html` role="img" aria-label="${TONES[tone]}"`}></span><p>${columns(text)}</p>
${detail && html`<p class="detail">${withCode(detail)}</p>`}${Boolean(criteria?.length) && html`<ul>${criteria?.map(entryBlock)}</ul>`}${command && html`<code class="command">${wholeWords(command)}</code>`}</li>`;

const labelOf = ({ id, title }: Item) =>
  html`<span class="id">${oneLine(id, 40)}</span> ${withCode(oneLine(title, 80))}`;

async function itemChanges(repo: Repo, items: ItemFacts[]): Promise<Change[]> {
  const kept = items.flatMap(({ item, receipt, work }) => {
    const step = receipt ? { commit: receipt.commit, from: item.merges ?? receipt.parent } : work;
    return step ? { ...step, item, landed: receipt !== undefined } : [];
  });
  const changes = await commitChanges(repo, kept);
  return kept.map(({ item, commit, from, landed }) => ({
    label: labelOf(item),
    place: landed ? commit.slice(0, 7) : 'not landed',
    command: landed ? `git show ${commit.slice(0, 12)}` : `git diff ${from.slice(0, 12)} ${commit.slice(0, 12)}`,
    files: changes.get(commit),
  }));
}

async function ownChange(repo: Repo, { task, changedSince }: ReportFacts): Promise<Change[]> {
  // A run that was cut off has work that no stop recorded.
  const tree = (isOpen(task) && changedSince?.tree) || latestTree(task);
  if (tree === task.start.tree) return [];
  const files = await taskChange(repo, task, tree);
  return [{ label: html`Since the start`, place: '', command: `ouroboros diff ${task.id}`, files }];
}

function lanesOf({ task, job }: ReportFacts): Lane[] {
  const items = shownItems({ task, job });
  const to = task.events.at(-1)?.at ?? task.updatedAt;
  const label =
    items.length > 0 ? html`The whole ${job?.record.plan ? 'plan' : 'job'}` : html`<span class="id">${task.id}</span>`;
  return [
    { label, noun: kindOf({ task, job }), status: task.status, from: task.createdAt, to, tasks: [task] },
    ...items.map(({ item, status, tasks, receipt }) => ({
      label: labelOf(item),
      status,
      tasks,
      from: tasks[0]?.createdAt ?? null,
      to: receipt?.at ?? tasks.at(-1)?.updatedAt ?? null,
    })),
  ];
}

export async function reportPage(repo: Repo, facts: ReportFacts): Promise<string> {
  const { task, job } = facts;
  const { headline, sections } = reportDocument(facts, { withAllReviews: true });
  const changes = await (job ? itemChanges(repo, shownItems(facts)) : ownChange(repo, facts));
  const panels: [string, Html | false][] = [
    ...sections.map(({ title, entries }): [string, Html] => [title, html`<ul>${entries.map(entryBlock)}</ul>`]),
    ['Changes', changesPanel(changes)],
    ['Failure excerpts', failuresPanel(job?.tasks ?? [task])],
  ];
  // A plan's timeline is its overview, so it comes early. A task's is a log.
  const pressing = sections.filter(({ title }) => ['Needs you', 'Worth a look'].includes(title));
  panels.splice(job ? pressing.length : sections.length, 0, ['Timeline', timelinePanel(lanesOf(facts))]);
  const shown = panels.filter(([, body]) => body);
  const { word, tone } = stateOf(job?.record.merge.mismatch ? 'blocked' : task.status);
  const styleHash = createHash('sha256').update(String(STYLE)).digest('base64');
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${oneLine(headline)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<p class="eyebrow"><b class="${tone}">${word}</b> Ouroboros report</p>
<h1>${withCode(oneLine(job?.record.title ?? task.goal, 120))}</h1>
<p class="headline">${headline}</p>
${job && html`<div class="strip" aria-hidden="true">${shownItems(facts).map(({ status }) => html`<i class="${stateOf(status).tone}"></i>`)}</div>`}
<nav aria-label="Sections">${shown.map(([title], index) => html`<a href="#part-${index}">${title}</a>`)}</nav>
</header>
<main>
${shown.map(([title, body], index) => html`<section id="part-${index}"><h2>${title}</h2><div class="card">${body}</div></section>`)}
</main>
<footer class="aside">For how things stand now, run <code>ouroboros report ${task.id}</code>.</footer>
</body>
</html>
`);
}
