import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv, type Env, launcher, type Repo } from './repo.ts';

export const DONE = 'Done.\nIMPLEMENTATION_COMPLETE';
export const APPROVED = 'Looks right.\nVERDICT: approved\nREVIEW_COMPLETE';
export const FIXED = 'exports.add = (a, b) => a + b;\n';
export const recordPath = (repo: Repo, id: string) => join(repo.dir, '.git/ouroboros/tasks', id, 'task.json');

/** Runs the hook as a process. Resolves to what the agent and the user are told. */
export function runHook(repo: Repo, input: string, env: Env = {}) {
  return new Promise<{ agent: string; user: string; raw: string }>((resolve, reject) => {
    const options = { cwd: repo.dir, env: cleanEnv(env) };
    const child = execFile(process.execPath, [launcher, 'hook', 'claude'], options, (error, raw) => {
      if (error) return reject(error);
      const reply = JSON.parse(raw || '{}');
      const agent = reply.hookSpecificOutput?.additionalContext ?? '';
      resolve({ agent, user: reply.systemMessage ?? reply.stopReason ?? '', raw });
    });
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** One Claude Code session, as the hook payloads that the host would send. */
export function chat(repo: Repo, session = 'session-1', env: Env = {}) {
  let subagents = 0;
  const fire = (event: string, fields = {}) =>
    runHook(repo, JSON.stringify({ session_id: session, cwd: repo.dir, hook_event_name: event, ...fields }), env);
  const command = (name: string, args = '', fields = {}) =>
    fire('UserPromptExpansion', { command_name: `ouroboros-loops:${name}`, command_args: args, ...fields });
  const self = {
    fire,
    command,
    async start(args = 'Fix add') {
      const reply = await command('iterating-to-completion', args);
      assert.ok(reply.agent, reply.user);
      return reply;
    },
    stop: (message: string, fields = {}) => fire('Stop', { last_assistant_message: message, ...fields }),
    prompt: (prompt = 'go on') => fire('UserPromptSubmit', { prompt }),
    tool: (command = 'ls', output = 'ok', fields = {}) =>
      fire('PostToolBatch', {
        tool_calls: [{ tool_name: 'Bash', tool_input: { command }, tool_response: output }],
        ...fields,
      }),
    async subagent(type = 'ouroboros-loops:reviewer') {
      const who = { agent_id: `${session}-${++subagents}`, agent_type: type };
      const { agent: brief } = await fire('SubagentStart', who);
      return {
        who,
        brief,
        stop: (message: string) => fire('SubagentStop', { ...who, last_assistant_message: message }),
      };
    },
    review: async (report = APPROVED) => (await self.subagent()).stop(report),
    task: () => repo.json(['status']).tasks.find((task) => task.session === session),
    /** Runs the command line as the agent's shell would. */
    shell: (args: string[]) => repo.cli(args, { env: { CLAUDE_CODE_SESSION_ID: session } }),
  };
  return self;
}
