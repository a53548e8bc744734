import type { Launcher } from '../hosts/launcher.ts';
import { shortReport } from '../report/short.ts';
import { taskJson } from '../report/status.ts';
import { onCompletion, withSuggestion } from '../shipping/suggest.ts';
import { reportStarted } from '../workers/detach.ts';
import { supervise } from '../workers/supervisor.ts';
import type { Repo } from '../workspace/repo.ts';
import { printEntry, printLine, type Report } from './command.ts';
import { showProgress } from './progress.ts';

/** The task must name this process as its supervisor. */
export async function runTask(repo: Repo, id: string, launcher: Launcher, json: boolean): Promise<Report> {
  reportStarted(id);
  const progress = showProgress(repo, id, json);
  const task = await supervise(repo, id, launcher, progress, {
    advise: (now, reply) => withSuggestion(repo, now, reply),
  }).finally(progress.end);
  const shipping = task.status === 'complete' && (await onCompletion(repo, task));
  if (shipping && json) printEntry(id, 'stopping-point', { text: shipping });
  else if (shipping) printLine(shipping);
  if (json) printEntry(id, 'result', taskJson(task));
  return { text: json ? '' : `\n${await shortReport({ task })}`, failed: task.status !== 'complete' };
}
