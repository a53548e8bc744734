// Keeps a pull request's text true to its branch, for as long as that text is ours alone.

import type { JobRun } from '../../jobs/context.ts';
import { jobOf } from '../../jobs/context.ts';
import { subjectOf } from '../../jobs/view.ts';
import { Problem } from '../../workspace/problem.ts';
import { composeDraft, isDrafted, keepDraft } from '../draft.ts';
import type { RequestState } from '../github.ts';
import { editRequest } from '../pull-request.ts';
import { workOfJob } from '../work.ts';

/** The whole must be proven on the request's head. Its title stays, and a failure holds nothing up. */
export async function refreshText(run: JobRun, request: RequestState): Promise<void> {
  const { repo, id } = run;
  if (!isDrafted({ repo, id }, request.body)) return;
  try {
    const { task, job } = await subjectOf(repo, jobOf(run));
    // The job is active only since it follows the request.
    const work = await workOfJob(repo, { task: { ...task, status: 'complete' }, job });
    const { body } = await composeDraft(work);
    if (isDrafted(work, body)) return;
    const text = { title: request.title, body };
    await editRequest(repo.root, request.url, text);
    keepDraft(work, text);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    process.stderr.write(`The text of ${request.url} could not be brought up to date: ${error.message}\n`);
  }
}
