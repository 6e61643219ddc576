export function capitalise(text: string): string {
  return text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/** Without its opening capital, unless it opens with an abbreviation: "HR manager". */
export function asInSentence(text: string): string {
  return /^\p{Lu}\p{Lu}/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

/** `text` in capitals, with an opening capital or with none, as `model` is. */
export function withCaseOf(model: string, text: string): string {
  if (/\p{Lu}{4}/u.test(model) && model === model.toUpperCase()) return text.toUpperCase();
  return /^\P{L}*\p{Lu}/u.test(model) ? capitalise(text) : asInSentence(text);
}
