// The real hosts behind one interface. Each gets a scratch home, a dummy key and a scripted model on loopback.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { anthropic } from './anthropic.ts';
import { bash, claudeEnv, tool } from './claude.ts';
import { type Reply, type Script, startModel, type Turn, type Wire } from './model.ts';
import { copyPublishedFiles, homeWithNpmCache } from './package.ts';
import { cleanEnv, type Env, pluginRoot, type Repo, scratch } from './repo.ts';
import { responses } from './responses.ts';

const modules = join(pluginRoot, 'tests/tools/node_modules');

/** OpenCode downloads ripgrep unless it is on PATH. Codex ships a copy. */
export function hostPath() {
  const platform = readdirSync(join(modules, '@openai')).find((name) => name.startsWith('codex-')) ?? '';
  const vendor = join(modules, '@openai', platform, 'vendor');
  return [join(modules, '.bin'), join(vendor, readdirSync(vendor)[0], 'codex-path'), cleanEnv().PATH].join(delimiter);
}

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function run(argv: string[], cwd: string, env: Env) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = {
      cwd,
      env: { ...env, PWD: cwd },
      timeout: 120_000,
      killSignal: 'SIGKILL',
      maxBuffer: 1e8,
    } as const;
    const child = execFile(argv[0], argv.slice(1), options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end();
  });
}

export interface Host {
  name: string;
  wire: Wire;
  /** `plugin` is where to load or install it from; with null the host doesn't have it. */
  prepare(modelUrl: string, plugin?: string | null): Promise<Env>;
  argv(prompt: string): string[];
  /** What the user types to start a task. */
  start: string;
  shell(command: string): Reply;
  /** The owner's turns that get a review, up to the one after the verdict. The reviewer's prompt holds REVIEW. */
  askForReview: Turn[];
}

export const REVIEW = 'Please review the task.';
const reviewer = { subagent_type: 'ouroboros-loops:reviewer', description: 'Review', prompt: REVIEW };

export const claude: Host = {
  name: 'claude',
  wire: anthropic,
  prepare: async (url) => claudeEnv(url, { PATH: hostPath() }),
  argv: (prompt) => [
    ...['claude', '-p', prompt, '--verbose', '--output-format', 'stream-json', '--plugin-dir', pluginRoot],
    ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,Skill'],
  ],
  start: '/iterating-to-completion',
  shell: bash,
  askForReview: [tool('Agent', { ...reviewer, run_in_background: false })],
};

export const opencode: Host = {
  name: 'opencode',
  wire: anthropic,
  async prepare(url, plugin = pathToFileURL(pluginRoot).href) {
    const HOME = homeWithNpmCache();
    const config = join(HOME, '.config/opencode');
    // These two keep OpenCode from installing its plugin package at start-up.
    mkdirSync(join(config, 'node_modules'), { recursive: true });
    write(join(config, 'package-lock.json'), '{"packages":{"":{"dependencies":{"@opencode-ai/plugin":"*"}}}}');
    const model = { limit: { context: 100_000, output: 4000 }, cost: { input: 3, output: 15 } };
    const mock = {
      npm: '@ai-sdk/anthropic',
      options: { baseURL: `${url}/v1`, apiKey: 'dummy-key' },
      models: { m: model, other: model, unpriced: { limit: model.limit } },
    };
    const settings = {
      model: 'mock/m',
      small_model: 'mock/m',
      enabled_providers: ['mock'],
      provider: { mock },
      snapshot: false,
    };
    write(join(config, 'opencode.json'), JSON.stringify({ ...settings, plugin: plugin ? [plugin] : [] }));
    const off = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'FFF'].map((name) => [
      `OPENCODE_DISABLE_${name}`,
      '1',
    ]);
    // Reading its built-in list of every provider's models is half of what a short run costs.
    const OPENCODE_MODELS_PATH = join(HOME, 'models.json');
    write(OPENCODE_MODELS_PATH, '{}');
    return cleanEnv({
      HOME,
      PATH: hostPath(),
      TMPDIR: scratch(),
      SHELL: '/bin/bash',
      OPENCODE_MODELS_PATH,
      ...Object.fromEntries(off),
    });
  },
  argv: (prompt) => ['opencode', 'run', prompt],
  start: '/iterating-to-completion',
  shell: (command) => tool('bash', { command, description: 'Run it' }),
  askForReview: [tool('task', reviewer)],
};

