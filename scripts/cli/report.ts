import { otherSubjects } from '../jobs/subjects.ts';
import { reportDocument } from '../report/document.ts';
import { reportFacts, reviewsOf } from '../report/facts.ts';
import { reportPage } from '../report/html/page.ts';
import { savePage } from '../report/html/save.ts';
import { subjectJson } from '../report/status.ts';
import { documentText } from '../report/text.ts';
import { changedSince } from '../shipping/change.ts';
import { redactedData } from '../workspace/secrets.ts';
import { joined } from '../workspace/text.ts';
import { type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';
import { textFlag } from './options.ts';

export const command: Command = {
  usage: '[ID]',
  mostArgs: 1,
  flags: { ...SESSION_FLAG, html: { value: 'FILE', help: 'write it as a web page, with a timeline and the diffs' } },
  async run(invocation) {
    const repo = here();
    const subject = await chosenSubject(repo, invocation);
    const { task, job } = subject;
    // A tree that git has pruned must not cost the user the rest of the report.
    const changed = job ? undefined : await changedSince(repo, task).catch(() => undefined);
    const facts = { ...(await reportFacts(subject)), changedSince: changed };
    const document = reportDocument(facts);
    const json = {
      ...subjectJson(subject),
      ...redactedData({
        reviews: (job?.record.finding ? job.tasks : [task]).flatMap(reviewsOf),
        ...reportDocument(facts, { withAllReviews: true }),
      }),
    };
    const file = textFlag(invocation.values, 'html');
    const others = invocation.args.length === 0 && otherSubjects(repo, task);
    if (file === undefined) return { text: joined('\n\n', documentText(document), others), json };
    const html = await savePage(file, await reportPage(repo, facts));
    return { text: joined('\n', document.headline, `The report is in ${html}`, others), json: { ...json, html } };
  },
};
