// Why gh failed: something that passes by itself, or something for the user to mend.

import { Problem } from '../workspace/problem.ts';
import { clip } from '../workspace/text.ts';

/** A rate limit, an outage, no network or no answer. A write that ends this way may have been made all the same. */
export class GitHubUnavailable extends Problem {
  /** When the limit ends, in milliseconds since 1970, if GitHub said. */
  readonly retryAt: number | undefined;

  constructor(message: string, retryAt?: number) {
    super(message);
    this.retryAt = retryAt;
  }
}

export class NotOnGitHub extends Problem {}

const MISSING = /HTTP (?:404|410)\b|Could not resolve to an? |no (?:open )?pull requests found/i;
const LIMITED = /rate limit|HTTP 429\b|abuse detection|submitted too quickly/i;
const OUTAGE = /HTTP 5\d\d\b|Something went wrong while executing|couldn't respond to your request in time/i;
const OFFLINE =
  /error connecting to|dial tcp|connection (?:reset|refused)|\btimeout\b|\bEOF\b|broken pipe|stream error|unexpected end of JSON/i;
const OTHER_FORGE = /none of the git remotes|no git remotes/i;
const NO_LOGIN = /HTTP 401\b|gh auth login|GH_TOKEN environment variable/;

/** `response` starts with the headers, where gh was asked to include them. */
function retryTime(response: string): number | undefined {
  const [headers = ''] = response.split(/\r?\n\r?\n/, 1);
  const header = (name: string) => new RegExp(`^${name}: *(\\d+)`, 'im').exec(headers)?.[1];
  const [seconds, reset] = [header('retry-after'), header('x-ratelimit-reset')];
  if (seconds) return Date.now() + Number(seconds) * 1000;
  return reset && header('x-ratelimit-remaining') === '0' ? Number(reset) * 1000 : undefined;
}

export function failureOf(command: string, stderr: string, response: string): Problem {
  const said = `${command} failed: ${clip(stderr.trim(), 1000)}`;
  if (MISSING.test(stderr)) return new NotOnGitHub(said);
  if (LIMITED.test(stderr))
    return new GitHubUnavailable(`${said}\nThat is GitHub's rate limit. Try again later.`, retryTime(response));
  if (OUTAGE.test(stderr) || OFFLINE.test(stderr))
    return new GitHubUnavailable(`${said}\nGitHub can't be reached. Try again later.`);
  if (OTHER_FORGE.test(stderr))
    return new Problem(
      'No remote of this repository is on GitHub as far as gh knows, and other forges are not supported. For GitHub Enterprise, run `gh auth login --hostname HOST`.',
    );
  if (NO_LOGIN.test(stderr))
    return new Problem('gh has no valid login for GitHub. Run `gh auth login`, or set GH_TOKEN.');
  return new Problem(said);
}
