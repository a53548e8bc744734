import gitUrlParse from 'git-url-parse';

function parse(remoteUrl: string) {
  try {
    return gitUrlParse(remoteUrl);
  } catch {
    return undefined;
  }
}

/** The page that opens a pull or merge request, for a remote that has a web address. */
export function requestPage(
  remoteUrl: string,
  base: string,
  branch: string,
): { url: string; gitlab: boolean; owner?: string } | undefined {
  const remote = parse(remoteUrl);
  // `full_name` would cut a subgroup or project that is named like a web page, such as `tree`.
  const path = remote?.pathname.replace(/^\/+|(\.git)?\/?$/g, '');
  if (!remote?.resource || remote.protocol === 'file' || !path) return undefined;
  // The port of an SSH address is not the web server's.
  const web = /^https?$/.test(remote.protocol) && remote.port;
  const project = `${web ? `${remote.protocol}://${remote.resource}:${web}` : `https://${remote.resource}`}/${path}`;
  const [from, to] = [branch, base].map((name) => encodeURIComponent(name).replaceAll('%2F', '/'));
  const gitlab = remote.resource.includes('gitlab');
  const query = `merge_request%5Bsource_branch%5D=${from}&merge_request%5Btarget_branch%5D=${to}`;
  return {
    gitlab,
    owner: path.split('/')[0],
    url: gitlab ? `${project}/-/merge_requests/new?${query}` : `${project}/compare/${to}...${from}?expand=1`,
  };
}
