import { HOST_NAMES } from '../../schemas/names.ts';
import { UsageProblem } from '../workspace/problem.ts';
import { didYouMean, oneLine } from '../workspace/text.ts';
import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';
import { copilot } from './copilot/index.ts';
import type { Host } from './host.ts';
import { opencode } from './opencode/index.ts';
import { ANY_HOST, type Wording } from './wording.ts';

/** In the order in which they are tried, when nothing names one. */
export const HOSTS: [Host, ...Host[]] = [claude, opencode, codex, copilot];

export const DEFAULT_HOST = HOSTS[0];

export const hostNamed = (name: string) => HOSTS.find((host) => host.name === name);

/** A record may name a host that only a later version knows. */
export function wordingOf(host: string | null): Wording {
  return hostNamed(host ?? DEFAULT_HOST.name)?.wording ?? ANY_HOST;
}

/** How a task's agent runs our command line. A worker has it on its PATH, and its permissions know it by that name. */
export function commandOf({ host, supervisor }: { host: string | null; supervisor: unknown }): string {
  return supervisor && host !== 'argv' ? 'ouroboros' : wordingOf(host).command;
}

export function refuseUnknownHost(name: string): void {
  if (HOST_NAMES.includes(name)) return;
  throw new UsageProblem(
    `"${oneLine(name)}" is not a host.${didYouMean(name, HOST_NAMES)} Hosts: ${HOST_NAMES.join(', ')}.`,
  );
}
