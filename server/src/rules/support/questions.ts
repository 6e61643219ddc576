// The questions that a role is told to think about: "Work out what happened."

import { hasPhrase } from "../../language/phrases.ts";
import { keyAt, rangeOf } from "../../language/tokens.ts";
import { textOf } from "../../prose/lines.ts";
import { objectAt } from "../../prose/nouns.ts";
import { ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";

export interface RoleQuestion {
  text: string;
  wordCount: number;
  isYesOrNo: boolean;
  /** It has a word such as "they", and so makes sense only beside its sentence. */
  leansOnContext: boolean;
}

export function questionsIn(sentence: Sentence): RoleQuestion[] {
  const { tokens, lexicon, passage } = sentence;
  const { results, grammar } = lexicon;
  return ordersIn(sentence).flatMap((order) => {
    const verb = verbEnd(sentence, order, results.ponderingVerbs.or(results.findingVerbs));
    if (verb === 0 || order.isNegated || results.readingVerbs.has(order.lemma)) return [];
    const from = keyAt(tokens, verb) === "," || results.aboutWords.hasAt(tokens, verb) ? verb + 1 : verb;
    const clause = objectAt(sentence, from);
    // The clause runs up to the next order, and so may end in the "and" before it.
    const words = grammar.coordinators.hasAt(clause, clause.length - 1) ? clause.slice(0, -1) : clause;
    const isYesOrNo = hasPhrase(words, grammar.yesOrNoWords, 0, 3);
    const isQuestion = isYesOrNo || grammar.questionWords.hasAt(words, 0);
    // "Consider how it would look to you" is a way of thinking, and «убедись, что…» asks nothing.
    const isPlain = words.every(({ kind }) => kind === "word") && !hasPhrase(words, lexicon.identity.addressees);
    const isClaim = grammar.complements.hasAt(words, 0) && lexicon.wording.assuringVerbs.has(order.lemma);
    if (!isQuestion || !isPlain || isClaim || words.length < 2) return [];
    const text = textOf(passage.text, rangeOf(words)).replace(/\s+/g, " ");
    return [{ text, wordCount: words.length, isYesOrNo, leansOnContext: hasPhrase(words, grammar.pronouns) }];
  });
}
