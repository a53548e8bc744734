// Where this checkout reaches a pull request's branch.

import { git, linesOf } from '../../git/client.ts';
import { Problem } from '../../workspace/problem.ts';
import { oneLine } from '../../workspace/text.ts';
import { ownerNow } from '../gh.ts';
import type { RequestState } from '../github.ts';
import { addressesOf, requestPage } from '../request-page.ts';

interface Remote {
  name: string;
  url: string;
  host: string;
  project: string;
}

/** Each is listed once for each of its addresses. */
async function remotesOf(root: string): Promise<Remote[]> {
  const remotes: Remote[] = [];
  for (const name of linesOf(await git(root, ['remote']))) {
    for (const url of await addressesOf(root, name)) {
      const page = requestPage(url, '', '');
      if (page) remotes.push({ name, url, host: page.host, project: page.project });
    }
  }
  return remotes;
}

async function remoteAt({ root, host }: RequestState, remotes: Remote[], project: string) {
  const isIt = (other: string) => other.toLowerCase() === project.toLowerCase();
  const onHost = remotes.filter((one) => one.host === host.replace(/:\d+$/, '').toLowerCase());
  const exact = onHost.find((one) => isIt(one.project));
  if (exact) return exact;
  for (const one of onHost)
    if (isIt(`${await ownerNow(root, host, one.project)}/${one.project.split('/')[1]}`)) return one;
  return undefined;
}

/** A remote's name, or the address of a fork that is no remote here. */
export async function remoteOfHead(request: RequestState, head: NonNullable<RequestState['headRepository']>) {
  const remotes = await remotesOf(request.root);
  const own = await remoteAt(request, remotes, head.project);
  if (own) return own.name;
  const base = request.crossRepository && (await remoteAt(request, remotes, request.project));
  if (base) return /^https?:/.test(base.url) ? `${head.url}.git` : head.sshUrl;
  throw new Problem(
    `${request.url} belongs to ${oneLine(request.project)}, which is no remote of this repository. Run this in a clone of it, or correct the address with \`git remote set-url\`.`,
  );
}
