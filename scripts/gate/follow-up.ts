// In a chat, more work after a completed task is held to that task's checks, which the user has agreed to.

import type { Task } from '../task/record.ts';
import { type Rules, withChecks } from '../task/rules.ts';

/** `today` is from the settings file as it is now. The agent may have edited that, so a new command needs consent. */
export function followUp({ rules: last }: Task, today: Rules): { rules: Rules; mayRunChecks: boolean } {
  if (last.checks.length === 0) return { rules: today, mayRunChecks: false };
  const written = Object.values(last.settings.checks ?? {});
  const hadDetected = last.checks.some(({ from }) => from === 'detection');
  const isNew = ({ command, from }: Rules['checks'][number]) =>
    from === 'detection' ? hadDetected : !written.includes(command);
  const checks = withChecks(last.checks, today.checks.filter(isNew));
  const sameNotify = JSON.stringify(today.settings.notify) === JSON.stringify(last.settings.notify);
  return {
    rules: { ...today, checks, notVerified: last.notVerified },
    mayRunChecks: last.mayRunChecks && sameNotify && checks.length === last.checks.length,
  };
}
