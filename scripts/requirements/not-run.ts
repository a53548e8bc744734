// What the project checks and the task can't. It holds nothing up, and is said at every ending.

import { bullets, count, oneLine } from '../workspace/text.ts';
import type { Kind } from './kind.ts';
import { UNVERIFIED } from './wording.ts';

export const notRun: Kind<string> = {
  name: 'not-run',
  assess: ({ rules }) =>
    rules.notVerified
      .filter(({ command }) => !rules.checks.some((check) => check.command === command))
      .map(({ command, why }) => ({ id: command, state: 'unverified', facts: why })),
  summary: ([first, ...others]) =>
    first && others.length === 0
      ? `${oneLine(first.id, 100)} not verified`
      : `${count(others.length + 1, 'other check')} not verified`,
  advice: () => '',
  remarks(task) {
    const all = notRun.assess(task, '', undefined).map(({ id, facts }) => UNVERIFIED.notRun(oneLine(id, 100), facts));
    return all.length > 0 ? `Not verified:\n${bullets(all, 8)}` : '';
  },
};
