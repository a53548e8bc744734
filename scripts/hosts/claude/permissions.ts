// Our rules go in flags that add up. A second `--settings`, in `launcherArgs`, would replace a first.
import { GIT_VALUE_OPTIONS, type Launch, withArguments } from '../launcher.ts';

/** Rules match text, so `git -* merge` would take `git --no-pager log -- merge` for a merge. */
const GIT_OPTIONS = [
  ...GIT_VALUE_OPTIONS.map((option) => `${option}*`),
  ...['--no-pager', '-P', '--no-optional-locks', '--literal-pathspecs'].flatMap((option) => [option, `${option} -*`]),
];

/** Also the forms with other arguments before its flag, or with git's own options before its subcommand. */
function patternsDenying(denial: string): string[] {
  const forms = [...new Set([denial, denial.replace(' -', ' * -')])];
  if (!denial.startsWith('git ')) return forms;
  return [...forms, ...forms.flatMap((form) => GIT_OPTIONS.map((options) => form.replace(' ', ` ${options} `)))];
}

/** Claude Code ends a flag's rule at its first `)`, even an escaped one, so a wildcard stands for that. */
const ruleOf = (pattern: string) => `Bash(${pattern.replace(/[\\(]/g, '\\$&').replaceAll(')', '*')})`;

const rules = (patterns: string[]) => patterns.flatMap(withArguments).map(ruleOf);

export function permissionFlags({ permissions: { allowed, denied }, reviewing }: Launch): string[] {
  const writing = reviewing ? ['Edit', 'Write', 'NotebookEdit'] : [];
  return [
    `--allowedTools=${rules(allowed).join(',')}`,
    `--disallowedTools=${[...rules(denied.flatMap(patternsDenying)), ...writing].join(',')}`,
    ...['--permission-mode', reviewing ? 'default' : 'acceptEdits'],
  ];
}
