// What GitHub says of a pull request. A bot's login is spelled `name[bot]`, and a deleted account's is `ghost`.

import type { Place } from './gh.ts';

export type CheckState = 'pending' | 'passed' | 'failed' | 'skipped' | 'awaiting-approval';

export interface Check {
  /** Unique among one commit's checks, and the same on other commits. For Actions it is `workflow / job`. */
  name: string;
  state: CheckState;
  url: string;
  /** Only GitHub Actions has these. Running it again keeps `runId` and gives a new `jobId`. */
  runId?: number;
  jobId?: number;
}

export interface Comment {
  id: string;
  author: string;
  body: string;
  url: string;
  byViewer: boolean;
}

export interface Thread {
  id: string;
  path: string;
  line: number | null;
  resolved: boolean;
  comments: Comment[];
}

export interface Review extends Comment {
  state: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED';
}

/** Lists are oldest first. A review that is not submitted yet is left out, with its comments. */
export interface RequestState extends Place {
  id: string;
  number: number;
  url: string;
  title: string;
  body: string;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  draft: boolean;
  author: string;
  /** Whom gh is logged in as. */
  viewer: string;
  headBranch: string;
  head: string;
  baseBranch: string;
  /** The base's tip now. */
  baseHead: string;
  crossRepository: boolean;
  canPush: boolean;
  /** Where the branch is. Null once a fork is deleted. */
  headRepository: { project: string; url: string; sshUrl: string } | null;
  mergeable: 'MERGEABLE' | 'CONFLICTING' | 'UNKNOWN';
  checks: Check[];
  baseChecks: Check[];
  threads: Thread[];
  reviews: Review[];
  comments: Comment[];
}

export interface Issue {
  number: number;
  url: string;
  title: string;
  body: string;
  open: boolean;
  author: string;
}
