import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { cleanEnv, scratch } from '../rig/repo.ts';
import { G, planned, prd } from './project.ts';

const ONE = prd({ id: 'A' });

test('a check that is green only in the checkout stops the job before any agent, until its file is included', () => {
  const repo = planned(ONE, undefined, {
    config: { checks: { test: 'cat .env' } },
    files: { '.gitignore': '.env\n', '.env': 'A=1\n' },
  });
  const stopped = repo.run();
  assert.equal(stopped.code, 1);
  assert.match(stopped.stderr, /as lines for \.worktreeinclude:\n\/\.env\n/);
  assert.equal(existsSync(join(repo.dir, '.git/launches')), false);
  repo.write('.worktreeinclude', '/.env\n');
  assert.equal(repo.cli(['run', '--resume', 'shop']).code, 0);
});

test('a checkout with a changed file is not asked about a red check', () => {
  const repo = planned(ONE, undefined, {
    config: { checks: { test: `pwd >>${G}/places; test -e A.txt` } },
    files: { 'a.js': '' },
  });
  repo.write('a.js', 'edited');
  assert.equal(repo.run().code, 0);
  assert.ok(!repo.read('.git/places').split('\n').includes(repo.dir));
});

test('a red check that installs packages is not run in the checkout', () => {
  const command = `pwd >>${G}/places; test -e A.txt || { false && pip install -e .; }`;
  const repo = planned(ONE, undefined, { config: { checks: { test: command } } });
  assert.equal(repo.run().code, 0);
  assert.ok(!repo.read('.git/places').split('\n').includes(repo.dir));
});

for (const [path, refused] of [
  ['', true],
  ['/prd.json', true],
  ['/.git/HEAD', false],
] as const)
  test(`a check that names CHECKOUT${path} is ${refused ? 'refused' : 'run'}`, () => {
    const repo = planned(ONE);
    const { code, stdout } = repo.run('--check', `test -e "${repo.dir}${path}"`);
    assert.equal(code, refused ? 1 : 0);
    assert.equal(/names your checkout/.test(stdout), refused);
  });

const FINDER = `import sys, importlib.util
MAPPING = {'found': 'ROOT/lib/found.py'}
class Finder:
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, MAPPING[name]) if name in MAPPING else None
def install():
    sys.meta_path.append(Finder)
`;

for (const place of ['in the checkout', 'elsewhere'])
  test(`with an active venv ${place}, agent, checks and hooks get the worktree's source, and the venv is unchanged`, () => {
    const agent = `for f in src/calc.py lib/found.py extra/more.py; do echo 'N = 2' >$f; done; show >${G}/agent-saw
      touch "$(python -c 'import site; print(site.getsitepackages()[0])')/installed.py"`;
    const repo = planned(ONE, agent, {
      config: { checks: { test: `show >${G}/check-saw` } },
      files: {
        ...{ 'src/calc.py': 'N = 1\n', 'lib/found.py': 'N = 1\n', 'extra/more.py': 'N = 1\n' },
        ...{ '.gitignore': '.venv\n.husky/_\n', '.husky/_/pre-commit': `#!/bin/sh\nshow >${G}/hook-saw\n` },
      },
    });
    chmodSync(join(repo.dir, '.husky/_/pre-commit'), 0o755);
    repo.git('config', 'core.hooksPath', '.husky/_');
    const venv = join(place === 'elsewhere' ? scratch() : repo.dir, '.venv');
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv], { env: cleanEnv() });
    const site = join(venv, 'lib', readdirSync(join(venv, 'lib'))[0] ?? '', 'site-packages');
    repo.write(`${site}/calc.pth`, `${repo.dir}/src\n`);
    repo.write(`${site}/found.pth`, 'import finder; finder.install()\n');
    repo.write(`${site}/finder.py`, FINDER.replace('ROOT', repo.dir));
    repo.write(`${site}/show.py`, 'import calc, found, more\ndef main():\n    print(calc.N, found.N, more.N)\n');
    repo.write(`${site}/show-1.dist-info/METADATA`, 'Name: show\nVersion: 1\n');
    repo.write(`${site}/show-1.dist-info/entry_points.txt`, '[console_scripts]\nshow = show:main\n');
    const before = readdirSync(site, { recursive: true });

    const env = { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${cleanEnv().PATH}`, PYTHONPATH: join(repo.dir, 'extra') };
    const { code, stdout, stderr } = repo.cli(['run', '--plan', 'prd.json'], { env });
    assert.equal(code, 0, stdout + stderr);
    for (const who of ['agent', 'check', 'hook']) assert.equal(repo.read(`.git/${who}-saw`), '2 2 2\n', who);
    assert.deepEqual(readdirSync(site, { recursive: true }), before);
  });
