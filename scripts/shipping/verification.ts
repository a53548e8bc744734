// What a pull request may say about the evidence for its content.

import type { CheckResult } from '../../schemas/checks.ts';
import type { Requirement } from '../../schemas/events.ts';
import { pathsBetween } from '../evidence/tree/changes.ts';
import type { TreeSource } from '../evidence/tree/fingerprint.ts';
import { causeText } from '../report/causes.ts';
import { doneAndShown, itemProof, proofOfSubject } from '../report/done.ts';
import { testCounts } from '../report/evidence.ts';
import { shownItems } from '../report/job.ts';
import type { Subject } from '../report/subject.ts';
import type { CheckFacts } from '../requirements/checks.ts';
import { checks, fewerTests, flakyChecks } from '../requirements/checks.ts';
import type { CriterionState } from '../requirements/criteria.ts';
import { criteria, criteriaOf } from '../requirements/criteria.ts';
import { ignored } from '../requirements/ignored.ts';
import { lastSeen } from '../requirements/kind.ts';
import { otherThanCriteria, requirementsOf, summaries, summaryOf } from '../requirements/list.ts';
import { notRun } from '../requirements/not-run.ts';
import { oldFailuresOf } from '../requirements/old-failures.ts';
import { proofOf, proofSentence } from '../requirements/proof.ts';
import { review, reviewOf } from '../requirements/review.ts';
import { startTestsOn } from '../requirements/start-tests.ts';
import { projectResults } from '../task/project-checks.ts';
import type { Task } from '../task/record.ts';
import { projectChecks, requiredCommands } from '../task/rules.ts';
import { resultOn } from '../task/verify.ts';
import { findWeakening } from '../weakened/find.ts';
import { findingLine } from '../weakened/finding.ts';
import { code, inertLine } from '../workspace/inert.ts';
import type { Repo } from '../workspace/repo.ts';
import { bullets, joined, someOf } from '../workspace/text.ts';
import type { Work } from './work.ts';

/** GitHub refuses a body of over 65,536 characters. */
const MOST_LISTED = 100;

export const listed = (items: (string | false | undefined)[]) => bullets(items, MOST_LISTED);

interface Claims {
  verified: string[];
  unverified: (string | false)[];
}

function checkClaim(command: string, result?: Pick<CheckResult, 'outcome' | 'headline' | 'tests'>): Claims {
  if (result)
    return {
      verified: [
        `${code(command)}: **${result.outcome}**${result.tests === 0 ? ', but ran no tests' : ''}${result.headline && ` (${code(result.headline)})`}`,
      ],
      unverified: [],
    };
  return {
    verified: [`${code(command)}: not run on this content`],
    unverified: [`${code(command)} has no result for this content.`],
  };
}

const NO_CHECKS: Claims = { verified: [], unverified: ['The project has no checks.'] };

const reviewClaim = (verdict?: string): Claims => ({
  verified: [`Review by another agent context: ${verdict ? `**${verdict}**` : 'none of this content'}`],
  unverified: [!verdict && 'This content has had no review.'],
});

function criterionClaim({ id, text, state, evidence }: CriterionState): Claims {
  const named = `${id}, ${code(text, 400)}`;
  if (evidence === null) return { verified: [], unverified: [`${named}: no reviewer answered it.`] };
  return {
    verified: [`${named}: **${state === 'met' ? 'met' : 'not met'}**${evidence && ` (${code(evidence, 400)})`}`],
    unverified: [],
  };
}

function claimOf(task: Task, tree: string, requirement: Requirement): Claims {
  const { kind, state } = requirement;
  if (kind === review.name) return reviewClaim(reviewOf(task, tree)?.verdict);
  const criterion = kind === criteria.name && criteriaOf(task, tree).find(({ id }) => id === requirement.id);
  if (criterion) return criterionClaim(criterion);
  const facts = kind === checks.name ? (requirement.facts as CheckFacts) : undefined;
  if (facts?.is === 'none') return NO_CHECKS;
  if (facts?.is === 'old')
    return { verified: [`${code(facts.command)}: **failed**, only as it did before this work`], unverified: [] };
  if (facts?.is === 'as before' || facts?.is === 'unknown') {
    const how = facts.is === 'unknown' ? 'fails differently now' : 'still does';
    return { verified: [], unverified: [`${code(facts.command)} failed before this work, and ${how}.`] };
  }
  if (kind === ignored.name) {
    const paths = (lastSeen(ignored, task)?.paths ?? []).map((path) => code(path, 200));
    return {
      verified: [],
      unverified: [`Written for this work, but ignored by git and so left out: ${someOf(paths, 20)}.`],
    };
  }
  if (kind === notRun.name)
    return {
      verified: [],
      unverified: [`${code(requirement.id)} was not run: it ${inertLine(String(requirement.facts))}.`],
    };
  if (facts && 'command' in facts) {
    const { verified, unverified } = checkClaim(facts.command, facts.is === 'run' ? facts : undefined);
    return {
      verified: verified.map((line) => joined('; ', line, facts.is === 'run' && testCounts(task, facts.command))),
      unverified,
    };
  }
  const line = `${code(requirement.id)}: ${code(summaryOf(requirement))}`;
  return state === 'met' || state === 'unmet'
    ? { verified: [line], unverified: [] }
    : { verified: [], unverified: [line] };
}

