import type { Role } from '../../schemas/names.ts';
import { ROLES } from '../../schemas/names.ts';

export const SIGNALS = {
  lead: 'ARCHITECTURE_PLAN_COMPLETE',
  developer: 'IMPLEMENTATION_COMPLETE',
  reviewer: 'REVIEW_COMPLETE',
  'test-lead': 'TEST_PLAN_COMPLETE',
  tester: 'ALL_TESTS_PASSING',
} as const satisfies Record<Role, string>;

export const asRole = (name: string | undefined) => ROLES.find((role) => role === name);
export const writesCode = (role: Role) => role === 'developer' || role === 'tester';
