// What a host's own error events mean. Nothing that the agent or its tools printed may be passed in here.
import { awakeMs } from '../workspace/awake.ts';
import type { Failure, Outcome } from './launcher.ts';

/** Providers give these a status that also means other things, such as 400 or 429, so only their words tell. */
const WORDED: [Failure['kind'], RegExp][] = [
  ['spend-cap', /spend(?:ing)? (?:cap|limit)|specified (?:workspace )?API usage limits|billing.hard.limit/i],
  ['no-credit', /credit balance is too low|out of credits|insufficient.(?:quota|credit|balance|funds)/i],
  // With a time to try again, the same words are a rate limit.
  ['no-credit', /^(?![\s\S]*retry in)[\s\S]*(?:exceeded your current quota|quota exceeded\. check your plan)/i],
  [
    'account-barred',
    /organization has been disabled|account.(?:deactivated|suspended)|with your ChatGPT plan, upgrade/i,
  ],
  ['auth', /API key (?:not valid|expired|is missing)|invalid.api.key|no authentication information/i],
  ['auth', /(?:token refresh|credential provider) failed|could not load (?:\w+ ){0,2}credentials|invalid_grant/i],
  ['wrong-model', /model.?not.?found|\bmodel \S{1,100} (?:does not exist|not found)|model is not supported/i],
];

const BY_STATUS: Record<number, Failure['kind']> = {
  401: 'auth',
  402: 'no-credit',
  403: 'auth',
  404: 'wrong-model',
  408: 'limit',
  429: 'limit',
};

/** `body` is the provider's whole answer, which may hold a code that the message lacks. */
export function failureOf(status: unknown, message: unknown, body: unknown = ''): Failure {
  const code = Number(status);
  const words = `${message} ${body}`.slice(0, 2000);
  const worded = WORDED.find(([, pattern]) => pattern.test(words))?.[0];
  const kind = worded ?? BY_STATUS[code] ?? (code >= 500 ? 'limit' : 'other');
  return { kind, detail: `${code ? `HTTP ${code}: ` : ''}${message}` };
}

/** A host's own name for an error says more than a status, and only a provider's words can say more than that. */
export function namedFailure(named: Failure['kind'] | undefined, status: unknown, message: unknown): Failure {
  const { kind, detail } = failureOf(status, message);
  const worded = failureOf(undefined, message).kind;
  const fallback = named === 'limit' && kind !== 'other' ? kind : (named ?? kind);
  return { kind: worded === 'other' ? fallback : worded, detail };
}

/** A host that can't even begin says why on stderr alone. No agent has run then, so the words are the host's own. */
export function failureAtStart({ answered }: Outcome, stderr: string): Failure | undefined {
  const failure = failureOf(undefined, stderr.trim());
  return answered || failure.kind === 'other' ? undefined : failure;
}

/** Whatever resets at a known time passes by itself. Hosts speak of money when extra usage can't bridge the gap. */
export function noteFailure(outcome: Outcome, failure: Failure | undefined): void {
  const isAboutMoney = failure?.kind === 'spend-cap' || failure?.kind === 'no-credit';
  outcome.failure = isAboutMoney && outcome.resetsAt ? { ...failure, kind: 'limit' } : failure;
}

export function noteReset(outcome: Outcome, resetsAt: number | undefined): void {
  outcome.resetsAt = resetsAt;
  noteFailure(outcome, outcome.failure);
}

/** How long a host may retry by itself. Ending it sooner would lose its context to a short outage. */
export const PATIENCE_MS = 60_000;

/** The host will try its request again. With no status the model was not reached at all. */
export function noteRetry(outcome: Outcome, status: unknown, message: unknown, patienceMs = PATIENCE_MS): void {
  const failure = failureOf(status, message);
  if (!status && failure.kind === 'other') failure.kind = 'limit';
  // A host may renew its login by itself, and ends with an error of its own if it can't.
  if (failure.kind === 'other' || (status && failure.kind === 'auth')) return;
  const { since = awakeMs(), tries = 0 } = outcome.outage ?? {};
  noteFailure(outcome, failure);
  outcome.outage = { since, tries: tries + 1 };
  outcome.stalled = failure.kind !== 'limit' || awakeMs() - since > patienceMs;
}

/** The model has answered, so whatever failed before is over. */
export function noteAnswer(outcome: Outcome): void {
  if (outcome.outage) outcome.failure = undefined;
  Object.assign(outcome, { answered: true, outage: undefined, stalled: false, resetsAt: undefined });
}