async function claimsOfTask({ task, job }: Subject, source: TreeSource, shipped: string): Promise<Claims[]> {
  const proven = task.evidence.completedTree;
  const tree = job && task.status === 'complete' && proven ? proven : shipped;
  const differing = (job?.changed ?? (proven ? await pathsBetween(source, proven, tree) : [])).map((path) =>
    code(path),
  );
  const unverified = [
    task.status !== 'complete' && `The task is ${task.status}, not complete.`,
    ...oldFailuresOf(task).map(
      ({ command, name }) => `${code(name)} in ${code(command)} failed before this work, and still does.`,
    ),
    ...flakyChecks(task).map((command) => `${code(command)} is flaky: it failed and then passed on the same content.`),
    review.remarks?.(task) ?? '',
    differing.length > 0 &&
      `The task was completed on other content than this. They differ in ${someOf(differing, 10)}.`,
  ];
  const shown = job ? proofOfSubject({ task, job }) : proofOf(task, tree);
  const proof = job?.record.plan ? `${doneAndShown(job)}.` : proofSentence(shown, 10, (name) => code(name, 200));
  return [
    { verified: [], unverified },
    ...requirementsOf(task, tree).map((one) => claimOf(task, tree, one)),
    { verified: [proof], unverified: [] },
  ];
}

/** Each item with its commit and its criteria, and what is left. */
function claimsOfItems(subject: Subject): Claims[] {
  return shownItems(subject).flatMap((facts): Claims | [] => {
    const { item, status, receipt, cause, tasks } = facts;
    const name = `${code(item.id)} ${code(item.title)}`;
    const task = status === 'complete' && tasks.at(-1);
    if (status === 'done') return [];
    if (!task)
      return {
        verified: [],
        unverified: [`${name} is left to do: ${joined(', ', status, cause && code(causeText(cause) ?? '', 300))}.`],
      };
    const evidence = summaries(otherThanCriteria(task)).join(', ');
    const answers = criteriaOf(task)
      .map(criterionClaim)
      .flatMap(({ verified, unverified }) => [...verified, ...unverified]);
    return {
      verified: [
        joined(
          '\n  - ',
          `${name}: **done** in ${receipt?.commit.slice(0, 7)}, ${itemProof(facts, (test) => code(test, 200))} (${code(evidence, 300)})`,
          ...answers.slice(0, 12),
        ),
      ],
      unverified: requirementsOf(task)
        .filter(({ kind, state, id }) => kind === checks.name && state === 'unverified' && id !== checks.name)
        .map((check) => `${code(check.id)} was failing already, so it does not verify ${code(item.id)}.`),
    };
  });
}

function claimsOfProject(repo: Repo, commands: string[], tree: string): Claims[] {
  const results = projectResults(repo);
  return [
    { verified: [], unverified: ['This work was not done under the completion gate.'] },
    ...(commands.length > 0 ? commands.map((one) => checkClaim(one, resultOn(results, tree, one))) : [NO_CHECKS]),
    reviewClaim(),
  ];
}

export async function verification(
  { task, job, repo, settings }: Work,
  source: TreeSource,
  tree: string,
  from: string,
) {
  const commands = task
    ? requiredCommands(task)
    : (await projectChecks(repo.root, settings)).checks.map(({ command }) => command);
  const claims = task ? await claimsOfTask({ task, job }, source, tree) : claimsOfProject(repo, commands, tree);
  if (task && job?.record.plan) claims.push(...claimsOfItems({ task, job }));
  const proven = task && startTestsOn(task, tree)?.findings;
  const findings = [...(await findWeakening(source, from, tree, commands)), ...(proven ?? [])];
  const fewer = task ? checks.assess(task, tree, undefined).map(({ facts }) => fewerTests(facts)) : [];
  return {
    verified: `Evidence for tree \`${tree.slice(0, 12)}\`:\n\n${listed(claims.flatMap(({ verified }) => verified))}`,
    unverified: listed([
      ...claims.flatMap(({ unverified }) => unverified),
      'Behaviour that the checks above do not cover.',
    ]),
    weakened:
      joined(
        '\n',
        listed(findings.map((one) => code(findingLine(one), 500))),
        listed(fewer.map((one) => one && inertLine(one, 500))),
      ) || 'None found.',
  };
}
