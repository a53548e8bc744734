import { parse } from 'jsonc-parser';
import type { Check } from '../../../schemas/checks.ts';
import { whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { type Language, lexemes, NONE, QUOTED } from './language.ts';
import { checks, type Project, subcommands } from './project.ts';
import { fieldsOf, operands, type Runner, tasksOf, textsOf } from './runner.ts';

const composer: Runner = {
  tasks: ({ read }) =>
    tasksOf(fieldsOf(parse(read('composer.json'))).scripts, (script) =>
      textsOf(script).map((line) => line.replace(/^@(?=php |composer )/, '').replace(/^@/, 'composer run ')),
    ),
  called([program, ...rest]) {
    const names = operands(rest).filter((word) => !/^run(?:-script)?$/.test(word));
    return program === 'composer' ? { names: names.slice(0, 1) } : undefined;
  },
  command: (name) => `composer run ${name}`,
};

function detect({ has }: Project): Check[] {
  const framework = has('tests/Pest.php') ? 'pest' : 'phpunit';
  const runner = has('artisan') ? 'php artisan test' : framework;
  return checks({
    typecheck: has('phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon') ? 'phpstan analyse' : undefined,
    test: has('phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml') ? runner : undefined,
  });
}

const PROGRAMS = ['phpunit', 'pest', 'phpstan', 'psalm', 'pint', 'phpcs', 'phpcbf', 'php-cs-fixer'];

const language: Language = {
  source: /\.php$/,
  files: /(?:(?:^|\/)tests?\/.*|Test)\.php$/,
  lexemes: lexemes(String.raw`(\/\/.*|#(?!\[).*|\/\*[\s\S]*?(?:\*\/|$))`, QUOTED),
  test: /(?:\bfunction (?=test)|#\[Test\][^;{]{0,300}?\bfunction |(?<![\w>:$])(?:it|test)\((?=["']))(\w+|"[^"]*"|'[^']*')/g,
  assertion: /(?:\$this->|self::|static::)?\b(?:assert\w*|expect(?:Exception\w*)?)\(/g,
  markBefore: NONE,
  markInside: /\bmarkTest(?:Skipped|Incomplete)\(|(?<=\}\))->(?:skip|todo|only)\(/g,
};

export const php: Ecosystem = {
  manifest: /^composer\.json$/,
  detect,
  runners: [composer],
  programs: {
    typecheck: /^(?:phpstan|psalm)/,
    lint: /^(?:pint|phpcs|phpmd|php-cs-fixer|rector|parallel-lint|composer validate)/,
    test: /^(?:(?:simple-)?phpunit(?! install)|pest|paratest|artisan test)/,
  },
  writers: [
    [/^pint(?!.*--test)/, '$& --test'],
    [/^(?:php-cs-fixer fix|rector(?: process)?)(?!.*--dry-run)/, '$& --dry-run'],
    [/^(?:phpcbf|composer (?:update|require|remove|normalize(?!.*--dry-run)))\b/],
  ],
  local(command) {
    const located = /^(?:php |composer |\S*\/)/.test(command) ? command : `vendor/bin/${command}`;
    return located.replace(/ --(?:coverage-clover|log-junit)[= ]\S+/g, '');
  },
  tools: () => [
    'php',
    ...subcommands('composer', 'install require remove show validate dump-autoload'),
    ...PROGRAMS.flatMap((program) => [`vendor/bin/${program}`, `./vendor/bin/${program}`]),
  ],
  install: ({ has }) => (has('composer.lock') ? 'composer install --no-interaction' : undefined),
  language,
  definitions: [[/^(?:phpunit|phpstan|psalm|phpcs)\b.*\.(?:xml|neon|dist)$/, whole]],
};
