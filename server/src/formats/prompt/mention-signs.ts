// Whether the words around a name show that it means the role or the field, and is no ordinary word.

import { isCapitalAt } from "../../language/letters.ts";
import type { Lexicon } from "../../language/lexicon/index.ts";
import { isWord, keyAt, rangeOf, type Token } from "../../language/tokens.ts";
import { textOf } from "../../prose/lines.ts";
import { ordersIn, type TokenizedText, verbEnd } from "../../prose/orders.ts";
import type { SpelledName } from "./name-forms.ts";

/** A sentence, or the words of a hint. */
export interface Words extends TokenizedText {
  text: string;
  /** Its first word has a capital only if it is a name. */
  isHint: boolean;
}

/** "Refund the customer" gives an order. */
export function isVerb(words: Words, { from, to }: SpelledName): boolean {
  const { tokens, lexicon } = words;
  const takesObject = lexicon.grammar.determiners.hasAt(tokens, to) || tokens[to]?.kind === "slot";
  const opensOrder = ordersIn(words).some(({ at, form }) => at === from && form === "imperative");
  return !lexicon.grammar.hasDistinctVerbForms && takesObject && (opensOrder || (from === 0 && to === 1));
}

export function isSureRole(words: Words, found: SpelledName): boolean {
  const { tokens, lexicon } = words;
  const { from, to } = found;
  if (isChoice(tokens, found) || isInLongerName(words, found) || isSomebodyElse(words, found)) return false;
  if (isWrittenAsName(words, found) || isLabel(words, found)) return true;
  const mayBeSubject = to - from === 1 && lexicon.identity.mayBeSubject?.(keyAt(tokens, from), from === 0);
  if (isSubject(words, found) && !mayBeSubject) return true;
  const { grammar, identity, flow, results } = lexicon;
  const lead = grammar.word.the.hasAt(tokens, from - 1) ? from - 2 : from - 1;
  if (identity.placeLeads.hasAt(tokens, lead)) return false;
  if (!mayBeSubject && (grammar.hasCases || to - from > 1)) return true;
  const order = ordersIn(words).findLast(({ at }) => at < from);
  const passingEnd = order ? verbEnd(words, order, results.passingVerbs) : 0;
  if (mayBeSubject) return identity.personLeads.hasAt(tokens, lead) || (passingEnd > 0 && passingEnd === from);
  // An editor may be a program, so a lone word in small letters must be shown to be a person.
  if (lead === from - 1 && from > 0) return false;
  const isGivenTo = passingEnd > 0 && grammar.word.to.hasAt(tokens, lead);
  const isSource = [lead, lead - 1].some((at) => flow.sources.endAt(tokens, at) === from);
  const isSpokenTo = identity.personLeads.hasAt(tokens, lead);
  return found.isPossessive || Boolean(isGivenTo) || isSource || isSpokenTo || (lead < 0 && isTold(words, to));
}

/** `isKnown`: the field has been passed by now, or is this role's own. Before that, `Budget: $500` is a datum. */
export function isSureField(words: Words, found: SpelledName, isKnown: boolean): boolean {
  if (isLabel(words, found)) return isKnown;
  if (isChoice(words.tokens, found) || isInLongerName(words, found) || hasComplement(words, found)) return false;
  const { grammar, flow } = words.lexicon;
  const isCalledField = flow.fieldNouns.hasAt(words.tokens, grammar.stacksNouns ? found.to : found.from - 1);
  return isWrittenAsName(words, found) || isCalledField || (isKnown && isSubject(words, found));
}

/** With a capital inside a sentence, or as an identifier. */
function isWrittenAsName({ text, tokens, isHint }: Words, found: SpelledName): boolean {
  const written = textOf(text, rangeOf(tokens, found));
  return written.includes("_") || (isCapitalAt(written) && (found.from > 0 || isHint));
}

/** "Refund / Replace" lists the words of an answer. */
function isChoice(tokens: readonly Token[], { from, to }: SpelledName): boolean {
  return keyAt(tokens, from - 1) === "/" || keyAt(tokens, to) === "/";
}

