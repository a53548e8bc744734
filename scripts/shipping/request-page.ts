// Which forge a remote is on, and its page for opening a request.

import gitUrlParse from 'git-url-parse';
import { askGit } from '../git/client.ts';
import { ghKnows } from './gh.ts';

type Forge = 'GitHub' | 'GitLab' | 'Bitbucket' | 'Gitea';

export interface RequestPage {
  host: string;
  /** Such as `acme/shop`. */
  project: string;
  /** Absent when the host's name doesn't tell, and then so is the address. */
  forge?: Forge;
  url?: string;
}

const FORGES: [Forge, RegExp][] = [
  ['GitHub', /(?:^|\.)github\.|\.ghe\.com$/],
  ['GitLab', /gitlab/],
  ['Bitbucket', /^bitbucket\.org$/],
  ['Gitea', /^codeberg\.org$|gitea|forgejo/],
];
/** A host for SSH over port 443, or an SSH alias that picks an account, such as `github.com-work`. */
const ALIAS = /^(?:(?:alt)?ssh\.)?(github\.com|gitlab\.com|bitbucket\.org)(?:[-_][\w-]+)?$/;

function parse(remoteUrl: string) {
  try {
    return gitUrlParse(remoteUrl);
  } catch {
    return undefined;
  }
}

/** The page that opens a pull or merge request, for a remote on a named host. `known` says what that host runs. */
export function requestPage(remoteUrl: string, base: string, branch: string, known?: Forge): RequestPage | undefined {
  const remote = parse(remoteUrl);
  // `full_name` would cut a subgroup or project that is named like a web page, such as `tree`.
  const project = remote?.pathname.replace(/^\/+/, '').replace(/(\.git)?\/?$/, '');
  if (!remote?.resource || remote.protocol === 'file' || !project) return undefined;
  const host = remote.resource.toLowerCase().replace(ALIAS, '$1');
  const web = /^https?$/.test(remote.protocol);
  // Only SSH knows where its aliases lead.
  if (!web && !host.includes('.')) return undefined;
  // The port of an SSH address is not the web server's.
  const home = `${web ? remote.protocol : 'https'}://${host}${web && remote.port ? `:${remote.port}` : ''}/${project}`;
  const [from, to] = [branch, base].map((name) => encodeURIComponent(name).replaceAll('%2F', '/'));
  const pages = {
    GitHub: `compare/${to}...${from}?expand=1`,
    GitLab: `-/merge_requests/new?merge_request%5Bsource_branch%5D=${from}&merge_request%5Btarget_branch%5D=${to}`,
    Bitbucket: `pull-requests/new?source=${from}&dest=${to}`,
    Gitea: `compare/${to}...${from}`,
  };
  const forge = known ?? FORGES.find(([, name]) => name.test(host))?.[0];
  return { host, project, forge, url: forge && `${home}/${pages[forge]}` };
}

/** As `insteadOf` expands it, and as written. Where the first leads to a mirror, only the second names the forge. */
export async function addressesOf(root: string, remote: string): Promise<string[]> {
  const expanded = await askGit(root, ['remote', 'get-url', '--', remote]);
  const written = await askGit(root, ['config', '--get', `remote.${remote}.url`]);
  return [...new Set([expanded ?? '', written ?? ''])];
}

export async function pageOnRemote(root: string, remote: string, base: string, branch: string) {
  const urls = await addressesOf(root, remote);
  const pages = urls.map((url) => requestPage(url, base, branch));
  const page = pages.find((one) => one?.forge) ?? pages[0];
  const isEnterprise = page && !page.forge && (await ghKnows(root, page.host));
  return isEnterprise ? requestPage(urls[0] ?? '', base, branch, 'GitHub') : page;
}
