import type { Check } from '../../../schemas/checks.ts';
import { xmlParser } from '../../workspace/xml.ts';
import { type Definition, found, lineAt, whole } from './definitions.ts';
import type { Ecosystem, Reader } from './ecosystem.ts';
import { C_COMMENT, type Language, lexemes, QUOTED } from './language.ts';
import type { Output } from './output.ts';
import { checks, type Project, subcommands, WINDOWS } from './project.ts';
import { operands, type Runner } from './runner.ts';

function wrapperOr({ has }: Project, wrapper: string, windowsSuffix: string, program: string): string {
  if (WINDOWS) return has(wrapper + windowsSuffix) ? wrapper + windowsSuffix : program;
  return has(wrapper) ? `./${wrapper}` : program;
}

function maven(project: Project): Check[] {
  if (!project.has('pom.xml')) return [];
  const mvn = wrapperOr(project, 'mvnw', '.cmd', 'mvn');
  return checks({ build: `${mvn} -B compile`, test: `${mvn} -B test` });
}

function gradle(project: Project): Check[] {
  if (!project.has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts')) return [];
  const program = wrapperOr(project, 'gradlew', '.bat', 'gradle');
  return checks({ build: `${program} assemble`, test: `${program} test` });
}

/** With no goal, Maven runs those that the project names as its default. */
const defaultGoal: Runner = {
  tasks({ read }) {
    const goals = /<defaultGoal>([\w\s:.-]+)</.exec(read('pom.xml'))?.[1]?.trim().replace(/\s+/g, ' ');
    return goals ? new Map(Object.entries({ mvn: `mvn -B ${goals}`, mvnw: `./mvnw -B ${goals}` })) : new Map();
  },
  called: ([program = '', ...rest]) =>
    /^mvnw?$/.test(program) && operands(rest).length === 0 ? { names: [program] } : undefined,
};

const detect = (project: Project) => [...maven(project), ...gradle(project)];

const language: Language = {
  source: /\.(?:java|kt)$/,
  files: /(?:(?:^|\/)tests?\/.*|Tests?|IT|(?:^|\/)Test\w*)\.(?:java|kt)$/,
  lexemes: lexemes(C_COMMENT, String.raw`"""[\s\S]*?"""`, QUOTED, '`[^`\\n]*`'),
  test: /(?:@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest)\b[^;]{0,600}?\b(?:void|fun)\s+|\bpublic\s+void\s+(?=test))(\w+|`[^`]*`)\s*\(/g,
  assertion: /\b(?:assert\w*|verify\w*|fail)\s*[(<{]|\bshould[A-Z]\w* |\bassert\s/g,
  markBefore:
    /@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On)\w*)\b|(?<=@Test\s*\([^)]{0,200})\benabled\s*=\s*false/g,
  markInside: /\bassume(?:True|False|That)\s*\(/g,
};

const CHECK_PLUGIN = /^(?:maven-(?:surefire|failsafe|checkstyle)|jacoco-maven)-plugin$/;
const CHECK_PROPERTY = /^(?:skipTests|skipITs|maven\.test\.[\w.]+|jacoco\.[\w.]+)$/;

const pom: Reader = async (text) => {
  const parser = await xmlParser();
  const definitions: Definition[] = [];
  const open: { start: number; content: string; artifact?: string }[] = [];
  // Versions are blanked as they are read, since an upgrade changes no check.
  let source = text;
  parser.onopentag = () => open.push({ start: parser.startTagPosition - 1, content: '' });
  parser.ontext = parser.oncdata = (content) => {
    const element = open.at(-1);
    if (element) element.content += content;
  };
  parser.onclosetag = (tag) => {
    const { start = 0, content = '', artifact = '' } = open.pop() ?? {};
    const [parent, end] = [open.at(-1), parser.position];
    if (tag === 'artifactId' && parent) parent.artifact = content.trim();
    if (/^(?:groupId|version)$/.test(tag)) {
      source = source.slice(0, start) + source.slice(start, end).replace(/./g, ' ') + source.slice(end);
    }
    const name = tag === 'plugin' ? CHECK_PLUGIN.exec(artifact)?.[0] : CHECK_PROPERTY.exec(tag)?.[0];
    if (name) definitions.push({ name, line: lineAt(text, start), text: source.slice(start, end) });
  };
  parser.write(text).close();
  return definitions;
};

const gradleBuild: Reader = (text) =>
  found(
    text,
    /^((?:tasks\.)?(?:test|check|jacoco|named\W{1,9}test\W|withType\W+Test\b)[^\n{=]*)(?:\{.*\}$|\{[\s\S]*?^\}|=.*)/gm,
  );

function tools(project: Project): string[] {
  const goals = detect(project).flatMap(({ kind, command }) => {
    if (kind !== 'test') return [];
    const program = command.replace(/ (?:-B )?test$/, '');
    if (program.includes('gradle')) return subcommands(program, 'assemble build check test spotlessApply dependencies');
    return [program, `${program} -B`, `${program} -q`].flatMap((start) =>
      subcommands(start, 'compile test verify package spotless:apply'),
    );
  });
  return [...goals, 'java', 'javac'];
}

const output: Output = {
  noise: [
    /^at (?:java|jdk|sun|org\.junit|org\.apache\.maven)\.|^\[INFO\]/,
    /^\[ERROR\](?:$| (?:-> \[Help|To see the full|Re-run Maven|For more information|\[Help))/,
  ],
  diagnostic: [/^\[ERROR\] \S+:\[\d/],
  failedTest: [/^\[ERROR\] {2,}\S+:\d+ /],
};

export const jvm: Ecosystem = {
  manifest: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  detect,
  runners: [defaultGoal],
  programs: {
    test: /^(?:mvnw?(?= (?:.* )?(?:test|verify|package|install)(?: |$))(?!.*(?:skipTests|test\.skip))|gradlew?(?= (?:.*[ :])?(?:test|check|build|\w+Test)(?: |$))(?!.*-x test))/,
    lint: /^(?:mvnw?|gradlew?)(?= .*(?:spotless|checkstyle|ktlint|detekt|lint))/,
    build: /^(?:mvnw?|gradlew?)(?= (?:.*[ :])?(?:compile|assemble\w*|build|package|verify|install)(?: |$))/,
  },
  writers: [
    [/(spotless:)apply/, '$1check'],
    [/(spotless)Apply|(ktlint)Format/, '$1$2Check'],
  ],
  // `install` would also put the build in the user's own Maven repository.
  local: (command) => command.replace(/(?<=mvnw? (?:\S+ ){0,20})install\b/, 'verify'),
  tools,
  output,
  language,
  definitions: [
    [/^pom\.xml$/, pom],
    [/^build\.gradle(?:\.kts)?$/, gradleBuild],
    [/^\.?(?:testng|checkstyle)\.xml$/, whole],
  ],
};
