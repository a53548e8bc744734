// One line of a report, in any of its forms.

export interface Entry {
  text: string;
  /** Someone's own words, or a check's, in several lines. */
  detail?: string;
  command?: string;
  tone?: 'good' | 'bad' | 'note';
  /** The text as a row of a table. */
  cells?: string[];
  /** An item's, for which only the web page and the pull request have room. */
  criteria?: Entry[];
}

/** Entries for those of the texts that are present. */
export const entriesOf = (tone: Entry['tone'], texts: (string | false | undefined)[]): Entry[] =>
  texts.flatMap((text) => (text ? { text, tone } : []));
