// The pull request's text. Every claim in it is about the exact content of the commit that it describes.

import { lineCounts } from '../evidence/tree/changes.ts';
import { fingerprint, fingerprintOf } from '../evidence/tree/fingerprint.ts';
import { askGit } from '../git/client.ts';
import { commitOf } from '../git/refs.ts';
import { reportFacts } from '../report/facts.ts';
import { code, inertBlock, inertLine, inertSubject } from '../workspace/inert.ts';
import { outline } from '../workspace/markdown.ts';
import { writableProjectPath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { slugOf } from '../workspace/slug.ts';
import { writeText } from '../workspace/store.ts';
import { clip, count, joined, oneLine, printable } from '../workspace/text.ts';
import { historyOf, whatChanged } from './story.ts';
import { fillTemplate, findTemplate } from './template.ts';
import { listed, verification } from './verification.ts';
import { commitsSince, forkPoint, titleOf, type Work, withSource } from './work.ts';

export interface Draft {
  title: string;
  body: string;
  path: string;
}

const GOAL_LENGTH = 20_000;

const shown = (text: string) => clip(printable(text), GOAL_LENGTH).trim();

/** It is written for the pull request, so its Markdown is meant. Still, it must not hide or swallow what follows. */
function description(given = ''): string {
  const text = shown(given);
  const endsCleanly = outline(`${text}\n\n# end`).sections.at(-1)?.title === 'end';
  return endsCleanly && !/<[a-z!?/]/i.test(text) ? text : inertBlock(text);
}

async function composeDraft(work: Work): Promise<Omit<Draft, 'path'>> {
  const { repo, task, job, shipment } = work;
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
    const total = (side: 'added' | 'removed') => changes.reduce((sum, change) => sum + change[side], 0);
    const { verified, unverified, weakened } = await verification(work, source, tree, from);
    const facts = task && (await reportFacts({ task, job }));
    const log =
      commits.length > 0
        ? listed(commits.map(({ id, subject }) => `${id} ${inertLine(subject)}`))
        : 'Nothing is committed yet: this describes the working tree.';
    const files = listed(changes.map(({ path, added, removed }) => `${code(path)} +${added} -${removed}`));
    const body = fillTemplate(findTemplate(repo.root) ?? '', [
      {
        title: 'Summary',
        fits: /summary|description|what|why|motivation|overview/i,
        body: joined(
          '\n\n',
          description(shipment.description),
          whatChanged(facts, changes),
          !task && shipment.title && inertBlock(shown(shipment.title)),
        ),
      },
      {
        title: 'Changes',
        fits: /\bchanges\b|\bchanged\b|\bcommits\b/i,
        body: `${log}\n\n${count(changes.length, 'file')} changed, +${total('added')} -${total('removed')}:\n\n${files}`,
      },
      { title: 'Verification', fits: /test|verif|check|\bqa\b/i, body: verified },
      { title: 'Weakened tests or checks', fits: /weakened/i, body: weakened },
      ...(facts ? [{ title: 'Reviews and stops', fits: /^reviews and stops$/i, body: historyOf(facts, tree) }] : []),
      { title: 'Not verified', fits: /not verified/i, body: unverified },
      ...(task && !job?.record.plan ? [{ title: 'Goal', fits: /^goal$/i, body: inertBlock(shown(task.goal)) }] : []),
    ]);
    const first = commits.find((commit) => !commit.subject.startsWith('chore: checkpoint'))?.subject;
    const fallback = task || !first ? titleOf(work) : first.includes(work.id) ? first : `${work.id}: ${first}`;
    return { title: oneLine(shipment.title ?? inertSubject(fallback), 250), body: redacted(printable(body)) };
  });
}

async function earlierOf(root: string, fork: string | null, start: string | null): Promise<string | null> {
  return fork && start ? askGit(root, ['merge-base', fork, start]) : (start ?? fork);
}

export async function writeDraft(work: Work): Promise<Draft> {
  const draft = await composeDraft(work);
  const name = /^\w[\w.-]*$/.test(work.id) ? work.id : slugOf(work.id, () => false);
  const path = writableProjectPath(work.repo.root, 'pr-drafts', `${name}.md`);
  writeText(path, `# ${inertLine(draft.title, 250)}\n\n${draft.body}`);
  return { ...draft, path };
}
