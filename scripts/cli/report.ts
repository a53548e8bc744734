import { documentText, reportDocument } from '../report/document.ts';
import { reportFacts, reviewsOf } from '../report/facts.ts';
import { taskStatus } from '../report/status.ts';
import { type Command, chosenTask, here, SESSION_FLAG } from './command.ts';

export const command: Command = {
  usage: '[ID]',
  mostArgs: 1,
  flags: SESSION_FLAG,
  async run(invocation) {
    const repo = here();
    const facts = await reportFacts(repo, chosenTask(repo, invocation));
    const document = reportDocument(facts);
    const json = { ...taskStatus(repo, facts.task).json, reviews: reviewsOf(facts.task), ...document };
    return { text: documentText(document), json };
  },
};
