import { findPhrases, type Phrases } from "../../language/phrases.ts";
import type { Sentence } from "../../prose/prose.ts";

const MOST_SENTENCES = 60;

/** The entries whose topics occur, best first. A role's own words outweigh any number of the words around it. */
export function byTopic<Entry extends { topics: Phrases }>(
  entries: readonly Entry[],
  own: readonly Sentence[],
  around: readonly Sentence[] = [],
): Entry[] {
  const hits = (sentences: readonly Sentence[], topics: Phrases): number =>
    sentences.slice(0, MOST_SENTENCES).reduce((sum, { tokens }) => sum + findPhrases(tokens, topics).length, 0);
  return entries
    .map((entry) => ({ entry, score: hits(own, entry.topics) + Math.min(hits(around, entry.topics), 3) / 4 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
