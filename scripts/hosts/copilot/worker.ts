import { randomUUID } from 'node:crypto';
import { pluginRoot } from '../../workspace/plugin.ts';
import { namedFailure, noteAnswer, noteRetry } from '../failure.ts';
import { type Denial, type Failure, field, type Launcher, modelFlag } from '../launcher.ts';
import { permissionFlags } from './permissions.ts';
import { pollTokens } from './tokens.ts';

/** The `errorType`s of its session events, less those that a fresh context may mend. */
const KIND_OF: Record<string, Failure['kind']> = {
  authentication: 'auth',
  authorization: 'auth',
  policy: 'account-barred',
  quota: 'no-credit',
  rate_limit: 'limit',
};

function denialOf(data: unknown): Denial {
  const [name, input] = [field(data, 'toolName'), field(data, 'arguments')];
  if (name === 'bash') return { call: String(field(input, 'command')), by: 'command' };
  return { call: `${name} ${field(input, 'path') ?? field(input, 'url') ?? ''}`.trim(), by: 'tool' };
}

export const launcher: Launcher = {
  name: 'copilot',
  host: 'copilot',
  reportsCost: false,
  howToLogIn: 'Run `copilot login`, or check COPILOT_GITHUB_TOKEN',
  pollTokens,

  command(launch) {
    const { reviewing, permissions, extraArgs } = launch;
    const session = randomUUID();
    return {
      session,
      argv: [
        'copilot',
        '--output-format=json',
        '--no-ask-user',
        `--plugin-dir=${pluginRoot}`,
        `--session-id=${session}`,
        reviewing ? '--deny-tool=write' : '--allow-tool=write',
        ...permissionFlags(permissions),
        ...modelFlag(launch),
        ...extraArgs,
      ],
      env: {
        COPILOT_ALLOW_ALL: 'false',
        OUROBOROS_PERMISSIONS: JSON.stringify(permissions),
        OUROBOROS_WORKER_PLUGIN: pluginRoot,
      },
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
      const kind = KIND_OF[String(field(data, 'errorType'))];
      const failure = namedFailure(kind, field(data, 'statusCode'), field(data, 'message'));
      // A model that can't be reached gives no status, and only the retries before it tell.
      outcome.failure = failure.kind === 'other' && outcome.outage ? { ...failure, kind: 'limit' } : failure;
    }
  },
};
