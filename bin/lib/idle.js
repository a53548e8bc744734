// Tells whether a hook has nothing to do, without loading the TypeScript sources.
const fs = require('node:fs');
const path = require('node:path');

const OUR_COMMAND = /^ouroboros-loops:|^iterating-to-completion$/;
const OUR_COMMAND_AS_TYPED = /^(?:\s*|The user explicitly invoked the ")[/$](ouroboros-loops:|iterating-to-completion)/;

/** The state folder of each repository that encloses `dir`. Mirrors scripts/workspace/repo.ts. */
function stateFolders(dir) {
  if (typeof dir !== 'string') return [];
  const parent = path.dirname(dir);
  const outer = parent === dir ? [] : stateFolders(parent);
  try {
    let git = path.join(dir, '.git');
    const entry = fs.statSync(git, { throwIfNoEntry: false });
    if (!entry) return outer;
    if (entry.isFile()) git = path.resolve(dir, fs.readFileSync(git, 'utf8').slice('gitdir:'.length).trim());
    const link = path.join(git, 'commondir');
    if (fs.existsSync(link)) git = path.resolve(git, fs.readFileSync(link, 'utf8').trim());
    return [path.join(git, 'ouroboros'), ...outer];
  } catch {
    return outer;
  }
}

function mayClaim(stop) {
  const hidesMessage = stop.stop_reason && !stop.agent_id && !('last_assistant_message' in stop);
  // Copilot's stop doesn't hold the message.
  return hidesMessage || /IMPLEMENTATION_COMPLETE|ALL_TESTS_PASSING/.test(stop.last_assistant_message);
}

function hasEntries(folder) {
  try {
    return fs.readdirSync(folder).length > 0;
  } catch {
    return false;
  }
}

/** True only when the event certainly needs no work. Every doubt goes to the real hook. */
function nothingToDo(payload) {
  // In Copilot a subagent's events have its own id, and its parent's is the session.
  const { session_id, parent_agent_id: session = session_id, hook_event_name: event, cwd } = payload ?? {};
  const isWellFormed = [session, cwd, event].every((field) => typeof field === 'string');
  if (!isWellFormed || !/^[\w-]{1,128}$/.test(session)) return false;
  if (process.env.OUROBOROS_TASK) return false;
  if (event === 'UserPromptExpansion') return !OUR_COMMAND.test(payload.command_name);
  if (event === 'Stop' && mayClaim(payload)) return false;

  const folders = [cwd, process.env.CLAUDE_PROJECT_DIR].flatMap(stateFolders);
  const listedIn = (list) => folders.some((folder) => fs.existsSync(path.join(folder, list, session)));
  if (event === 'UserPromptSubmit' && (OUR_COMMAND_AS_TYPED.test(payload.prompt) || listedIn('notices'))) return false;
  if (!event.startsWith('PostTool') && listedIn('blocked')) return false;
  if (event === 'SessionStart') return !folders.some((folder) => hasEntries(path.join(folder, 'sessions')));
  return !listedIn('sessions');
}

module.exports = { nothingToDo };