function isLabel({ tokens, isHint }: Words, { from, to }: SpelledName): boolean {
  return !isHint && from === 0 && /^(?::|—|=|→|)$/.test(keyAt(tokens, to)) && (tokens[to]?.kind ?? "mark") === "mark";
}

/** "Refund must not exceed the order", "Editor, check it". */
function isSubject(words: Words, { from, to, isPossessive }: SpelledName): boolean {
  const isOpening = from === 0 && isCapitalAt(words.text, words.tokens[0]?.start);
  return isOpening && (isPossessive || to > 1 || keyAt(words.tokens, to) === "," || isTold(words, to));
}

function isTold({ tokens, lexicon: { grammar } }: TokenizedText, at: number): boolean {
  return isWord(tokens[at]) && (grammar.isTelling(keyAt(tokens, at)) || grammar.obligations.hasAt(tokens, at));
}

/** "Refund Policy", "Chief Editor", "the editor window". */
function isInLongerName({ text, tokens, lexicon }: Words, { from, to, isPossessive }: SpelledName): boolean {
  const { grammar, identity } = lexicon;
  const isTitleWord = (at: number): boolean =>
    isWord(tokens[at]) && isCapitalAt(text, tokens[at].start) && !grammar.functionWords.hasAt(tokens, at);
  // «Политике Возврата» is one name, and «передай Юристу Цену» has two side by side.
  if (!grammar.stacksNouns) {
    const isGenitive = grammar.looksLike.genitive?.test(keyAt(tokens, to - 1)) ?? false;
    const isTrade = [from - 1, from].some((at) => identity.isOccupation(keyAt(tokens, at)));
    return from > 1 && isTitleWord(from - 1) && isGenitive && !isTrade;
  }
  const opener = keyAt(tokens, 0);
  const isOpener =
    from === 1 &&
    (grammar.verbOf(opener) !== undefined || grammar.fillers.has(opener) || !grammar.looksLikeModifier(opener));
  if (isTitleWord(from - 1) && !isOpener && !keyAt(tokens, from - 1).endsWith("'s")) return true;
  return !isPossessive && (isTitleWord(to) || mayBeNoun(tokens, to, lexicon));
}

/** «Срок поставки» need not be the field «Срок». */
function hasComplement({ tokens, lexicon }: Words, { to }: SpelledName): boolean {
  const { grammar, identity } = lexicon;
  const key = keyAt(tokens, to);
  if (!grammar.looksLike.genitive?.test(key) || identity.isOccupation(key) || isTold({ tokens, lexicon }, to))
    return false;
  return mayBeNoun(tokens, to, lexicon) && !grammar.verbOf(key) && !grammar.looksLikeModifier(key);
}

function mayBeNoun(
  tokens: readonly Token[],
  at: number,
  { grammar, flow, layout, wording, identity }: Lexicon,
): boolean {
  const key = keyAt(tokens, at);
  const isOther = [grammar.functionWords, grammar.fillers, flow.fieldNouns, layout.roleNouns, identity.afterNames].some(
    (list) => list.has(key),
  );
  return isWord(tokens[at]) && !isOther && !grammar.isTelling(key) && !wording.isAdverb(key);
}

/** «старшему юристу», «помощнику юриста», «юристу поставщика», "the supplier's lawyer". */
function isSomebodyElse({ tokens, lexicon: { grammar, identity } }: Words, { from, to }: SpelledName): boolean {
  const [before, after] = [keyAt(tokens, from - 1), keyAt(tokens, to)];
  if (!grammar.hasCases) {
    const owner = grammar.word.the.hasAt(tokens, to + 1) ? to + 2 : to + 1;
    return before.endsWith("'s") || (grammar.word.of.has(after) && identity.outsiders.hasAt(tokens, owner));
  }
  const isModified = grammar.mayBeAttribute(before) && !grammar.verbOf(before) && !grammar.functionWords.has(before);
  const isNarrowed = identity.narrowers.has(after) && to - from === 1;
  return isModified || isNarrowed || identity.outsiders.has(after) || identity.isOccupation(after);
}
