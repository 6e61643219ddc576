// Cuts "name, amount and date" into fields.

import { isCapitalAt } from "../../language/letters.ts";
import { stemOf } from "../../language/lexicon/endings.ts";
import { lexiconOfWord } from "../../language/lexicon/index.ts";
import { lemmasOf } from "../../language/lexicon/spelling.ts";
import { anyOf, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { isWord, keyAt, rangeOf, type Stretch, type Token } from "../../language/tokens.ts";
import { trimDecoration } from "../../prose/labels.ts";
import { textOf } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";

/** A field as it stands in the text. */
export interface WrittenField {
  name: Range;
  hint: string;
}

export interface Enumeration {
  fields: WrittenField[];
  /** The words of each name. */
  items: Token[][];
}

const LONGEST_NAME = 8;

/** The noun phrases from `from` to the end of the sentence, or to its next order. */
export function enumerationAt(sentence: Sentence, from: number): Enumeration {
  const { tokens, passage, lexicon } = sentence;
  // Many nouns have the ending of an imperative, so such a word is an order only after a comma or an "and".
  const opensClause = (at: number): boolean =>
    tokens.slice(at - 2, at).some(({ key }) => /^[,;]$/.test(key) || lexicon.grammar.coordinators.has(key));
  const nextOrder = ordersIn(sentence).find(
    ({ at, form }) =>
      at > from + 1 &&
      form !== "present" &&
      !isInTitle(sentence, at) &&
      (lexicon.grammar.hasDistinctVerbForms ? opensClause(at) : lexicon.grammar.determiners.hasAt(tokens, at + 1)),
  );
  const isBracketed = keyAt(tokens, from - 1) === "(";
  const closer = (isBracketed && tokens.findIndex(({ key }, at) => at > from && key === ")") + 1) || Infinity;
  const enumeration: Enumeration = { fields: [], items: [] };
  for (const stretch of splitItems(sentence, { from, to: Math.min(nextOrder?.at ?? tokens.length, closer) })) {
    const item = nameOfItem(sentence, stretch);
    // "…, one line per event" tells the layout.
    const isLayout =
      lexicon.grammar.numberWords.hasAt(tokens, item.from) &&
      hasPhrase(tokens, lexicon.results.eachItem, item.from, stretch.to);
    if (item.to <= item.from || (isLayout && enumeration.fields.length > 1)) continue;
    if (item.to - item.from > LONGEST_NAME) break;
    const rest = item.to < stretch.to ? textOf(passage.text, rangeOf(tokens, { from: item.to, to: stretch.to })) : "";
    enumeration.fields.push({
      name: trimDecoration(passage.text, rangeOf(tokens, item)),
      hint: /^[([:—–-]/.test(rest) ? rest.replace(/^[:—–-]\s*|\.$/g, "") : "",
    });
    enumeration.items.push(tokens.slice(item.from, item.to));
  }
  return enumeration;
}

/** A capital after a comma starts a name, whatever its words are: "Cost, If missed", «Серии, Не прошли». */
function isInTitle({ tokens, passage }: Sentence, at: number): boolean {
  return [at, at - 1].some(
    (start) => keyAt(tokens, start - 1) === "," && isCapitalAt(passage.text, tokens[start]?.start),
  );
}

function splitItems(sentence: Sentence, { from, to }: Stretch): Stretch[] {
  const { tokens, lexicon } = sentence;
  const outer: number[] = [];
  for (let at = from, depth = 0; at < to; at++) {
    const key = keyAt(tokens, at);
    if (key === "(") depth++;
    else if (key === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) outer.push(at);
  }
  const positionsOf = (mark: string): number[] => outer.filter((at) => keyAt(tokens, at) === mark && at > from);
  const mark = [";", "|", ",", "/", "→", "—"].find((candidate) => positionsOf(candidate).some((at) => at < to - 1));
  const { subordinators, listJoiners } = lexicon.grammar;
  // «срок, который назвал клиент» is one item; «документ, кто готовит» is two.
  const cuts = (mark ? positionsOf(mark) : []).filter(
    (at) =>
      mark !== "," ||
      !subordinators.hasAt(tokens, at + 1) ||
      lexicon.grammar.questionWords.hasAt(tokens, at + 1) ||
      isInTitle(sentence, at + 1) ||
      // "(tag, description, where found)" lists columns.
      keyAt(tokens, at + 3) === ")",
  );
  const joiner =
    mark === undefined || mark === ","
      ? outer.find((at) => at > (cuts.at(-1) ?? from) && listJoiners.endAt(tokens, at) > 0)
      : undefined;

  const stretches: Stretch[] = [];
  let start = from;
  for (const cut of [...cuts, ...(joiner === undefined ? [] : [joiner]), to]) {
    stretches.push({ from: start, to: cut });
    start = cut === joiner ? cut : cut + 1;
  }
  return stretches;
}

/** An item less its article, its hint and any "for each one" or "to the editor". */
function nameOfItem(sentence: Sentence, { from, to }: Stretch): Stretch {
  const { tokens, lexicon } = sentence;
  const { grammar, results } = lexicon;
  let start = skipPhrases(tokens, anyOf(grammar.listJoiners, grammar.articles, grammar.possessives), from);
  while (
    start < to &&
    (tokens[start]?.kind === "mark"
      ? keyAt(tokens, start) !== "%"
      : tokens[start]?.kind === "number" && keyAt(tokens, start + 1) === ")")
  )
    start++;
  // "Each entry's number" is the number.
  if (results.eachItem.hasAt(tokens, start) && grammar.looksLike.possessive?.test(keyAt(tokens, start + 1))) start += 2;
  else if (grammar.word.any.hasAt(tokens, start)) start++;
  const marked = tokens
    .slice(start, Math.min(start + 2, to))
    .findIndex(({ kind }) => kind === "quote" || kind === "code");
  if (marked >= 0) return { from: start + marked, to: start + marked + 1 };

  let end = start;
  for (; end < to; end++) {
    const token = tokens[end] as Token;
    if (end > start && (token.kind === "slot" || ["(", ")", ":", "—", ".", "!", "=", "…"].includes(token.key))) break;
    const object = skipPhrases(tokens, grammar.articles, end + 1);
    const isTail =
      results.perItem.hasAt(tokens, object) ||
      results.recipients.endAt(tokens, object) > 0 ||
      results.shapes.hasAt(tokens, object);
    // "A caption of 20 words" is the caption.
    if (end > start && results.sizeLinks.endAt(tokens, end) > 0) break;
    if (grammar.prepositions.has(token.key) && isTail && !grammar.word.per.has(token.key)) break;
    if (end > start && results.purposes.endAt(tokens, end) > 0 && !grammar.hasCases) break;
    if (grammar.word.to.has(token.key) && afterPerson(sentence, object) > object) break;
  }
  // «ТО» and "OR" in capitals are abbreviations.
  const isAbbreviation = (at: number): boolean =>
    /^\p{Lu}{2}$/u.test(textOf(sentence.passage.text, tokens[at] as Token));
  while (end > start && grammar.coordinators.hasAt(tokens, end - 1) && !isAbbreviation(end - 1)) end--;
  return { from: start, to: end };
}

/** The index after a short noun phrase that names a person, else `from`. */
export function afterPerson({ tokens }: Sentence, from: number): number {
  for (let at = from; at < from + 3 && isWord(tokens[at]); at++) {
    const { identity, grammar } = lexiconOfWord(keyAt(tokens, at));
    if (grammar.functionWords.hasAt(tokens, at)) break;
    const stem = stemOf(keyAt(tokens, at));
    if (
      identity.isOccupation(keyAt(tokens, at)) ||
      (identity.mayBeInflectedPerson(keyAt(tokens, at)) && [stem, ...lemmasOf(stem)].some(identity.isOccupation))
    )
      return at + 1;
    if (!grammar.stacksNouns && !grammar.looksLikeModifier(keyAt(tokens, at))) break;
  }
  return from;
}
