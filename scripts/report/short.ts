import { documentText, reportDocument } from './document.ts';
import { reportFacts } from './facts.ts';
import type { Subject } from './subject.ts';

const MOST_ENTRIES = 12;
const KEPT = ['Needs you', 'Done', 'Checks', 'Not verified', 'Weakened tests', 'Next'];

/** The outcome, what needs the user and what is in doubt, without anyone's long words. */
export async function shortReport(subject: Subject): Promise<string> {
  const { headline, sections } = reportDocument(await reportFacts(subject));
  const short = sections
    .filter(({ title }) => KEPT.includes(title))
    .map(({ title, entries }) => {
      const rest = entries.length - MOST_ENTRIES;
      const more =
        rest > 0
          ? [
              {
                text: `and ${rest} more`,
                command: entries.slice(MOST_ENTRIES).findLast(({ command }) => command)?.command,
              },
            ]
          : [];
      return {
        title,
        entries: [...entries.slice(0, MOST_ENTRIES).map((entry) => ({ ...entry, detail: undefined })), ...more],
      };
    });
  return `${documentText({ headline, sections: short })}\n\nThe whole report: ouroboros report ${subject.task.id}`;
}
