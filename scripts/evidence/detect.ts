import type { Check } from '../../schemas/checks.ts';
import { ECOSYSTEMS } from './ecosystems/index.ts';
import { KINDS, projectAt } from './ecosystems/project.ts';

export { type CheckKind, KINDS } from './ecosystems/project.ts';

export function detectChecks(root: string): Check[] {
  const project = projectAt(root);
  const found = ECOSYSTEMS.filter(({ lastResort }) => !lastResort).flatMap(({ detect }) => detect(project));
  const spare = ECOSYSTEMS.filter(({ lastResort }) => lastResort).flatMap(({ detect }) => detect(project));
  return KINDS.flatMap((kind) => {
    const ofKind = (check: Check) => check.kind === kind;
    return (found.some(ofKind) ? found : spare).filter(ofKind);
  });
}
