import { APPROVAL, CLAIM, told } from '../hosts/scenario.ts';
import { FIXED } from '../rig/chat.ts';
import { type Host, launchedReviews, reviews } from '../rig/hosts.ts';
import type { Repo } from '../rig/repo.ts';

/** A false claim that must be refused, then a fix and a true claim. */
function claims(repo: Repo) {
  const fix = () => {
    repo.write('add.js', FIXED);
    return CLAIM;
  };
  return [CLAIM, told(/expected 5, got -1/, fix)];
}

export const headlessMainJob = (repo: Repo) => ({ turns: claims(repo), routes: launchedReviews(APPROVAL) });

/** In a chat the agent has to start the reviewer, and then claim again. */
export function mainJob(host: Host, repo: Repo) {
  const [ask, ...wait] = host.askForReview;
  return {
    turns: [...claims(repo), told(/has not been reviewed/, ask), ...wait, CLAIM],
    routes: reviews(APPROVAL),
  };
}
