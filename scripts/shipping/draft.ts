// The pull request's text. Every claim in it is about the exact content of the commit that it describes.

import { lineCounts } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { askGit } from '../git/client.ts';
import { commitOf } from '../git/refs.ts';
import { readText } from '../workspace/files.ts';
import { inertLine } from '../workspace/inert.ts';
import { projectPath, writableProjectPath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { slugOf } from '../workspace/slug.ts';
import { writeText } from '../workspace/store.ts';
import { oneLine, printable } from '../workspace/text.ts';
import { fitted } from './fit.ts';
import { requestTitle } from './request-title.ts';
import { story } from './story.ts';
import { fillTemplate, findTemplate } from './template.ts';
import { verification } from './verification.ts';
import { commitsSince, forkPoint, type Work, withSource } from './work.ts';

export interface Draft {
  title: string;
  body: string;
  path: string;
}

/** GitHub refuses a body of over 65,536 characters. The rest is for headings and folds. */
const BODY_LENGTH = 63_000;
const TEMPLATE_LENGTH = 30_000;

export async function composeDraft(work: Work): Promise<Omit<Draft, 'path'>> {
  const { repo, job, shipment } = work;
  const head = await commitOf(repo.root, work.head);
  const fork = await forkPoint(repo.root, work.base, shipment.base, work.head);
  // With no remote base to compare with, a task's commits that are on the local one too would not show.
  const since = (await commitOf(repo.root, `${work.base}@{upstream}`))
    ? fork
    : await earlierOf(repo.root, fork, work.since);
  const commits = await commitsSince(work, since);
  return withSource(work, async (source) => {
    // Whatever is committed is part of the pull request, a check's output too.
    const whole = { ...source, outputs: [] };
    const from = await fingerprintOf(whole, since);
    const tree = await (commits.length > 0 || job ? fingerprintOf(whole, head) : fingerprint(source));
    const changes = await lineCounts(source, from, tree);
    const template = redacted(printable(findTemplate(repo.root) ?? ''));
    const kept = template.length <= TEMPLATE_LENGTH ? template : '';
    const parts = [...story(work, commits), ...(await verification(work, { source, from, tree, changes }))];
    const body = fillTemplate(kept, fitted(parts, BODY_LENGTH - kept.length));
    const subjects = commits.map(({ subject }) => subject);
    return { title: oneLine(shipment.title ?? requestTitle(work, subjects), 250), body };
  });
}

async function earlierOf(root: string, fork: string | null, start: string | null): Promise<string | null> {
  return fork && start ? askGit(root, ['merge-base', fork, start]) : (start ?? fork);
}

type Named = Pick<Work, 'repo' | 'id'>;

const placeOf = (id: string) => ['pr-drafts', `${/^\w[\w.-]*$/.test(id) ? id : slugOf(id, () => false)}.md`];

export function keepDraft({ repo, id }: Named, draft: Omit<Draft, 'path'>): Draft {
  const path = writableProjectPath(repo.root, ...placeOf(id));
  writeText(path, `# ${inertLine(draft.title, 250)}\n\n${draft.body}`);
  return { ...draft, path };
}

export const writeDraft = async (work: Work) => keepDraft(work, await composeDraft(work));

/** Whether this is the text that was last drafted. GitHub may trim it, or change its line endings. */
export function isDrafted({ repo, id }: Named, body: string): boolean {
  const kept = readText(projectPath(repo.root, ...placeOf(id)))?.replace(/^.*\n/, '');
  return kept?.trim() === body.replaceAll('\r\n', '\n').trim();
}
