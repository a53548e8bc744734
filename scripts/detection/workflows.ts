// The commands that CI runs on a pull request.
import { posix } from 'node:path';
import type { Project } from './ecosystems/project.ts';
import { fieldsOf, listOf, SETTINGS, textsOf } from './ecosystems/runner.ts';
import { burdenOfName, DATABASE, OTHER_SYSTEM } from './judge.ts';
import { readYaml } from './runners.ts';
import { servicesIn } from './services.ts';

export interface CiStep {
  /** It holds a variable where only CI knows the name. */
  folder: string;
  script: string;
  /** Why nothing of its job can run here. */
  why?: string;
  /** Why its tests can't run here. */
  testsWhy?: string;
  services?: string[];
  /** Other systems or versions get another step of the same name. */
  isAlternative?: boolean;
  settings?: string[];
}

type Fields = Record<string, unknown>;

/** The command that an action stands for, given its inputs. */
const ACTIONS: [RegExp, (inputs: Fields) => unknown][] = [
  [/\/golangci-lint-action@/, () => 'golangci-lint run'],
  [/\/staticcheck-action@/, () => 'staticcheck ./...'],
  [/^pre-commit\/action@|\/prek-action@/, () => 'pre-commit run --all-files'],
  [/^psf\/black@/, ({ src = '.' }) => `black --check ${src}`],
  [/\/ruff-action@/, ({ args = 'check', src = '.' }) => `ruff ${args} ${src}`],
  [/\/pyright-action@/, () => 'pyright'],
  [/php-cs-fixer-ga\b/, () => 'php-cs-fixer fix --diff'],
  [/^crate-ci\/typos@/, () => 'typos'],
  [/^actions-rs\/cargo@/, ({ command, args = '' }) => `cargo ${command} ${args}`],
  [/\/clippy(?:-check|-action)?@/, ({ args = '' }) => `cargo clippy ${args}`],
  [/^actions-rust-lang\/rustfmt@/, () => 'cargo fmt --all --check'],
  [/^gradle\//, (inputs) => inputs.arguments && `./gradlew ${String(inputs.arguments).replaceAll('\n', ' ')}`],
  [/retry|xvfb/, ({ command, run }) => command ?? run],
];
const STARTS_SERVICE =
  /docker[ -]compose .*\bup\b|docker run (?:.* )?(?:-d|--detach)\b|systemctl start|service \S+ start/;
const ELSEWHERE = /(?:event_name *== *'(?:push|release|schedule)|refs\/tags|failure\(\)|== *'(?:windows|macos))/i;
const skipped = ({ if: when, 'continue-on-error': optional }: Fields) =>
  optional === true || when === false || (ELSEWHERE.test(String(when)) && !/\|\||!/.test(String(when)));
const running = (steps: unknown) =>
  listOf(steps)
    .map(fieldsOf)
    .filter((step) => !skipped(step));
/** A check can do without the tokens for caches and reports, and those that are handed to an action. */
const needsSecrets = (env: Fields, handed: string) =>
  Object.entries(env).some(
    ([name, value]) =>
      !handed.includes(`env.${name}`) &&
      /secrets\.(?!GITHUB_|GH_|CODECOV|COVERALLS|NX_|TURBO_|SONAR|GRADLE_|DEVELOCITY)/.test(String(value)),
  );
export const yamlOrNothing = (text: string) => readYaml(text).catch((): Fields => ({}));

/** The text for each value of the first matrix key that it uses. What only CI knows becomes a variable. */
function filled(text: string, scopes: Record<string, Fields>, matrix: Fields): string[] {
  const valuesOf = (key: string) => textsOf(matrix[key] ?? listOf(matrix.include).map((one) => fieldsOf(one)[key]));
  const first = /matrix\.([\w-]+)/.exec(text)?.[1] ?? '';
  const plain = text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (all, bare, braced) => {
    const value = scopes.env?.[bare ?? braced];
    return typeof value === 'string' && /^[\w ./=,+-]*$/.test(value) ? value : all;
  });
  const fill = (chosen?: string) =>
    plain.replace(/\$\{\{([^{}]*)\}\}/g, (_, expression: string) => {
      const [, scope = '', key = '', otherwise] =
        /^(env|inputs|matrix|github)\.([\w.-]+)(?: *\|\| *'([^']*)')?$/.exec(expression.trim()) ?? [];
      if (otherwise !== undefined) return otherwise;
      const given = scopes[scope];
      const inMatrix = key === first ? chosen : valuesOf(key)[0];
      const value = given ? key in given && (given[key] ?? '') : inMatrix;
      return typeof value === 'string' && !value.includes('${{') ? value : `$CI_${key.replace(/\W/g, '_')}`;
    });
  return valuesOf(first).length > 0 ? [...new Set(valuesOf(first).slice(0, 8).map(fill))] : [fill()];
}

const inputsOf = (declared: unknown, given: unknown): Fields => ({
  ...Object.fromEntries(Object.entries(fieldsOf(declared)).map(([name, input]) => [name, fieldsOf(input).default])),
  ...fieldsOf(given),
});

