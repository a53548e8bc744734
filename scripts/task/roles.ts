export const SIGNALS = {
  lead: 'ARCHITECTURE_PLAN_COMPLETE',
  developer: 'IMPLEMENTATION_COMPLETE',
  reviewer: 'REVIEW_COMPLETE',
  'test-lead': 'TEST_PLAN_COMPLETE',
  tester: 'ALL_TESTS_PASSING',
} as const;

export type Role = keyof typeof SIGNALS;

export const ROLES = Object.keys(SIGNALS) as Role[];
export const asRole = (name: string | undefined) => ROLES.find((role) => role === name);
export const writesCode = (role: Role) => role === 'developer' || role === 'tester';
