import { execFile, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { anthropic } from './anthropic.ts';
import { type Reply, type Script, startModel, type Turn } from './model.ts';
import { cleanEnv, type Env, pluginRoot, scratch } from './repo.ts';

const claudeBin = join(pluginRoot, 'tests/tools/node_modules/.bin/claude');

/** Only a hung session ever reaches this. */
const DEADLINE_MS = 120_000;

export const tool = (name: string, input: object): Reply => ({ tools: [{ name, input }] });
export const bash = (command: string) => tool('Bash', { command });
export const subagent = (role: string, prompt: string) =>
  tool('Agent', { subagent_type: `ouroboros-loops:${role}`, description: `Act as the ${role}`, prompt });

export function claudeEnv(modelUrl: string, extra: Env = {}) {
  return cleanEnv({
    CLAUDE_CONFIG_DIR: scratch(),
    TMPDIR: scratch(),
    SHELL: '/bin/bash',
    ANTHROPIC_API_KEY: 'dummy-key',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    // The `idle` state comes only after background subagents and the turns that they wake; a `result` comes sooner.
    CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
    ...extra,
    ANTHROPIC_BASE_URL: modelUrl,
  });
}

/** Runs `claude plugin ...`. It asks no model, but without a base URL of ours it tries the network. */
export async function claudePlugin(args: string[], env?: Env) {
  const model = await startModel(anthropic, {});
  const options = { cwd: scratch(), env: claudeEnv(model.url, env), timeout: DEADLINE_MS };
  const { stdout } = await promisify(execFile)(claudeBin, ['plugin', ...args], options).finally(model.close);
  return stdout;
}

/** A line of Claude Code's stream-json output. */
export interface StreamEvent {
  type: string;
  subtype?: string;
  state?: string;
  content?: string;
  parent_tool_use_id?: string | null;
  message?: { content: { text?: string; name?: string; input?: Record<string, string> }[] };
}

export interface ClaudeScript extends Script {
  /** What background subagents say. Each turn is held until the main agent has stopped, so the order is fixed. */
  background?: Turn[];
}

export interface ClaudeOptions {
  /** A folder for `--plugin-dir`, or null for the plugins installed in `env.CLAUDE_CONFIG_DIR`. */
  plugin?: string | null;
  env?: Env;
  onEvent?: (event: StreamEvent) => void;
}

const isNotice = (event: StreamEvent) => event.subtype === 'informational';
const isFromMainAgent = (event: StreamEvent) => event.type === 'assistant' && !event.parent_tool_use_id;

/** Starts the real Claude Code in `dir`, talking to a scripted model. The caller must `close` it. */
export async function startClaude(dir: string, script: ClaudeScript, options: ClaudeOptions = {}) {
  const { plugin = pluginRoot, env, onEvent } = options;
  const events: StreamEvent[] = [];
  const changes = new EventEmitter();
  let ending: string | undefined;
  let stderr = '';

  async function until(condition: () => boolean) {
    while (!condition()) {
      if (ending) throw model.faults[0] ?? new Error(`Claude Code ended early (${ending}).\n${stderr}`);
      await once(changes, 'change');
    }
  }

  const hasStopped = () => events.findLastIndex((e) => e.type === 'result') > events.findLastIndex(isFromMainAgent);
  const held = (script.background ?? []).map(
    (turn): Turn =>
      async (request) => {
        await until(hasStopped);
        return typeof turn === 'function' ? turn(request) : turn;
      },
  );
  const model = await startModel(anthropic, {
    turns: script.turns,
    routes: [...(script.routes ?? []), { match: (request) => request.from === 'subagent', turns: held }],
  });

  const child = spawn(
    claudeBin,
    [
      ...['--print', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'],
      ...['--include-hook-events', '--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,Skill'],
      ...(plugin ? ['--plugin-dir', plugin] : []),
    ],
    { cwd: dir, env: claudeEnv(model.url, env) },
  );
  const deadline = setTimeout(() => child.kill('SIGKILL'), DEADLINE_MS);
  const note = (text: unknown) => {
    stderr += text;
  };
  child.on('error', note);
  child.stdin.on('error', note);
  child.stderr.on('data', note);
  child.on('close', (code, signal) => {
    ending = signal ?? `exit code ${code}`;
    clearTimeout(deadline);
    model.close();
    changes.emit('change');
  });
  createInterface({ input: child.stdout }).on('line', (line) => {
    const event = JSON.parse(line);
    events.push(event);
    onEvent?.(event);
    changes.emit('change');
  });

  return {
    events,
    requests: model.requests,

    /** Types a prompt and waits until the session is idle. `shown` is what the hooks told the user meanwhile. */
    async send(prompt: string) {
      const [firstEvent, firstRequest] = [events.length, model.requests.length];
      child.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content: prompt } })}\n`);
      await until(() => events.slice(firstEvent).some((event) => event.state === 'idle'));
      if (model.faults.length) throw model.faults[0];
      const fresh = events.slice(firstEvent);
      return {
        events: fresh,
        requests: model.requests.slice(firstRequest),
        shown: fresh
          .filter(isNotice)
          .map((event) => event.content)
          .join('\n'),
      };
    },

    async close() {
      child.stdin.end();
      await until(() => ending !== undefined);
    },
  };
}
