// The report's evidence, as a pull request shows it. A result is given only if it is about the content that is shipped.

import { sourceLanguageOf } from '../detection/ecosystems/index.ts';
import { passed } from '../evidence/baseline.ts';
import { checkLine } from '../evidence/check-line.ts';
import { entriesBetween, pathsBetween } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { pathsOf, type RawChange } from '../git/diffs.ts';
import { doneAndShown } from '../report/done.ts';
import type { Entry } from '../report/entry.ts';
import { criterionEntries } from '../report/evidence.ts';
import { capitalised } from '../report/prose.ts';
import { itemsLeft, type Subject } from '../report/subject.ts';
import { doneEntries, isOutdated, latestChecks, notVerified } from '../report/verified.ts';
import { requirementsOf, summaryOf } from '../requirements/list.ts';
import { proofOf } from '../requirements/proof.ts';
import { review } from '../requirements/review.ts';
import { startTestsOn } from '../requirements/start-tests.ts';
import {
  CHECKS_NOT_RUN,
  checksPass,
  NO_CHECKS,
  notRunYet,
  proofSentence,
  UNVERIFIED,
} from '../requirements/wording.ts';
import { projectResults } from '../task/project-checks.ts';
import type { Task } from '../task/record.ts';
import { latestTree } from '../task/record.ts';
import { projectChecks, requiredCommands } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { findWeakening } from '../weakened/find.ts';
import { findingLine } from '../weakened/finding.ts';
import { code, inertLine } from '../workspace/inert.ts';
import { joined } from '../workspace/text.ts';
import { editsBefore } from './earlier-edits.ts';
import type { Part } from './fit.ts';
import type { Work } from './work.ts';

interface Content {
  source: TreeSource;
  from: string;
  tree: string;
  changes: { path: string; added: number; removed: number }[];
}

interface Evidence {
  unverified: string[];
  results: string[];
  /** Markdown. */
  folded: string[];
}

const bullet = (text: string) => `- ${inertLine(text.replace(/^(\S{1,40}) {2}/, 'Item $1: '), 1500)}`;
const textsOf = (entries: Entry[]) => entries.map(({ text }) => text);

const criterionBlock = ({ text, detail }: Entry) =>
  joined('\n', bullet(text), detail && `  > ${inertLine(detail, 400)}`);

function itemBlock({ cells: [, title = '', commit, proof = ''] = [], criteria = [] }: Entry): string {
  const heading = `**${inertLine(title)}** (${commit}), ${inertLine(proof, 300)}`;
  return joined('\n', heading, ...criteria.slice(0, 12).map(criterionBlock));
}

/**
 * The user's untracked files that the task was proven beside, if the request lacks only those and none is code. A stray
 * note or plan would otherwise void all of the evidence.
 */
async function bystanders(source: TreeSource, task: Task, shipped: string): Promise<string[]> {
  const proven = task.evidence.completedTree;
  if (!proven) return [];
  const lacking = await entriesBetween(source, shipped, proven);
  const untracked = (await editsBefore(source, task)).filter(({ before, path }) => !before && !sourceLanguageOf(path));
  const isBystander = (one: RawChange) =>
    !one.before && untracked.some(({ path, after }) => path === one.path && after === one.after);
  return lacking.every(isBystander) ? pathsOf(lacking) : [];
}

async function evidenceOfTask({ task, job }: Subject, { source, tree: shipped }: Content): Promise<Evidence> {
  const beside = job ? [] : await bystanders(source, task, shipped);
  const tree = beside.length > 0 ? latestTree(task) : shipped;
  // A job's commits also tick its plan, and its history says whether they are the ones that were judged.
  const view = { tree: job ? undefined : tree, quote: code };
  const proven = task.evidence.completedTree;
  const changedSince = !job && proven ? { tree, paths: await pathsBetween(source, proven, tree) } : undefined;
  const left = itemsLeft(job?.items ?? []);
  const isStale = job && isOutdated({ task, job });
  const verdicts = requirementsOf(task, view.tree).filter(
    ({ kind, state }) => kind === review.name && state !== 'unverified' && left.length === 0,
  );
  const results = [
    ...textsOf(latestChecks({ task, job }, view)),
    ...verdicts.map((one) => capitalised(summaryOf(one))),
  ];
  const proof = job ? doneAndShown(job) : proofSentence(proofOf(task, tree), 5, code);
  return {
    unverified: [
      ...(task.status === 'complete' ? [] : [UNVERIFIED.incomplete(task.status)]),
      ...left.map(({ item }) => UNVERIFIED.notDone(item.title)),
      ...(beside.length > 0 ? [UNVERIFIED.judgedBeside(beside)] : []),
      ...textsOf(notVerified({ task, job, changedSince }, view)),
      ...(job?.record.plan?.manual ?? []).map(UNVERIFIED.manual),
    ],
    results: [...(isStale ? [capitalised(CHECKS_NOT_RUN)] : results), proof].filter(Boolean),
    folded: [
      ...(isStale ? [] : criterionEntries(task, view).map(criterionBlock)),
      ...doneEntries({ task, job }).map(itemBlock),
    ],
  };
}

function evidenceOfProject({ repo }: Work, commands: string[], tree: string): Evidence {
  const stored = projectResults(repo);
  const results = commands.map((command) => {
    const result = resultOn(stored, tree, command);
    if (!result) return notRunYet(code(command));
    return passed(result) && result.tests !== 0 ? checksPass([code(command)]) : checkLine(result);
  });
  const unchecked = commands.length === 0 ? [capitalised(NO_CHECKS)] : [];
  return { unverified: [UNVERIFIED.ungated, ...unchecked], results, folded: [] };
}

export async function verification(work: Work, content: Content): Promise<Part[]> {
  const { task, job, repo, settings } = work;
  const { source, from, tree, changes } = content;
  const commands = task
    ? requiredCommands(task)
    : (await projectChecks(repo.root, settings)).checks.map(({ command }) => command);
  const { unverified, results, folded } = task
    ? await evidenceOfTask({ task, job }, content)
    : evidenceOfProject(work, commands, tree);
  const ofStartTests = task && startTestsOn(task, job ? latestTree(task) : tree)?.findings;
  const findings = [...(await findWeakening(source, from, tree, commands)), ...(ofStartTests ?? [])];
  const files = changes.map(({ path, added, removed }) => `- ${code(path)} +${added} -${removed}`);
  return [
    { title: 'Not verified', fits: /not verified/i, blocks: unverified.map(bullet) },
    {
      title: 'Weakened tests or checks',
      fits: /weakened/i,
      blocks: findings.map((one) => `- ${code(findingLine(one), 500)}`),
    },
    {
      title: 'Verification',
      fits: /test|verif|check|\bqa\b/i,
      blocks: results.map(bullet),
      folded: { label: 'Evidence', blocks: [...folded, ...(files.length > 0 ? ['**Files**', ...files] : [])] },
    },
  ];
}
