import { writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { errorCode, UsageProblem } from '../../workspace/problem.ts';

/** Returns the page's full path. */
export function savePage(file: string, page: string): string {
  const path = resolve(file);
  try {
    writeFileSync(path, page);
    return path;
  } catch (error) {
    const why = {
      EISDIR: `${path} is a folder. Name a file, such as report.html.`,
      ENOENT: `There is no folder ${dirname(path)}. Make it, or name a file elsewhere.`,
      ENOTDIR: `${dirname(path)} is not a folder. Name a file elsewhere.`,
      ENAMETOOLONG: 'The name is too long. Choose a shorter one.',
    }[errorCode(error) ?? ''];
    throw why ? new UsageProblem(`--html can't write the page. ${why}`) : error;
  }
}
