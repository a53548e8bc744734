// Time, tokens and cost, in words.
import { totalCostUsd, totalMinutes, totalTokens } from '../task/budget.ts';
import type { Task } from '../task/record.ts';
import { joined, oneLine } from '../workspace/text.ts';

export function duration(minutes: number): string {
  if (minutes < 1) return `${Math.max(1, Math.round(minutes * 60))} s`;
  const whole = Math.round(minutes);
  return joined(' ', whole >= 60 && `${Math.floor(whole / 60)} h`, whole % 60 > 0 && `${whole % 60} min`);
}

/** Nothing for a cost of zero, which only means that none was reported. */
export const dollars = (usd: number) => usd > 0 && (usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`);

export function spending(task: Task, costless: string[] = []): string {
  const [cost, tokens] = [dollars(totalCostUsd(task)), totalTokens(task)];
  const who = oneLine(costless.join(' and '), 80);
  const report = costless.length > 1 ? 'report' : 'reports';
  const without =
    who && (cost ? `not counting ${who}, which ${report} no cost` : `cost unknown, since ${who} ${report} none`);
  return joined(
    ', ',
    duration(totalMinutes(task)),
    tokens > 0 && `${tokens.toLocaleString('en-US')} tokens`,
    cost,
    without || (!cost && 'no cost reported'),
  );
}
