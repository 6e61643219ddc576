// The things that a role is told to make, find or list, in its own words.

import { hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { keyAt, rangeOf, type Stretch, tokenize } from "../../language/tokens.ts";
import type { Role } from "../../model/chain.ts";
import { lexiconOf, sentencesOf } from "../../model/sentences.ts";
import { textOf } from "../../prose/lines.ts";
import { headOf, isVagueResult, nounPhrasesAt } from "../../prose/nouns.ts";
import { isClauseBreak, type Order, ordersIn, ordersWith, type TokenizedText, verbEnd } from "../../prose/orders.ts";
import { mayBePasted, type Sentence } from "../../prose/prose.ts";

/** A sentence, or the title of a step. */
export interface TaskText extends TokenizedText {
  passage: { text: string };
}

export interface Product {
  /** As it would stand inside a sentence. */
  name: string;
  kind: "text" | "topic" | "measure" | "answer" | "yesOrNo";
}

/** A longer role is a handbook, and a few objects picked from it would misstate its result. */
const MOST_SENTENCES = 24;
const LONGEST_NAME = 5;

/** What the role is always told, in its author's words. */
export function plainOrdersOf(role: Role): Sentence[] {
  const sentences = sentencesOf(role);
  if (sentences.length > MOST_SENTENCES) return [];
  return sentences.filter((sentence, index) => {
    const { leadIn, lexicon } = sentence;
    const { grammar, layout } = lexicon;
    const isConditional = [sentence, leadIn].some((each) => each && grammar.conditionals.endAt(each.tokens, 0) > 0);
    const isAside = leadIn && hasPhrase(leadIn.tokens, grammar.negations.or(layout.examples).or(layout.asides));
    // What follows an item's first sentence only explains it.
    const isGloss =
      sentence.line.kind === "item" && sentence.lineIndex > 0 && sentences[index - 1]?.line === sentence.line;
    return !isConditional && !isAside && !isGloss && !mayBePasted(sentence);
  });
}

export function productsOf(role: Role): Product[] {
  const byOrder = plainOrdersOf(role).flatMap(productsByOrder);
  const unnamed = byOrder.filter((products) => products.length === 0).length;
  // When many orders have no named product, a handoff of the others would tell the role to drop that work.
  if (unnamed * 3 > byOrder.length) return [];
  return byOrder.length > 0 ? byOrder.flat() : productsOfStep(role);
}

function productsOfStep(role: Role): Product[] {
  const lexicon = lexiconOf(role);
  if (!role.step || !lexicon) return [];
  const title: TaskText = { tokens: tokenize(role.step), lexicon, passage: { text: role.step } };
  const ordered = productsByOrder(title).flat();
  // "Rollout plan" is a thing. "Research" and "Code review" only name the work.
  const isThing = title.tokens.length > 1 && lexicon.wording.deliverables.has(headOf(title.tokens, lexicon)?.key);
  const isChore = ordersWith(title, lexicon.results.ponderingVerbs.or(lexicon.results.makingVerbs)).length > 0;
  if (ordered.length > 0 || !isThing || isChore) return ordered;
  return [productAt(title, { from: 0, to: title.tokens.length }) ?? []].flat();
}

/** A list for each order to make or find something. It is empty where that thing has no plain name. */
function productsByOrder(sentence: TaskText): Product[][] {
  const { tokens, lexicon } = sentence;
  const { results, wording, vagueness, grammar } = lexicon;
  return ordersIn(sentence).flatMap((order) => {
    const verb = verbEnd(sentence, order, results.findingVerbs.or(wording.producingVerbs));
    const hasObject =
      !isClauseBreak(tokens[verb]) && !grammar.questionWords.or(grammar.prepositions).hasAt(tokens, verb);
    if (verb === 0 || order.isNegated || !hasObject) return [];
    const objects = objectsAt(sentence, verb);
    const named = (phrases: Stretch[]): Product[] =>
      // Among several named parts, even "outcome" is one of them.
      phrases.flatMap((phrase) => productAt(sentence, phrase, phrases.length > 2) ?? []);
    if (isChecked(sentence, order)) {
      const figures = objects.filter(({ from, to }) =>
        vagueness.constraints.or(vagueness.sums).has(headOf(tokens.slice(from, to), lexicon)?.key),
      );
      return figures.length > 0 ? [named(figures)] : [];
    }
    // The verb decides the type: "write the order" gives a text, and "estimate the order" a size.
    const isMade = verbEnd(sentence, order, wording.producingVerbs) > 0;
    return [named(objects).map((product): Product => (isMade ? { ...product, kind: "text" } : product))];
  });
}

/** "Check the lease" has the material for its object, and only "check the price" a part of the result. */
function isChecked(sentence: TaskText, order: Order): boolean {
  const { results, wording } = sentence.lexicon;
  return (
    results.ponderingVerbs.has(order.lemma) &&
    verbEnd(sentence, order, results.spottingVerbs.or(wording.producingVerbs)) === 0
  );
}

/** The noun phrases after a verb, each with its "of". None where cutting them short would change what they name. */
export function objectsAt(sentence: TokenizedText, from: number): Stretch[] {
  const { tokens, lexicon } = sentence;
  const { grammar, wording } = lexicon;
  const phrases = nounPhrasesAt(sentence, from);
  const last = phrases.at(-1);
  if (!last) return [];
  const hasOwner = grammar.word.of.hasAt(tokens, last.to);
  const [owner, ...others] = hasOwner ? nounPhrasesAt(sentence, last.to + 1) : [];
  // In "the cost and the length of the trip" the owner is shared, and the names do without it.
  if (owner && phrases.length === 1 && others.length === 0 && owner.to - last.from <= LONGEST_NAME) last.to = owner.to;
  const next = tokens[last.to];
  // "Files that lack tests" are not just "files".
  const isNarrowed =
    last.to - last.from === 1 &&
    (grammar.relatives.or(wording.narrowers).hasAt(tokens, last.to) || (hasOwner && phrases.length === 1));
  const isWhole =
    !isNarrowed &&
    (isClauseBreak(next) || grammar.prepositions.or(grammar.listJoiners).or(grammar.relatives).hasAt(tokens, last.to));
  const whole = isWhole ? phrases : phrases.slice(0, -1);
  // "Internal and external links" is one thing, whose first half has no noun.
  const isHalved = ({ from, to }: Stretch): boolean =>
    to - from === 1 && (grammar.looksLikeModifier(keyAt(tokens, from)) || wording.isAdjective(keyAt(tokens, from)));
  return whole.some(isHalved) ? [] : whole;
}

export function productAt(sentence: TaskText, { from, to }: Stretch, mayBeVague = false): Product | undefined {
  const { tokens, lexicon, passage } = sentence;
  const { wording, vagueness } = lexicon;
  const words = tokens.slice(skipPhrases(tokens, wording.praises, from), to);
  if (words.length === 0 || words.length > LONGEST_NAME || (!mayBeVague && isVagueResult(words, lexicon)))
    return undefined;
  const isGraded = hasPhrase(words, vagueness.judgements.or(vagueness.scales).or(vagueness.amounts));
  // A participle after the noun opens a clause: "the teams affected".
  const runsOn = words.some(({ key }, at) => at > 0 && wording.isParticiple(key));
  const isNoun = words.every(({ key }) => key.length > 1) && !wording.isAdverb(keyAt(words, words.length - 1));
  if (isGraded || runsOn || !isNoun) return undefined;
  const name = wording.fieldName(plainCase(textOf(passage.text, rangeOf(words))).split(/\s+/));
  if (!name) return undefined;
  const head = headOf(words, lexicon)?.key;
  const isEach = wording.eachWords.hasAt(tokens, from - 1);
  const kind = vagueness.measures.has(head) && !isEach && !wording.isPlural(head ?? "") ? "measure" : "text";
  return { name: isEach && words.at(-1)?.key === head ? wording.pluralOf(name) : name, kind };
}

/** Drops the capitals of a title, and keeps those of an abbreviation or a file's name. */
export function plainCase(text: string): string {
  const isTitle = !/(?:^| )\p{Ll}{4}/u.test(text);
  return isTitle ? text.replace(/(?<![^ -])\p{Lu}[\p{Ll}'’]+(?![^ ,-])/gu, (word) => word.toLowerCase()) : text;
}
