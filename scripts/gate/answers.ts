// What a reviewer's report says: its verdict, and its answer to each criterion.
import type { Review } from '../../schemas/task.ts';
import { oneLine } from '../workspace/text.ts';
import { NOT_YET, onlyARemark, ownLines, plainLine, readSignals } from './signals.ts';

export interface Report extends Pick<Review, 'answers' | 'excusesOld'> {
  verdict?: Review['verdict'];
  unanswered: string[];
}

const LONGEST_ANSWER = 1500;
const ID = /^(?:\[[ x]\] )?\[?(?:criterion )?(C\d{1,4})\b\]?/i;
/** Such a word after a mark or after "is". The criterion's own text may stand before it. */
const STATE =
  /(?:^|[:：|=→>.)\]–—]|(?<!\p{L})-|\b(is))[^\p{L}\p{N}]{0,12}((?:not[ _-]?(?:[a-z]{1,20} )?|un-?|(?:only )?part(?:ial)?ly[ -]|mostly[ -])?met)(?![\p{L}-]\p{L})/giu;
const DOUBT =
  /\b(?:not|cannot|no|unable|un(?:clear|sure|certain|known)|doubt\w*|whether|if|until|once|when)\b|n['’]t\b/i;
const DENIED = /^[\s:：|=-]{0,8}(?:no|false)[\s.|]{0,8}$/i;
const HEDGED = /^\s*(?:\?|(?:[|/]|or)\s*not met|(?:only )?(?:if|once|when|in part|part(?:ial)?ly|except|but)\b)/i;

/** "Is met" may be part of the criterion's text, or of a doubt, so any other form comes first. */
function stateIn(text: string) {
  const states = [...text.matchAll(STATE)];
  const plain = states.find(([, is, word]) => !is || word?.toLowerCase() !== 'met');
  const before = text.slice(0, states[0]?.index).replace(/\([^()]*\)/g, '');
  return plain ?? (DOUBT.test(before) ? undefined : states[0]);
}

function answerIn(line: string, next = '') {
  const plain = plainLine(line, LONGEST_ANSWER);
  const id = ID.exec(plain);
  const rest = plain.slice(id?.[0].length);
  const state = id && stateIn(rest);
  if (!id?.[1] || !state) return undefined;
  const after = rest.slice(state.index + state[0].length);
  const met = state[2]?.toLowerCase() === 'met';
  if (met && (HEDGED.test(after) || DENIED.test(after) || NOT_YET.test(state[0]))) return undefined;
  const following = ID.test(plainLine(next)) || /VERDICT|REVIEW_COMPLETE|OLD FAILURES/i.test(next) ? '' : next;
  const evidence =
    after.replace(/^[\s:：|.,–—\p{Extended_Pictographic}\p{Variation_Selector}✓-]+/u, '').replace(/\|$/, '') ||
    following;
  return { id: id[1].toUpperCase(), met, evidence: oneLine(evidence, 600) };
}

function excusesOld(line: string): boolean {
  const rest = /^old failures ?[:：] *outside (?:of )?the goal(.*)/i.exec(plainLine(line))?.[1];
  return rest !== undefined && onlyARemark(rest);
}

/** One "not met" is a rejection, whatever the verdict line says. `earlier` were given before it was asked for more. */
export function readReport(message: string, ids: string[], earlier: Review['answers'] = {}): Report {
  // An item of a nested list is indented like code.
  const lines = ownLines(message.replace(/^[ \t]{1,16}(?=[-+*•] )/gm, ''));
  const answers = { ...earlier };
  for (const [index, line] of lines.entries()) {
    const answer = answerIn(line, lines[index + 1]);
    if (answer && ids.includes(answer.id) && answers[answer.id]?.met !== false)
      answers[answer.id] = { met: answer.met, evidence: answer.evidence };
  }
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
  const isMet = (line: string) => answerIn(line)?.met === true;
  return [...lines.filter((line) => !isMet(line)), ...lines.filter(isMet)].join('\n');
}
