// Names that both the stored shapes and the code list. Importing them loads no schema.

export const CHECK_KINDS = ['build', 'typecheck', 'lint', 'test'] as const;
export const ROLES = ['lead', 'developer', 'reviewer', 'test-lead', 'tester'] as const;
export const HOST_NAMES = ['claude', 'opencode', 'codex', 'copilot'];

export type CheckKind = (typeof CHECK_KINDS)[number];
export type Role = (typeof ROLES)[number];
