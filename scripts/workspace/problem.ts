/** A failure that the user can mend. Its message names the cause and the next step, so no stack is shown. */
export class Problem extends Error {
  readonly exitCode: number = 1;
}

/** Bad usage or settings. */
export class UsageProblem extends Problem {
  override readonly exitCode = 2;
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

const READ_ONLY =
  "If this ran in an agent's sandbox, the sandbox forbids that write: run the command outside it, or approve it with escalated permissions. Otherwise check the folder's permissions.";
const FULL = 'The disk is full, or a quota is used up: free some space and try again. Stored records are intact.';
const ADVICE: Record<string, string> = {
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
};

export function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const advice = ADVICE[errorCode(error) ?? ''];
  return advice ? `${message}. ${advice}` : message;
}
