// The CI services other than GitHub's.
import type { Project } from './ecosystems/project.ts';
import { fieldsOf, listOf, textsOf } from './ecosystems/runner.ts';
import { burdenOfName, DATABASE } from './judge.ts';
import { servicesIn } from './services.ts';
import { type CiStep, gitHub, yamlOrNothing } from './workflows.ts';

const jobOf = (name: string, lines: unknown, served: unknown): CiStep => ({
  folder: '.',
  script: textsOf(listOf(lines).flat()).join('\n'),
  why: burdenOfName(name),
  ...(listOf(served).length > 0 && { testsWhy: DATABASE, services: servicesIn(JSON.stringify(served)) }),
});

async function gitLab({ read }: Project): Promise<CiStep[]> {
  const pipeline = await yamlOrNothing(read('.gitlab-ci.yml'));
  return Object.entries(pipeline).flatMap(([name, fields]) => {
    const job = fieldsOf(fields);
    const isOptional = job.when === 'manual' || job.allow_failure === true;
    const isTemplate = name.startsWith('.');
    return isTemplate || isOptional || job.environment
      ? []
      : jobOf(name, job.script, job.services ?? pipeline.services);
  });
}

async function circle({ read }: Project): Promise<CiStep[]> {
  const { jobs } = await yamlOrNothing(read('.circleci/config.yml'));
  return Object.entries(fieldsOf(jobs)).flatMap(([name, job]) => {
    const { steps, docker } = fieldsOf(job);
    if (/release|publish|deploy/.test(name)) return [];
    const runs = listOf(steps).map((step) => fieldsOf(step).run);
    // The first image runs the job, and the others serve it.
    return runs.map((run) => jobOf(name, fieldsOf(run).command ?? run, listOf(docker).slice(1)));
  });
}

async function travis({ read }: Project): Promise<CiStep[]> {
  const { script, services, language } = await yamlOrNothing(read('.travis.yml'));
  const lines = script ?? (language === 'node_js' ? 'npm test' : undefined);
  return lines ? [jobOf('', lines, servicesIn(String(services)))] : [];
}

export async function ciSteps(project: Project): Promise<CiStep[]> {
  const steps = [...(await gitHub(project)), ...(await gitLab(project))];
  // Beside a workflow that tests, CircleCI's and Travis's files are mostly left over from before it.
  const isTested = steps.some(({ script }) => /test|spec|tox|nox|rake|make|check|verify|build/.test(script));
  return isTested ? steps : [...steps, ...(await circle(project)), ...(await travis(project))];
}
