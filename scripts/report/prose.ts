// Makes a sentence of words that may have come from anywhere.

export const capitalised = (text: string) => text.replace(/^(?!https?:)\w/, (first) => first.toUpperCase());

/** Words that end in a quotation with a stop of its own get no second one. */
export const withStop = (text: string) => (text === '' || /[.?!]"?$/.test(text) ? text : `${text}.`);

export const sentence = (text: string) => withStop(capitalised(text));
