import { newsOf } from '../report/job.ts';
import { shortReport } from '../report/short.ts';
import { subjectJson } from '../report/status.ts';
import type { Subject } from '../report/subject.ts';
import { printEntry, type Report } from './command.ts';

/** The last thing that a job's runner prints. `more` is for its JSON. */
export async function endingOf(subject: Required<Subject>, json: boolean, more: object = {}): Promise<Report> {
  const { task, job } = subject;
  const text = newsOf(subject);
  const failed = task.status !== 'complete' && task.cause?.type !== 'part-done';
  const isOneLine = job.record.finding && !job.record.follow;
  if (!json) return { text: isOneLine ? text : `\n${await shortReport(subject)}`, failed };
  printEntry(task.id, 'result', { slug: task.id, text, failed, ...subjectJson(subject), ...more });
  return { text: '', failed };
}
