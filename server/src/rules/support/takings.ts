// What a role is told, in running text, to take from another: "Use the budget and the dates from Role 1."

import { isCapitalAt } from "../../language/letters.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { lemmasOf } from "../../language/lexicon/spelling.ts";
import { firstPhrase } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import { keyAt, type Stretch } from "../../language/tokens.ts";
import type { Chain, Reference, Role } from "../../model/chain.ts";
import { sentencesOf } from "../../model/sentences.ts";
import { nounPhrasesAt } from "../../prose/nouns.ts";
import { ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";

/** A role named as the place that something comes from. */
export interface SourceRole {
  sentence: Sentence;
  /** The index of "from". */
  at: number;
}

export interface Taking {
  sentence: Sentence;
  phrase: Stretch;
  by: Role;
}

const LONGEST_SOURCE_PHRASE = 4;

export function sourceOf({ from, name, form }: Reference): SourceRole | undefined {
  if (!from || (form !== "number" && form !== "prose")) return undefined;
  const sentences = sentencesOf(from);
  const sentence = sentences[lastAtOrBefore(sentences, name.span.start, (each) => each.passage.locate(each).start)];
  if (!sentence) return undefined;
  const { tokens, lexicon, passage } = sentence;
  const mention = tokens.findIndex((token) => passage.locate(token).start === name.span.start);
  // «Передай результат Роли 3» gives, though «результат Роли 3» alone would take.
  const order = ordersIn(sentence).findLast(({ at }) => at < mention);
  if (order && verbEnd(sentence, order, lexicon.results.passingVerbs) > 0) return undefined;
  for (let at = Math.max(0, mention - LONGEST_SOURCE_PHRASE); at < mention; at++) {
    if (lexicon.flow.sources.endAt(tokens, at) === mention) return { sentence, at };
  }
  return undefined;
}

export function takenFrom(chain: Chain, role: Role): Taking[] {
  return chain.references.flatMap((reference) =>
    reference.target?.kind === "role" && reference.target.role === role ? takingsOf(reference) : [],
  );
}

export function takingsOf(reference: Reference): Taking[] {
  const source = sourceOf(reference);
  const by = reference.from;
  if (!source || !by) return [];
  const { sentence, at: end } = source;
  const { tokens, lexicon } = sentence;
  const lemmaAt = (at: number): string =>
    ordersIn(sentence).find((order) => order.at === at)?.lemma ?? keyAt(tokens, at);
  const verb = tokens.findLastIndex((_, at) => at < end && lexicon.flow.receivingVerbs.has(lemmaAt(at)));
  if (verb < 0) return [];
  const marked = tokens.flatMap(({ kind }, at) =>
    at > verb && at < end && (kind === "quote" || kind === "code") ? [{ from: at, to: at + 1 }] : [],
  );
  const plain = nounPhrasesAt(sentence, verb + 1).map(({ from, to }) => ({ from, to: Math.min(to, end) }));
  const phrases = marked.length > 0 ? marked : plain.at(-1)?.to === end ? plain : [];
  return phrases.filter(({ from, to }) => from < to).map((phrase) => ({ sentence, phrase, by }));
}

/** "The Warranty field from the previous role": a name that its sentence calls a field of an earlier role. */
export function fieldNamedIn({ tokens, lexicon, passage }: Sentence): Stretch | undefined {
  const { flow, grammar, identity, layout } = lexicon;
  const noun = firstPhrase(tokens, flow.fieldNouns)?.from;
  if (noun === undefined) return undefined;
  const at = grammar.stacksNouns ? noun - 1 : noun + 1;
  const token = tokens[at];
  const isName =
    token?.kind === "quote" || token?.kind === "code" || (at > 0 && isCapitalAt(passage.text, token?.start ?? -1));
  const giver = flow.sources.endAt(tokens, Math.max(at, noun) + 1);
  const key = keyAt(tokens, giver);
  const isRole =
    flow.predecessors.endAt(tokens, giver) > 0 ||
    [key, stemOf(key)].some((word) => identity.isOccupation(word) && !identity.outsiders.has(word)) ||
    layout.roleWords.has(key) ||
    lemmasOf(stemOf(key)).some((lemma) => layout.roleWords.has(lemma));
  return isName && giver > 0 && isRole ? { from: at, to: at + 1 } : undefined;
}
