// A task that began on a branch with our open pull request ships to that request.

import type { Shipment } from '../../schemas/shipment.ts';
import { currentBranch } from '../git/refs.ts';
import { findJob } from '../jobs/store.ts';
import { findTask } from '../task/store.ts';
import { onPath } from '../workspace/child.ts';
import { inertBlocks } from '../workspace/inert.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, clip, joined } from '../workspace/text.ts';
import type { CreateRequest } from './create.ts';
import { gh } from './gh.ts';
import { remember, reread, shipments, type Work } from './work.ts';

/** If GitHub can't be asked, a request that we opened is taken to be open still. */
async function openRequest(root: string, { branch, url, title }: Shipment): Promise<{ title?: string } | undefined> {
  const asRecorded = url ? { title } : undefined;
  if (!onPath('gh')) return asRecorded;
  try {
    return JSON.parse(await gh(root, ['pr', 'list', `--head=${branch}`, '--state=open', '--json=title']))[0];
  } catch {
    return asRecorded;
  }
}

/** The request's text is written anew from the later task, and must go on telling of what it held. */
function storyOf(repo: Repo, { id = '', description }: Shipment): string {
  const task = findTask(repo, id);
  const job = task ? undefined : findJob(repo, id);
  const { text, assumptions = job?.plan?.assumptions ?? [] } = task?.evidence.account ?? {};
  const items = job?.items.filter(({ kind, dropped }) => !dropped && (kind === 'item' || kind === 'revision')) ?? [];
  const story = joined(
    '\n\n',
    clip(task?.goal ?? job?.plan?.overview ?? '', 1500),
    text,
    bullets(
      items.map(({ title }) => title),
      40,
    ),
    bullets(assumptions.map((one) => `Assumed: ${one}`)),
  );
  return joined(
    '\n\n',
    description,
    ...inertBlocks(clip(story, 6000)),
    job?.plan?.issue ? `Closes #${job.plan.issue}` : '',
  );
}

/** With a `name` or a base of the user's, the task gets a request of its own. */
export async function joinOpenRequest(work: Work, request: CreateRequest = {}): Promise<Work> {
  const { repo, task, job, shipment } = work;
  const branch = task?.start.branch;
  const hasItsOwn = job || shipment.branch || request.name || request.onBase;
  if (!branch || hasItsOwn) return work;
  const madeAt = ({ id = '' }: Shipment) => findTask(repo, id)?.createdAt ?? '';
  const earlier = shipments(repo)
    .filter((one) => one.branch === branch && one.base && one.base !== branch)
    .sort((a, b) => madeAt(a).localeCompare(madeAt(b)))
    .at(-1);
  if (!earlier || branch !== (await currentBranch(repo.root))) return work;
  const open = await openRequest(repo.root, earlier);
  if (!open) return work;
  const { base, url } = earlier;
  const shared = { branch, base, url, title: open.title, description: storyOf(repo, earlier), ...shipment };
  if (!request.dryRun) await remember(work, shared);
  return reread({ ...work, base: base ?? null, shipment: shared });
}
