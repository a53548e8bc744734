import { pluginRoot } from '../../workspace/plugin.ts';
import { failureOf, noteAnswer, noteRetry } from '../failure.ts';
import { type Denial, field, type Launcher, modelFlag } from '../launcher.ts';

/** Copilot matches only the start of a command, so a pattern with a gap inside it can't be passed on. */
function rules(flag: string, patterns: string[]): string[] {
  const starts = patterns.filter((pattern) => pattern.endsWith(' *')).map((pattern) => pattern.slice(0, -2));
  return starts.filter((start) => !/[*(),]/.test(start)).map((start) => `${flag}=shell(${start}:*)`);
}

function denialOf(data: unknown): Denial {
  const [name, input] = [field(data, 'toolName'), field(data, 'arguments')];
  if (name === 'bash') return { call: String(field(input, 'command')), by: 'command' };
  return { call: `${name} ${field(input, 'path') ?? field(input, 'url') ?? ''}`.trim(), by: 'tool' };
}

export const launcher: Launcher = {
  name: 'copilot',
  host: 'copilot',
  reportsCost: false,
  howToLogIn: 'Run `copilot login`',

  command(launch) {
    const { reviewing, permissions, extraArgs } = launch;
    return {
      argv: [
        ...['copilot', '--output-format=json', '--no-ask-user', `--plugin-dir=${pluginRoot}`],
        reviewing ? '--deny-tool=write' : '--allow-tool=write',
        ...rules('--allow-tool', permissions.allowed),
        ...rules('--deny-tool', permissions.denied),
        ...modelFlag(launch),
        ...extraArgs,
      ],
      env: { COPILOT_ALLOW_ALL: 'false' },
    };
  },

  read({ type, data, agentId }, outcome) {
    outcome.pending ??= new Map();
    const call = field(data, 'toolCallId');
    if (type === 'assistant.message') {
      noteAnswer(outcome);
      if (!agentId) Object.assign(outcome, { message: String(field(data, 'content') ?? ''), failure: undefined });
    } else if (type === 'tool.execution_start') {
      outcome.pending.set(call, denialOf(data));
      outcome.activity = denialOf(data).call;
    } else if (type === 'tool.execution_complete') {
      const denial = field(data, 'error', 'code') === 'denied' && outcome.pending.get(call);
      if (denial) outcome.denied.push(denial);
      outcome.pending.delete(call);
    } else if (type === 'model.call_failure') {
      noteRetry(outcome, field(data, 'statusCode'), field(data, 'errorMessage') ?? 'no connection');
    } else if (type === 'session.error' && !agentId) {
      outcome.failure = failureOf(field(data, 'statusCode'), field(data, 'message'));
    }
  },
};
