import type { Draft } from '../plans/draft.ts';
import { draftPlan, type NoDraft } from '../plans/planner.ts';
import { causeText } from '../report/causes.ts';
import { spending } from '../report/spending.ts';
import { totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import { rulesFor } from '../task/rules.ts';
import type { Progress } from '../workers/monitor.ts';
import { withPlanner } from '../workers/planner.ts';
import { asArgument } from '../workspace/argument.ts';
import { readWrittenSettings } from '../workspace/settings.ts';
import { bullets, count, joined, oneLine, printable } from '../workspace/text.ts';
import { type Command, HOST_FLAG, here } from './command.ts';
import { callerOf, chooseLauncher } from './headless.ts';
import { textFlag } from './options.ts';
import { keep, readWish, refuseUnwritable, writePlan } from './plan-files.ts';
import { planText } from './plan-text.ts';

const CHANGED = 'Files in the checkout changed while the planner ran, though it was only to read. See `git status`.';

const tell = (line: string) => process.stderr.write(`${printable(line)}\n`);
const progress: Progress = {
  onEvent: (event) => event.type === 'backoff' && tell(`Waiting: ${causeText(event.cause)}`),
};

const section = (title: string, lines: string[]) =>
  lines.length > 0 && `${title}\n${bullets(lines.map((line) => oneLine(line, 600)))}`;

const draftText = ({ plan, leftOut }: Draft) =>
  joined(
    '\n',
    `${oneLine(plan.title)}: ${count(plan.items.length, 'item')}.`,
    planText(plan),
    section('Left out of the source:', leftOut),
  );

const whyNoDraft = ({ stopped, errors }: NoDraft) =>
  joined('\n', stopped && `The planner stopped: ${stopped}`, section('Its last draft was not valid:', errors));

export const command: Command = {
  usage: 'GOAL | --file FILE | --issue N',
  mostArgs: Number.POSITIVE_INFINITY,
  flags: {
    file: { value: 'FILE', help: 'make the plan from this document, which is left as it is; - for stdin' },
    issue: { value: 'N', help: 'make the plan from this issue on GitHub' },
    out: { value: 'FILE', help: 'a new file for the plan (one in .ouroboros/plans/)' },
    ...HOST_FLAG,
    'max-cost': { value: 'USD', help: 'cost for all drafts' },
    'max-tokens': { value: 'N', help: 'tokens for all drafts, not counting cached input' },
  },
  async run(invocation) {
    const repo = here();
    const wish = await readWish(repo, invocation);
    const out = textFlag(invocation.values, 'out');
    if (out !== undefined) refuseUnwritable(out);
    const { options, byAgent } = callerOf(invocation);
    const { launcher, maxCostUsd } = await chooseLauncher(repo.root, invocation, undefined, 'Leave it out');
    const rules = await rulesFor(repo.root, await readWrittenSettings(repo.root), options, byAgent);

    tell(`Drafting a plan with ${launcher.name}.`);
    const terms = { launcher, progress, rules, maxCostUsd, maxTokens: options.maxTokens };
    const { result, task, changed } = await withPlanner(repo, terms, (ask) =>
      draftPlan(wish, ask, (errors) => tell(`The draft was sent back: ${oneLine(errors.join(' '), 200)}`)),
    );
    if (changed) tell(CHANGED);
    const spent = `Planning took ${spending(task)}.`;
    const usage = { minutes: totalMinutes(task), tokens: totalTokens(task), costUsd: totalCostUsd(task), changed };

    if (!('plan' in result)) {
      const reply = result.reply.trim() ? keep(repo, wish.name, result.reply, 'reply.txt') : null;
      const error = whyNoDraft(result);
      return {
        failed: true,
        text: joined('\n', 'No plan was written.', error, reply && `Its last reply is in ${asArgument(reply)}`, spent),
        json: { path: null, items: [], assumptions: [], error, reply, ...usage },
      };
    }
    const path = writePlan(repo, out, wish.name, result.text);
    const { title, items, assumptions, criteria, manual, issue } = result.plan;
    const next = `ouroboros run --plan ${asArgument(path)}`;
    const notes = joined('\n', `${spent} No work was started.`, wish.caution);
    const source = { issue, author: wish.author ?? null };
    return {
      text: `${draftText(result)}\n\n${notes}\nRead or edit ${asArgument(path)}, then run it:\n  ${next}`,
      json: { path, title, items, assumptions, criteria, manual, leftOut: result.leftOut, next, ...source, ...usage },
    };
  },
};
