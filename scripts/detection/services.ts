// CI often starts a database for a few tests that are skipped without it, or in place of a default SQLite.
import { posix } from 'node:path';
import type { Project } from './ecosystems/project.ts';

const SERVICES = /postgres|mysql|mariadb|mssql|mongo|redis|couchdb|elasticsearch|memcached|rabbitmq|kafka|localstack/gi;
const SET_UP = /^(?:conftest|\w*settings\w*|\w*helper|bootstrap|database|phpunit|\.env\.test)\b/i;
const MOST_FOLDERS = 40;
const MOST_NAMES = 3000;
const MOST_FILES = 20;

export const servicesIn = (text: string) => [...new Set(text.toLowerCase().match(SERVICES))];

/** The names at the top of the project, and in the first few folders of its tests and settings. */
function nearFiles({ list }: Project): string[] {
  const files = list('.');
  const folders = files.filter((name) => /^(?:tests?|spec|config)$/.test(name));
  for (let at = 0; at < Math.min(folders.length, MOST_FOLDERS) && files.length < MOST_NAMES; at++) {
    const paths = list(folders[at] ?? '')
      .slice(0, 1000)
      .map((name) => `${folders[at]}/${name}`);
    files.push(...paths);
    folders.push(...paths.filter((path) => !path.includes('.')));
  }
  return files;
}

/** Whether the project's files show that its plain test command can do without each of these services. */
export function runsWithout(project: Project, services: string[]): boolean {
  if (services.length === 0) return false;
  const files = nearFiles(project);
  const texts = (isWanted: (path: string) => boolean) => files.filter(isWanted).slice(0, MOST_FILES).map(project.read);
  const hasSqlite = texts((path) => SET_UP.test(posix.basename(path))).some((text) =>
    /^[ \t]*(?!#|\/\/|<!--)\S.{0,200}sqlite/im.test(text),
  );
  return services.every((service) => {
    if (hasSqlite && /sql|postgres|mariadb/.test(service)) return true;
    const own = texts((path) => /^(?:test|spec).*\.\w+$/.test(path) && path.toLowerCase().includes(service));
    return own.length > 0 && own.filter((text) => /skip/i.test(text)).length * 2 >= own.length;
  });
}
