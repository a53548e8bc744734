// The short form of a report, for the end of a run and for the notice.

import { reportDocument, type Section } from './document.ts';
import { reportFacts } from './facts.ts';
import type { Subject } from './subject.ts';
import { documentText } from './text.ts';

const MOST_ENTRIES = 12;
const DETAIL_LENGTH = 1500;
const KEPT = /^(?:Needs you|Worth a look|Review$|Asked|Done|Checks|Not verified|Weakened tests|Next)/;
/** A question or a review makes no sense without its words. */
const WITH_DETAIL = ['Needs you', 'Review'];

/** What a question refers to stands just before it. */
const endOf = (text = '') => (text.length > DETAIL_LENGTH ? `…${text.slice(-DETAIL_LENGTH)}` : text);

function shortened({ title, entries }: Section): Section {
  const shown = entries
    .slice(0, MOST_ENTRIES)
    .map((entry) => ({ ...entry, detail: WITH_DETAIL.includes(title) ? endOf(entry.detail) : undefined }));
  const rest = entries.slice(MOST_ENTRIES);
  const more = { text: `and ${rest.length} more`, command: rest.findLast(({ command }) => command)?.command };
  return { title, entries: rest.length > 0 ? [...shown, more] : shown };
}

/** The outcome, what needs the user and what is in doubt. */
export async function shortReport(subject: Subject): Promise<string> {
  const { headline, sections } = reportDocument(await reportFacts(subject));
  const short = sections.filter(({ title }) => KEPT.test(title)).map(shortened);
  return `${documentText({ headline, sections: short })}\n\nThe whole report: ouroboros report ${subject.task.id}`;
}
