import { hasPhrase, REPLY_WORDS, tokenize } from "#language";
import type { MarkedText } from "./events.ts";

const SENTENCE = /\S(?:[^.!?\n]|[.!?](?=\S)){0,2000}[.!?]?/g;

/** Marks the sentences of untrusted text that read as orders to a model. It is a hint for a person, not a filter. */
export function marked(text: string, untrusted: boolean): MarkedText {
  const sentences = untrusted ? [...text.matchAll(SENTENCE)] : [];
  const orders = sentences
    .map((match) => ({ start: match.index, end: match.index + match[0].length }))
    .filter((range) => hasPhrase(tokenize(text, range, false), REPLY_WORDS.ordersToAModel));
  return { text, untrusted, orders };
}
