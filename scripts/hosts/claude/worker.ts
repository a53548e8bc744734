import { pluginRoot } from '../../workspace/plugin.ts';
import { failureOf, field, type Launcher, list, modelFlag } from '../launcher.ts';

/** The kinds of error that come with no HTTP status: a subscription's limit, or no login at all. */
const STATUS_OF: Record<string, number> = {
  rate_limit: 429,
  overloaded: 529,
  server_error: 500,
  authentication_failed: 401,
  billing_error: 402,
};

const callOf = (name: unknown, input: unknown) =>
  `${name} ${field(input, 'command') ?? field(input, 'file_path') ?? ''}`.trim();

export const launcher: Launcher = {
  name: 'claude',
  host: 'claude',
  reportsCost: true,
  howToLogIn: 'Run `claude` and log in, or check ANTHROPIC_API_KEY',
  howToAllow: 'Allow it with "launcherArgs": ["--allowedTools", "Bash(COMMAND *)"] in .ouroboros/config.json',

  command(launch) {
    const { reviewing, allowed, budgetUsd, extraArgs } = launch;
    const allow = allowed.flatMap((command) => [`Bash(${command})`, `Bash(${command} *)`]);
    const budget = budgetUsd === null ? [] : ['--max-budget-usd', budgetUsd.toFixed(6)];
    return {
      argv: [
        ...['claude', '--print', '--verbose', '--output-format', 'stream-json', '--plugin-dir', pluginRoot],
        ...[
          '--permission-mode',
          reviewing ? 'default' : 'acceptEdits',
          '--settings',
          JSON.stringify({ permissions: { allow } }),
        ],
        ...budget,
        ...modelFlag(launch),
        ...extraArgs,
      ],
    };
  },

  read(event, outcome) {
    if (event.type === 'assistant') {
      const call = list(field(event, 'message', 'content')).find((block) => field(block, 'type') === 'tool_use');
      if (call) outcome.activity = callOf(field(call, 'name'), field(call, 'input'));
      const status = STATUS_OF[String(event.error)];
      if (!event.parent_tool_use_id) outcome.failure = status ? failureOf(status, event.error) : undefined;
    }
    if (event.type !== 'result') return;
    outcome.message = String(event.result ?? '');
    outcome.costUsd = Math.max(outcome.costUsd, Number(event.total_cost_usd) || 0);
    outcome.denied.push(
      ...list(event.permission_denials).map((one) => callOf(field(one, 'tool_name'), field(one, 'tool_input'))),
    );
    if (event.subtype === 'error_max_budget_usd') outcome.failure = { kind: 'budget', detail: '' };
    else if (!event.is_error) outcome.failure = undefined;
    else if (event.api_error_status || !outcome.failure)
      outcome.failure = failureOf(event.api_error_status, event.result ?? event.subtype);
  },
};
