// In a project that had no checks at the start, the files that would name them have to be readable.
import { currentChecks } from '../task/verify.ts';
import { Problem } from '../workspace/problem.ts';
import { oneLine } from '../workspace/text.ts';
import type { Kind } from './kind.ts';

export const detection: Kind<string, string | null> = {
  name: 'detection',
  async observeFirst({ task, occasion }) {
    try {
      if (occasion === 'claim') await currentChecks(task);
      return null;
    } catch (error) {
      if (error instanceof Problem) return error.message;
      throw error;
    }
  },
  assess: (_task, _tree, problem) => (problem ? [{ id: 'detection', state: 'unmet', facts: problem }] : []),
  summary: ([first]) => oneLine(first?.facts ?? ''),
  advice: ([first]) => `The project's checks can't be read: ${first?.facts}`,
};
