import type { Check } from '../../../schemas/checks.ts';
import { whole } from './definitions.ts';
import type { Ecosystem } from './ecosystem.ts';
import { type Language, lexemes, QUOTED } from './language.ts';
import type { Output } from './output.ts';
import { checks, type Project, subcommands } from './project.ts';

function testCommand({ has, read, list }: Project): string | undefined {
  if (has('.rspec', 'spec/spec_helper.rb')) return 'rspec';
  if (has('bin/rails') && list('test').length > 0) return 'bin/rails test';
  return /TestTask|task[ (]+[:"']?test\b/.test(read('Rakefile')) ? 'rake test' : undefined;
}

function detect(project: Project): Check[] {
  const rubocop = project.has('.rubocop.yml') ? 'rubocop' : undefined;
  const lint = project.has('.standard.yml') ? 'standardrb' : rubocop;
  const isBundled = /rubocop|standard/.test(project.read('Gemfile') + project.read('Gemfile.lock'));
  return checks({ lint: isBundled ? lint : undefined, test: testCommand(project) });
}

const output: Output = {
  noise: [/^(?:# )?\S*\/gems\/|^Randomized with seed|^Run options: /],
  diagnostic: [/^\S+:\d+:\d+: [CWEF]: /],
  failedTest: [/^Failure\/Error: |^\S+#test_.*:$/],
  summary: [/^\d+ (?:examples?|runs), .*\d failure/],
};

const language: Language = {
  source: /\.rb$/,
  files: /(?:(?:^|\/)(?:(?:tests?|spec)\/.*|(?:test|spec)_[^/]*)|_(?:test|spec))\.rb$/,
  collected: /(?:(?:^|\/)(?:test|spec|tc)_[^/]*|_(?:test|spec))\.rb$/,
  indented: true,
  lexemes: lexemes(String.raw`(#.*|(?<=\n)=begin[\s\S]*?(?:\n=end|$))`, QUOTED),
  test: /(?<![\w.])(?:def (?=test_)|[xf]?(?:it|specify|scenario|test)[ (](?=["']))(\w+|"[^"]*"|'[^']*')/g,
  assertion: /(?<![\w.])(?:(?:assert|refute)\w*|flunk|is_expected|expect(?= ?[({]))|\.(?:must|wont)_\w+|\.should\b/g,
  markBefore: /(?<![\w.])[xf](?:it|specify|scenario|describe|context)(?=[ (]["'A-Z])/g,
  markInside:
    /(?<=^[ \t]{0,40}|; ?)(?:skip|pending|omit)\b(?![ \t]*[=.:])(?: (?:if|unless)\b)?|(?<=["'], )(?::(?:skip|pending|focus)\b|(?:skip|pending|focus):(?= (?:true|["'])))/gm,
};

const PROGRAMS = ['ruby', 'rspec', 'rubocop', 'standardrb', 'rake test', 'rake spec'];

export const ruby: Ecosystem = {
  manifest: /^(?:Gemfile|Rakefile)$|\.gemspec$/,
  detect,
  programs: {
    typecheck: /^(?:srb tc|steep check)/,
    lint: /^(?:rubocop|standardrb|rake (?:rubocop|standard|lint)(?!:))/,
    test: /^(?:rspec|rails test|rake(?=$| (?:test|spec|default|ci)\b))/,
  },
  writers: [[/(?<=^rubocop\b.{0,500}) (?:-[aAx]|--auto-?correct(?:-all)?)\b/, ''], [/^rake .*auto_?correct/]],
  local: (command, { has }) =>
    has('Gemfile') && !/^(?:bundle |\S*\/)/.test(command) ? `bundle exec ${command}` : command,
  tools: () => [
    'ruby',
    'bin/rails test',
    ...subcommands('bundle', 'install add check list'),
    ...PROGRAMS.flatMap((program) => [program, `bundle exec ${program}`]),
  ],
  install: ({ has }) => (has('Gemfile.lock') ? 'bundle install' : undefined),
  output,
  language,
  definitions: [[/^\.(?:rspec|rubocop\.yml|standard\.yml)$/, whole]],
};
