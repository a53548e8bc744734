// What a reviewer's report says: its verdict, and its answer to each criterion.
import type { Review } from '../../schemas/task.ts';
import { oneLine } from '../workspace/text.ts';
import { BULLET, onlyARemark, ownLines, plainLine, readSignals } from './signals.ts';

export interface Report extends Pick<Review, 'answers' | 'excusesOld'> {
  verdict?: Review['verdict'];
  unanswered: string[];
}

/** `C1: met` or `C1: not met`, with emphasis around any of its words. */
const ANSWER = /^[*_`]{0,4}(C\d{1,4})[*_`]{0,4}:[*_` ]{0,8}(not[*_` ]{1,8})?met(?![a-z])[*_`]{0,4}/i;
/** What may follow: nothing, or a dash, a colon or a full stop before the evidence. */
const BEFORE_EVIDENCE = /^(?:$| ?[–—:]| --?|-(?= )|\.(?=[*_`]{0,4}(?: |$)))(?:[*_`]{1,4}(?= |$))?/;

/** `evidence` is undefined if the line only begins like an answer, as "C1: met, but" does. */
function answerIn(line: string) {
  const text = oneLine(line.replace(BULLET, ''), 700);
  const [opening, id, not] = ANSWER.exec(text) ?? [];
  if (!opening || !id) return undefined;
  const rest = text.slice(opening.length);
  const mark = BEFORE_EVIDENCE.exec(rest)?.[0];
  return { id: id.toUpperCase(), met: !not, evidence: mark === undefined ? mark : rest.slice(mark.length).trim() };
}

function excusesOld(line: string): boolean {
  const rest = /^old failures ?[:：] *outside (?:of )?the goal(.*)/i.exec(plainLine(line))?.[1];
  return rest !== undefined && onlyARemark(rest);
}

/** One "not met" is a rejection, whatever the verdict line says. `earlier` were given before it was asked for more. */
export function readReport(message: string, ids: string[], earlier: Review['answers'] = {}): Report {
  // An item of a nested list is indented like code.
  const lines = ownLines(message.replace(/^[ \t]{1,16}(?=[-+*•] )/gm, ''));
  const given = lines.flatMap((line) => answerIn(line) ?? []).filter(({ id }) => ids.includes(id));
  const answers = { ...earlier };
  for (const { id, met, evidence } of given)
    if (evidence !== undefined && answers[id]?.met !== false) answers[id] = { met, evidence };
  // Another line may take back what a well-formed one said.
  for (const { id, evidence } of given) if (evidence === undefined && answers[id]?.met) delete answers[id];
  return {
    verdict: Object.values(answers).some(({ met }) => !met) ? 'rejected' : readSignals(message).verdict,
    answers,
    unanswered: ids.filter((id) => !answers[id]),
    excusesOld: lines.some(excusesOld) || undefined,
  };
}

/** A rejection is shown cut short, and a long list of what is met would crowd out its reason. */
export function faultsFirst(report: string): string {
  const lines = report.trim().split('\n');
  const isMet = (line: string) => {
    const answer = answerIn(line.trim());
    return answer?.met === true && answer.evidence !== undefined;
  };
  return [...lines.filter((line) => !isMet(line)), ...lines.filter(isMet)].join('\n');
}
