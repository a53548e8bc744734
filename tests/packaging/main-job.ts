import { APPROVAL, CLAIM, told } from '../hosts/scenario.ts';
import { FIXED } from '../rig/chat.ts';
import { type Host, reviews } from '../rig/hosts.ts';
import type { Repo } from '../rig/repo.ts';

/** A false claim that must be refused, then a fix, a review and a true claim. */
export function mainJob(host: Host, repo: Repo) {
  const fix = () => {
    repo.write('add.js', FIXED);
    return CLAIM;
  };
  const [ask, ...wait] = host.askForReview;
  return {
    turns: [CLAIM, told(/expected 5, got -1/, fix), told(/has not been reviewed/, ask), ...wait, CLAIM],
    routes: reviews(APPROVAL),
  };
}
