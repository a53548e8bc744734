// When things happened: a bar for each item, or for the task, which opens to its events.
import type { TaskEvent } from '../../../schemas/events.ts';
import type { Task } from '../../task/record.ts';
import { clip, count } from '../../workspace/text.ts';
import { eventText, type Noun } from '../events.ts';
import { duration } from '../spending.ts';
import { type Html, html } from './markup.ts';

export interface Lane {
  label: Html;
  noun?: Noun;
  status: string;
  from: string | null;
  to: string | null;
  tasks: Task[];
}

const PAGE_EVENTS = 3000;
const LANE_EVENTS = 300;

const STATES: Record<string, [word: string, tone: string]> = {
  complete: ['done', 'good'],
  blocked: ['blocked', 'bad'],
  exhausted: ['exhausted', 'bad'],
  active: ['under way', 'note'],
  paused: ['paused', 'note'],
  done: ['ticked already', 'plain'],
};

export function stateOf(status: string) {
  const [word, tone] = STATES[status] ?? [status, 'plain'];
  return { word, tone };
}

const twoDigits = (part: number) => String(part).padStart(2, '0');

function clock(at: number, seconds: boolean): string {
  const date = new Date(at);
  return [date.getHours(), date.getMinutes(), ...(seconds ? [date.getSeconds()] : [])].map(twoDigits).join(':');
}

const isRejection = (event: TaskEvent) => event.type === 'review' && event.verdict === 'rejected';
const toneOf = (event: TaskEvent) =>
  isRejection(event) ? 'note' : stateOf(event.type === 'item' ? event.status : event.type).tone;
const eventsOf = ({ tasks }: Lane) => tasks.flatMap((task) => task.events.map((event) => ({ task, event })));

function eventList(lane: Lane, most: number, seconds: boolean): Html {
  const events = eventsOf(lane);
  const earlier = events.length - most;
  const rows = events
    .slice(-most)
    .map(
      ({ task, event }) =>
        html`<li class="${toneOf(event)}"><time datetime="${event.at}">${clock(Date.parse(event.at), seconds)}</time><span>${clip(eventText(task, event, lane.noun), 600)}</span></li>`,
    );
  return html`<div class="inside">
${earlier > 0 && html`<p class="aside">After ${count(earlier, 'earlier event')}, which <code>ouroboros log ${lane.tasks.at(-1)?.id}</code> shows:</p>`}
${rows.length > 0 ? html`<ol class="events">${rows}</ol>` : html`<p class="aside">No events are recorded.</p>`}</div>`;
}

/** The first lane is the task, or the plan as a whole. */
export function timelinePanel(lanes: Lane[]): Html {
  const times = lanes.flatMap(({ from, to }) => [from, to].flatMap((at) => (at ? Date.parse(at) : [])));
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const seconds = last - first < 10 * 60_000;
  const percent = (at: string) => Math.min(100, Math.max(0, (100 * (Date.parse(at) - first)) / (last - first || 1)));
  const most = Math.min(LANE_EVENTS, Math.ceil(PAGE_EVENTS / lanes.length));
  const rejectionsIn = (lane: Lane) => eventsOf(lane).filter(({ event }) => isRejection(event));

  // The policy forbids style attributes, so the geometry is SVG's.
  const bar = (lane: Lane, from: string, to: string) => {
    const width = Math.max(0.8, percent(to) - percent(from));
    const marks = rejectionsIn(lane).map(
      ({ event }) => html`<circle cx="${percent(event.at).toFixed(2)}%" cy="8" r="5"/>`,
    );
    return html`<rect x="${Math.min(percent(from), 100 - width).toFixed(2)}%" width="${width.toFixed(2)}%" y="3" height="10" rx="3"/>${marks}`;
  };
  const rows = lanes.map((lane) => {
    const { from, to } = lane;
    const { word, tone } = stateOf(lane.status);
    return html`<details${lanes.length === 1 && html` open`}><summary class="lane ${tone}"><span>${lane.label}</span>
<svg aria-hidden="true"><line x2="100%" y1="8" y2="8"/>${from && to && bar(lane, from, to)}</svg>
<span class="meta"><b>${word}</b> ${from && to && duration((Date.parse(to) - Date.parse(from)) / 60_000)}</span></summary>
${eventList(lane, most, seconds)}</details>`;
  });
  const day = (at: number) => new Date(at).toDateString();
  const days = [...new Set([day(first), day(last)])].join(' to ');
  const rejected = lanes.some((lane) => rejectionsIn(lane).length > 0);
  return html`<div class="lane axis"><div>${[first, (first + last) / 2, last].map((at) => html`<span>${clock(at, seconds)}</span>`)}</div></div>
${rows}<p class="row aside"><span>${days} (${Intl.DateTimeFormat().resolvedOptions().timeZone})</span>${rejected && html`<span class="legend">a review rejected it</span>`}</p>`;
}
