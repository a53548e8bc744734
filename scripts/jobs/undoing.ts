// An item's reviewer sees only that item, and would take the removal of an earlier one for tidying.

import { fingerprint, objectsEnvironment } from '../evidence/tree/fingerprint.ts';
import { landedItems } from '../report/subject.ts';
import { readTask, treeSource, updateTask } from '../task/store.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets } from '../workspace/text.ts';
import { readJob } from './store.ts';
import { nameOfItem } from './tasks.ts';
import { undoneBy } from './undone.ts';
import { factsOf } from './view.ts';

/** Writes into a try's task which landed items its files now leave nothing of. */
export async function noteUndoing(repo: Repo, id: string): Promise<void> {
  const task = readTask(repo, id);
  const job = task.job && readJob(repo, task.job.id);
  const attempt = job?.tries.find((one) => one.task === id);
  if (!job || !attempt) return;
  const receipts = landedItems((await factsOf(repo, job)).items).flatMap(({ item, receipt }) =>
    receipt ? { ...receipt, name: nameOfItem(item) } : [],
  );
  if (receipts.length === 0) return;
  const source = treeSource(repo, task);
  const step = { parent: attempt.parent, commit: await fingerprint(source) };
  const undone = await undoneBy({ root: repo.root, job, env: objectsEnvironment(source) }, step, receipts);
  const undoes = bullets(undone.map(({ name }) => name));
  await updateTask(repo, id, ({ job: own }) => {
    if (own) own.undoes = undoes;
  });
}
