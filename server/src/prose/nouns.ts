// Noun phrases, as far as word lists and word order can tell them.
import type { Lexicon } from "../language/lexicon/index.ts";
import { skipPhrases } from "../language/phrases.ts";
import { isWord, keyAt, type Stretch, type Token } from "../language/tokens.ts";
import { clauseEnd, ordersIn, type TokenizedText } from "./orders.ts";

/** The noun that a phrase is about: "analysis" in "your full analysis of the market". */
export function headOf(phrase: readonly Token[], { grammar, results }: Lexicon): Token | undefined {
  const start = skipPhrases(phrase, grammar.determiners, 0);
  const rest = phrase.slice(start < phrase.length ? start : -1);
  const end = rest.findIndex(
    (token, index) =>
      index > 0 &&
      (!isWord(token) ||
        grammar.functionWords.has(token.key) ||
        grammar.verbOf(token.key)?.form === "gerund" ||
        results.containers.has(token.key)),
  );
  const words = end < 0 ? rest : rest.slice(0, end);
  if (grammar.subordinators.hasAt(words, 0)) return words[0];
  return grammar.stacksNouns
    ? words.at(-1)
    : (words.find(({ key, kind }) => kind !== "number" && !grammar.looksLikeModifier(key)) ?? words.at(-1));
}

export function isVagueResult(phrase: readonly Token[], lexicon: Lexicon): boolean {
  const head = headOf(phrase, lexicon);
  return !head || lexicon.results.vagueResults.has(head.key) || lexicon.grammar.functionWords.has(head.key);
}

/** What follows a verb, up to the end of its clause or the next order. */
export function objectAt(sentence: TokenizedText, from: number): Token[] {
  const next = ordersIn(sentence).find(({ at }) => at >= from)?.at ?? Infinity;
  return sentence.tokens.slice(from, Math.min(next, clauseEnd(sentence.tokens, from)));
}

/** The plain noun phrases from `from` on, without their determiners: two in "the cost and the lead time of each". */
export function nounPhrasesAt(sentence: TokenizedText, from: number): Stretch[] {
  const { tokens, lexicon } = sentence;
  const { grammar } = lexicon;
  const verbs = new Set(ordersIn(sentence).map(({ at }) => at));
  const isContent = (at: number): boolean =>
    isWord(tokens[at]) && !verbs.has(at) && !grammar.functionWords.hasAt(tokens, at);
  const found: Stretch[] = [];
  for (let at = from; ; ) {
    const start = skipPhrases(tokens, grammar.determiners, at);
    let end = start;
    while (isContent(end)) end++;
    if (end === start) return found;
    found.push({ from: start, to: end });
    at = skipPhrases(tokens, grammar.listJoiners, keyAt(tokens, end) === "," ? end + 1 : end);
    if (at === end) return found;
  }
}