/** A job's steps, with those of the repository's own actions in their place. */
async function withActions(project: Project, steps: unknown): Promise<Fields[]> {
  const all: Fields[] = [];
  for (const step of running(steps)) {
    const path = String(step.uses).startsWith('./') && `${step.uses}/action`;
    const action = path ? await yamlOrNothing(project.read(`${path}.yml`) || project.read(`${path}.yaml`)) : {};
    const inputs = inputsOf(action.inputs, step.with);
    const inner = running(fieldsOf(action.runs).steps).map((one) => ({ if: step.if, env: step.env, ...one, inputs }));
    all.push(step, ...inner);
  }
  return all;
}

function jobSteps(workflow: Fields, job: Fields, steps: Fields[], inputs: Fields): CiStep[] {
  const starters = steps.filter(
    ({ run, uses, if: when }) => !when && (STARTS_SERVICE.test(`${run}`) || servicesIn(`${uses}`).length > 0),
  );
  const served = job.services || starters.length > 0;
  const services = servicesIn(JSON.stringify([job.services, starters]));
  const handed = JSON.stringify(steps.map((step) => step.with));
  const usual = fieldsOf(fieldsOf(job.defaults ?? workflow.defaults).run)['working-directory'];
  return steps.flatMap((step) => {
    const env = { ...fieldsOf(workflow.env), ...fieldsOf(job.env), ...fieldsOf(step.env) };
    const script = step.run ?? ACTIONS.find(([name]) => name.test(`${step.uses}`))?.[1](fieldsOf(step.with));
    if (typeof script !== 'string') return [];
    const place = step['working-directory'] ?? fieldsOf(step.with)['working-directory'] ?? usual ?? '.';
    const secretsWhy = needsSecrets(env, handed) ? 'needs secrets' : undefined;
    const testsWhy = served ? DATABASE : secretsWhy;
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const settings = variables.filter((one) => SETTINGS.test(one));
    const isAlternative = steps.some((other) => other !== step && step.if && other.if && other.name === step.name);
    const scopes = { env, inputs: fieldsOf(step.inputs ?? inputs), github: place === '.' ? { workspace: '.' } : {} };
    // The folder and the script are filled in as one text, so that both get the same value of the matrix.
    return filled(`${place}\n${script}`, scopes, fieldsOf(fieldsOf(job.strategy).matrix)).map((text) => {
      const [folder = '', ...lines] = text.split('\n');
      return { folder: posix.join(folder, '.'), script: lines.join('\n'), testsWhy, services, settings, isAlternative };
    });
  });
}

async function stepsOf(project: Project, workflow: Fields, file: string, callers: Fields[] = []): Promise<CiStep[]> {
  const all: CiStep[] = [];
  const inputs = inputsOf(fieldsOf(fieldsOf(workflow.on).workflow_call).inputs, callers[0]?.with);
  for (const [id, job] of Object.entries(fieldsOf(workflow.jobs)).map(([id, job]) => [id, fieldsOf(job)] as const)) {
    if (skipped(job)) continue;
    if (typeof job.uses === 'string' && !job.uses.startsWith('./')) {
      all.push({ folder: '.', script: job.uses, why: 'is a workflow of another repository' });
    } else if (typeof job.uses === 'string' && callers.length < 3) {
      const called = await yamlOrNothing(project.read(job.uses));
      all.push(...(await stepsOf(project, called, `${file} ${id}`, [job, ...callers])));
    }
    const why = /^(?:windows|macos)/i.test(String(job['runs-on'])) ? OTHER_SYSTEM : burdenOfName(`${file} ${id}`);
    const steps = jobSteps(workflow, job, await withActions(project, job.steps), inputs);
    all.push(...steps.map((step) => ({ ...step, why })));
  }
  return all;
}

export async function gitHub(project: Project): Promise<CiStep[]> {
  const names = project
    .list('.github/workflows')
    .filter((name) => /\.ya?ml$/.test(name) && !/autofix|release|publish|deploy/.test(name));
  const isMain = (name: string) => Number(/^(?:ci|tests?|main|build|lint)\./i.test(name));
  // A project that takes no pull requests has its checks in the workflow for its main branch.
  const isPushedTo = (name: string, push: unknown) => isMain(name) && fieldsOf(push).branches;
  const all: CiStep[] = [];
  for (const name of names.sort((a, b) => isMain(b) - isMain(a))) {
    const text = project.read(`.github/workflows/${name}`);
    if (!/\b(?:pull_request|merge_group|push)\b/.test(text)) continue;
    const workflow = await yamlOrNothing(text);
    const on = fieldsOf(workflow.on);
    // A workflow that runs on every push runs on a pull request's branch too.
    const counts = (event: string) => event !== 'push' || !on.push || isPushedTo(name, on.push);
    const events = [...textsOf(workflow.on), ...Object.keys(on).filter(counts)];
    if (events.some((event) => /^(?:pull_request|merge_group|push)$/.test(event)))
      all.push(...(await stepsOf(project, workflow, name)));
  }
  return all;
}