let published: string | undefined;

function codexMarketplace() {
  published ??= copyPublishedFiles(scratch(), ':!tests', ':!bench', ':!scripts');
  return published;
}

export const codex: Host = {
  name: 'codex',
  wire: responses,
  async prepare(url, plugin) {
    const HOME = homeWithNpmCache();
    write(
      join(HOME, '.codex/config.toml'),
      `model = "m"\nmodel_provider = "mock"\ncheck_for_update_on_startup = false\nmodel_auto_compact_token_limit = 90000
[analytics]\nenabled = false
[model_providers.mock]\nname = "mock"\nbase_url = "${url}/v1"\nwire_api = "responses"\nrequest_max_retries = 0\nstream_max_retries = 0\n`,
    );
    const env = cleanEnv({ HOME, PATH: hostPath(), TMPDIR: scratch(), SHELL: '/bin/bash' });
    if (plugin === null) return env;
    for (const args of [
      ['marketplace', 'add', plugin ?? codexMarketplace()],
      ['add', 'ouroboros-loops@ouroboros-loops'],
    ]) {
      const { code, stderr } = await run(['codex', 'plugin', ...args], HOME, env);
      if (code !== 0) throw new Error(stderr);
    }
    if (plugin) return env;
    // This checkout's launcher has its dependencies and its bundle already. A named source makes its own.
    const versions = join(HOME, '.codex/plugins/cache/ouroboros-loops/ouroboros-loops');
    const bin = join(versions, readdirSync(versions)[0], 'bin');
    rmSync(bin, { recursive: true });
    symlinkSync(join(pluginRoot, 'bin'), bin);
    return env;
  },
  argv: (prompt) => ['codex', 'exec', '--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust', prompt],
  start: '$ouroboros-loops:iterating-to-completion',
  shell: (cmd) => tool('exec_command', { cmd }),
  askForReview: [
    tool('multi_agent_v1.spawn_agent', { message: REVIEW }),
    ({ last }) => tool('multi_agent_v1.wait_agent', { targets: [/"agent_id":"([^"]+)"/.exec(last)?.[1]] }),
  ],
};

/** Copilot unpacks 235 MB into its cache, so all runs share one. */
export const COPILOT_OFFLINE = { COPILOT_OFFLINE: 'true', COPILOT_CACHE_HOME: join(modules, '.cache/copilot') };

export const copilot: Host = {
  name: 'copilot',
  wire: anthropic,
  prepare: async (url) =>
    cleanEnv({
      HOME: homeWithNpmCache(),
      PATH: hostPath(),
      TMPDIR: scratch(),
      SHELL: '/bin/bash',
      ...COPILOT_OFFLINE,
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'dummy-key',
      COPILOT_MODEL: 'm',
    }),
  argv: (prompt) => ['copilot', '-p', prompt, '--allow-all-tools', '--plugin-dir', pluginRoot],
  start: '/ouroboros-loops:iterating-to-completion',
  shell: (command) => tool('bash', { command, description: 'Run it' }),
  askForReview: [
    tool('task', { agent_type: reviewer.subagent_type, name: 'review', description: 'Review', prompt: REVIEW }),
  ],
};

/** Copilot is slow to start, so the tests of `run` have a Copilot file of their own. */
export const HOSTS = [claude, opencode, codex];

/** Does `work` with a host's environment while the script is served. A failed assertion in the script fails it. */
export async function withHost<T>(host: Host, script: Script, work: (env: Env) => Promise<T>, plugin?: string | null) {
  const model = await startModel(host.wire, script);
  try {
    const result = await work(await host.prepare(model.url, plugin));
    if (model.faults.length) throw model.faults[0];
    return { ...result, requests: model.requests };
  } finally {
    model.close();
  }
}

/** One headless run of a real host, from a prompt to its exit. */
export function runHost(host: Host, repo: Repo, prompt: string, script: Script, plugin?: string | null) {
  return withHost(host, script, (env) => run(host.argv(prompt), repo.dir, env), plugin);
}

export const reviews = (...turns: Turn[]) => [{ match: REVIEW, turns }];

/** What the reviewers that the gate launches say. */
export const launchedReviews = (...turns: Turn[]) => [{ match: 'You are reviewing task', turns }];
