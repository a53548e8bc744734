import { quote } from 'shlex';
import { launcherPath, PLUGIN } from '../workspace/plugin.ts';

export interface Wording {
  /** What the agent must do to get a review. */
  askForReview: string;
  /** How the agent's shell runs our command line. */
  command: string;
  /** What the user types to run one of our skills. */
  slashCommand(name: string): string;
}

/** Takes nothing for granted about the host, not even that it puts our command on PATH. */
export const ANY_HOST: Wording = {
  askForReview: 'spawn a subagent to review this task and wait for it',
  command: `node ${quote(launcherPath)}`,
  slashCommand: (name) => `/${PLUGIN}:${name}`,
};
