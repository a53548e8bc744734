import { git } from '../git/client.ts';
import { HOSTS } from '../hosts/index.ts';
import { projectChecks } from '../task/rules.ts';
import { listTasks } from '../task/store.ts';
import { pluginRoot, pluginVersion } from '../workspace/plugin.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { statePath } from '../workspace/repo.ts';
import { redacted } from '../workspace/secrets.ts';
import { blankSettings, readWrittenSettings, settingsFile } from '../workspace/settings.ts';
import { withLock } from '../workspace/store.ts';
import { count, joined } from '../workspace/text.ts';
import { type Command, here } from './command.ts';
import { atLeast, probeHost } from './doctor-hosts.ts';

const PROBES: Record<string, () => Promise<string>> = {
  plugin: async () => `${pluginVersion()} in ${pluginRoot}`,
  node: async () => atLeast('20.0.0', process.version),
  git: async () => atLeast('2.30.0', await git('.', ['--version'])),
  repository: () => withLock(statePath(here(), 'doctor'), () => here().root),
  async settings() {
    await readWrittenSettings(here().root);
    return joined(
      '\n',
      settingsFile(here().root) ?? 'none, so the defaults apply',
      ...(await blankSettings(here().root)),
    );
  },
  async checks() {
    const { checks } = await projectChecks(here().root, await readWrittenSettings(here().root));
    return checks.map(({ command }) => command).join(', ') || 'none found, so only a review can prove a task';
  },
  async tasks() {
    const { tasks, problems } = listTasks(here());
    if (problems.length > 0) throw new Problem(problems.join('\n'));
    return `${count(tasks.length, 'record')}, all readable`;
  },
  ...Object.fromEntries(HOSTS.map((host) => [host.name, () => probeHost(host)])),
};

export const command: Command = {
  usage: '',
  mostArgs: 0,
  async run() {
    const findings = await Promise.all(
      Object.entries(PROBES).map(async ([name, probe]) => {
        try {
          return { name, ok: true, detail: redacted(await probe()) };
        } catch (error) {
          return { name, ok: false, detail: explain(error) };
        }
      }),
    );
    const ok = findings.every((finding) => finding.ok);
    const text = findings.map(({ name, ok, detail }) => `${ok ? 'ok  ' : 'FAIL'}  ${name.padEnd(10)}  ${detail}`);
    return { text: text.join('\n'), json: { ok, findings }, failed: !ok };
  },
};
