// The commands that CI runs on a pull request.
import { posix } from 'node:path';
import type { Project } from '../ecosystems/project.ts';
import { fieldsOf, listOf, textsOf } from '../ecosystems/runner.ts';
import { burdenOfName, DATABASE } from './judge.ts';
import { readYaml } from './runners.ts';

export interface CiStep {
  folder: string;
  script: string;
  /** Why nothing of its job can run here. */
  why?: string;
  /** Why its tests can't run here. */
  testsWhy?: string;
}

type Fields = Record<string, unknown>;

const ACTIONS: Record<string, string> = {
  'golangci/golangci-lint-action': 'golangci-lint run',
  'dominikh/staticcheck-action': 'staticcheck ./...',
  'pre-commit/action': 'pre-commit run --all-files',
  'psf/black': 'black --check .',
};
const ELSEWHERE = /(?:event_name *== *'(?:push|release|schedule)|refs\/tags|failure\(\)|== *'(?:windows|macos))/i;
const skipped = ({ if: when, 'continue-on-error': optional }: Fields) =>
  optional === true || when === false || (ELSEWHERE.test(String(when)) && !/\|\||!/.test(String(when)));
/** Tokens for caches and reports, which a check can do without. */
const needsSecrets = (env: Fields) =>
  Object.values(env).some((value) =>
    /secrets\.(?!GITHUB_|GH_|CODECOV|COVERALLS|NX_|TURBO_|SONAR|GRADLE_|DEVELOCITY)/.test(String(value)),
  );
const yamlOrNothing = (text: string) => readYaml(text).catch((): Fields => ({}));

/** The text for each value of the first matrix key that it uses. What only CI knows becomes a variable. */
function filled(text: string, env: Fields, matrix: Fields): string[] {
  const valuesOf = (key: string) => textsOf(matrix[key] ?? fieldsOf(listOf(matrix.include)[0])[key]);
  const first = /matrix\.([\w-]+)/.exec(text)?.[1] ?? '';
  const fill = (chosen?: string) =>
    text.replace(/\$\{\{([^{}]*)\}\}/g, (_, expression: string) => {
      const [, scope, key = '', otherwise] =
        /^(env|matrix)\.([\w-]+)(?: *\|\| *'([^']*)')?$/.exec(expression.trim()) ?? [];
      if (otherwise !== undefined) return otherwise;
      const value =
        scope === 'env' ? (env[key] ?? (key in env ? '' : undefined)) : key === first ? chosen : valuesOf(key)[0];
      return typeof value === 'string' && !value.includes('${{') ? value : '$CI_VALUE';
    });
  return valuesOf(first).length > 0 ? [...new Set(valuesOf(first).slice(0, 8).map(fill))] : [fill()];
}

async function stepsOf(project: Project, workflow: Fields, file: string, depth = 0): Promise<CiStep[]> {
  const all: CiStep[] = [];
  for (const [id, job] of Object.entries(fieldsOf(workflow.jobs)).map(([id, job]) => [id, fieldsOf(job)] as const)) {
    if (skipped(job)) continue;
    if (typeof job.uses === 'string' && job.uses.startsWith('./') && depth < 3) {
      all.push(...(await stepsOf(project, await yamlOrNothing(project.read(job.uses)), `${file} ${id}`, depth + 1)));
    }
    const steps = listOf(job.steps).map(fieldsOf);
    const why = /^(?:windows|macos)/i.test(String(job['runs-on']))
      ? 'runs on another system'
      : burdenOfName(`${file} ${id}`);
    const served =
      job.services ||
      steps.some(({ run, if: when }) => !when && /docker[ -]compose .*\bup\b|systemctl start/.test(String(run)));
    const usual = fieldsOf(fieldsOf(job.defaults ?? workflow.defaults).run)['working-directory'];
    for (const step of steps.filter((one) => !skipped(one))) {
      const env = { ...fieldsOf(workflow.env), ...fieldsOf(job.env), ...fieldsOf(step.env) };
      const script = step.run ?? ACTIONS[`${step.uses}`.split('@')[0] ?? ''];
      if (typeof script !== 'string') continue;
      const place = step['working-directory'] ?? fieldsOf(step.with)['working-directory'] ?? usual ?? '.';
      const testsWhy = served ? DATABASE : needsSecrets(env) ? 'needs secrets' : undefined;
      for (const text of filled(`${place}\n${script}`, env, fieldsOf(fieldsOf(job.strategy).matrix))) {
        const [folder = '', ...lines] = text.split('\n');
        all.push({
          folder: folder.includes('$') ? '.' : posix.join(folder, '.'),
          script: lines.join('\n'),
          why,
          testsWhy,
        });
      }
    }
  }
  return all;
}

async function gitHub(project: Project): Promise<CiStep[]> {
  const names = project
    .list('.github/workflows')
    .filter((name) => /\.ya?ml$/.test(name) && !/autofix|release|publish|deploy/.test(name));
  const isMain = (name: string) => Number(/^(?:ci|tests?|main|build|lint)\./i.test(name));
  const files = names
    .sort((a, b) => isMain(b) - isMain(a))
    .map((name) => ({ name, text: project.read(`.github/workflows/${name}`) }));
  const all: CiStep[] = [];
  // A workflow that runs on every push runs on a pull request's branch too.
  for (const { name, text } of files.filter(({ text }) => /\b(?:pull_request|merge_group|push)\b/.test(text))) {
    const workflow = await yamlOrNothing(text);
    const on = fieldsOf(workflow.on);
    const events = [...textsOf(workflow.on), ...Object.keys(on).filter((event) => event !== 'push' || !on.push)];
    if (events.some((event) => /^(?:pull_request|merge_group|push)$/.test(event)))
      all.push(...(await stepsOf(project, workflow, name)));
  }
  return all;
}

async function gitLab({ read }: Project): Promise<CiStep[]> {
  const pipeline = await yamlOrNothing(read('.gitlab-ci.yml'));
  return Object.entries(pipeline).flatMap(([name, fields]) => {
    const job = fieldsOf(fields);
    if (name.startsWith('.') || job.when === 'manual' || job.environment || job.allow_failure === true) return [];
    const testsWhy = (job.services ?? pipeline.services) ? DATABASE : undefined;
    return { folder: '.', script: textsOf(listOf(job.script).flat()).join('\n'), why: burdenOfName(name), testsWhy };
  });
}

export const ciSteps = async (project: Project) => [...(await gitHub(project)), ...(await gitLab(project))];
