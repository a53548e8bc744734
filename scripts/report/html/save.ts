import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { askGit } from '../../git/client.ts';
import { errorCode, UsageProblem } from '../../workspace/problem.ts';
import { writeWhole } from '../../workspace/whole.ts';
import { isReportPage } from './recognise.ts';

/** A slip in the name must not cost the user a file. */
async function mayReplace(path: string): Promise<boolean> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) return true;
  if (isReportPage(path)) return true;
  const real = realpathSync(path);
  return /\.html?$/i.test(real) && !(await askGit(dirname(real), ['ls-files', '--', `:(literal)${basename(real)}`]));
}

/** Resolves to the page's full path. */
export async function savePage(file: string, page: string): Promise<string> {
  if (file === '-') throw new UsageProblem('--html takes the name of a file, such as report.html.');
  const path = resolve(file);
  try {
    if (!(await mayReplace(path)))
      throw new UsageProblem(`--html would replace ${path}, which is not an earlier report. Name another file.`);
    writeWhole(path, page);
    return path;
  } catch (error) {
    const why = {
      EISDIR: `${path} is a folder. Name a file, such as report.html.`,
      ENOENT: `There is no folder ${dirname(path)}. Make it, or name a file elsewhere.`,
      ENOTDIR: `${dirname(path)} is not a folder. Name a file elsewhere.`,
      EACCES: `You may not write ${path}. Name a file elsewhere.`,
      ENAMETOOLONG: 'The name is too long. Choose a shorter one.',
    }[errorCode(error) ?? ''];
    throw why ? new UsageProblem(`--html can't write the page. ${why}`) : error;
  }
}
