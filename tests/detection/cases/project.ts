/** A name, the files, the commands that are picked, and why others are not verified. */
export type Case = [string, Record<string, string>, string[], string[]?];

export const manifest = (scripts, rest = {}) => ({ 'package.json': JSON.stringify({ scripts, ...rest }) });
export const workflow = (job, on = 'pull_request') => ({
  '.github/workflows/ci.yml': JSON.stringify({ on, jobs: { main: job } }),
});
export const ci = (...runs) => workflow({ steps: runs.map((run) => ({ run })) });

export const value = (name) => '$'.concat(`{{ ${name} }}`);
export const UNKNOWN = 'starts a program that detection does not know';
export const OPTION = 'has an option that detection does not know';
export const served = (image, run) => workflow({ services: { db: { image } }, steps: [{ run }] });
export const VARIANT = 'is one more variant of a check that runs';
