import { changeOf, workUnderWay } from '../shipping/change.ts';
import { explain, Problem } from '../workspace/problem.ts';
import { redacted, redactedData } from '../workspace/secrets.ts';
import { bullets, joined, oneLine, someOf } from '../workspace/text.ts';
import { type Command, chosenSubject, here, SESSION_FLAG } from './command.ts';

/** Spelled out, since dropping an escape sequence would hide part of the change. */
const visible = (text: string) =>
  text.replace(
    /(?![\n\t]|\r\n|\r$)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (char) => `<U+${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );

export const command: Command = {
  usage: '[TASK]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const { task, job } = await chosenSubject(repo, invocation);
    const read = Promise.all([changeOf(repo, { task, job }), workUnderWay(repo, { task, job })]);
    const [{ upTo, from, to, ...change }, all] = await read.catch((error) => {
      throw new Problem(`The change of ${task.id} can't be read, perhaps since git has pruned it. ${explain(error)}`);
    });
    const underWay = all.filter(({ listing }) => listing.length > 0);
    const parts = [change, ...underWay];
    const [listing, omitted] = [parts.flatMap((one) => one.listing), parts.flatMap((one) => one.omitted)];
    const patch = redacted(
      parts.map((one) => one.patch.replace(/(?<=[^\n])$/, underWay.length > 0 ? '\n' : '')).join(''),
    );
    const items = underWay.map(({ item }) => item);
    const end = {
      checkout: 'the checkout as it is now',
      recorded: `its last recorded tree, ${to.slice(0, 6)}`,
      branch: `its branch ${job?.branch}`,
    }[upTo];
    const what = listing.length > 0 ? 'The change' : 'No change';
    const more = items.length > 0 ? `, and then the work under way on ${oneLine(someOf(items))}` : '';
    const text = joined(
      '\n\n',
      `${what} from the start of ${task.id} to ${end}${more}.`,
      omitted.length > 0 &&
        `Changed but not shown, as too large, installed, generated or likely to be secret:\n${bullets(omitted.map((path) => oneLine(path, 400)))}`,
      visible(patch),
    );
    return {
      text,
      json: { id: task.id, from, to, upTo, ...redactedData({ files: listing, omitted, underWay: items }), patch },
    };
  },
};
