// The few questions that the reader asks the lexicon about a piece of a reply.
import { hasPhrase, isWord, type Phrases, type Token, tokenize } from "#language";

/** A cue stands near the start of what it marks, and a long text must not cost a search. */
const REACH = 600;

export function tokensOf(text: string): Token[] {
  return tokenize(text.slice(0, REACH), undefined, false);
}

export function mentions(text: string, list: Phrases): boolean {
  return hasPhrase(tokensOf(text), list);
}

/** Bullets, dashes and brackets before the first word do not count. */
export function opensWith(text: string, list: Phrases): boolean {
  const tokens = tokensOf(text);
  const first = tokens.findIndex((token) => isWord(token) || /\d/.test(token.key));
  return list.endAt(tokens, first) > 0;
}

/** Whether the text is one phrase of the list, with at most some punctuation after it. */
export function isPhrase(text: string, list: Phrases): boolean {
  const tokens = tokensOf(text);
  const end = list.endAt(tokens, 0);
  return end > 0 && tokens.slice(end).every(({ key }) => /^[.,:!]$/.test(key));
}

export function wordCount(text: string): number {
  return text.match(/\p{L}[\p{L}'’-]*/gu)?.length ?? 0;
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?…])\s+(?=\p{Lu})|\n+/u).filter((sentence) => /\p{L}/u.test(sentence));
}
