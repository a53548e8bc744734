import { detect } from '../detection/detect.ts';
import { Problem } from '../workspace/problem.ts';
import { writableProjectPath } from '../workspace/repo.ts';
import { settingsFile } from '../workspace/settings.ts';
import { writeRecord } from '../workspace/store.ts';
import { type Command, here } from './command.ts';

export const command: Command = {
  usage: '',
  mostArgs: 0,
  async run() {
    const { root } = here();
    const existing = settingsFile(root);
    if (existing) throw new Problem(`${existing} already exists, and was left as it is. Edit it, or delete it first.`);
    const checks: Record<string, string> = {};
    const { checks: detected, notVerified } = await detect(root, process.cwd());
    for (const { kind, command } of detected) {
      // A subshell keeps one check's folder from the next.
      const shared = detected.filter((other) => other.kind === kind).length > 1;
      const own = shared && command.startsWith('cd ') ? `(${command})` : command;
      checks[kind] = checks[kind] ? `${checks[kind]} && ${own}` : own;
    }
    const path = writableProjectPath(root, 'config.json');
    writeRecord(path, { checks, requireReview: true });
    // For editors. It is written from the one definition, so that it can't fall behind.
    writeRecord(writableProjectPath(root, 'config.schema.json'), (await import('../../schemas/config.ts')).config);
    const found = Object.entries(checks).map(([kind, command]) => `  ${kind}: ${command}`);
    const rest = found.join('\n') || 'No checks were detected. Add yours under "checks", such as "test": "make test".';
    const untested = found.length > 0 && !checks.test ? ['No test check was detected. Add yours as "test".'] : [];
    const skipped = notVerified.map(({ command, why }) => `Not verified: ${command}, which ${why}.`);
    const text = [`Wrote ${path}. Commit it to share it.`, rest, ...untested, ...skipped].join('\n');
    return { text, json: { path, checks } };
  },
};
