// Finds the words that soften an order. The same words about the world, or about wording, are left alone.
import type { Lexicon } from "../../language/lexicon/index.ts";
import { anyOf, firstPhrase, hasPhrase, type Phrases } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import { isWord, tokenAt } from "../../language/tokens.ts";
import { isInsideClause, ordersIn, verbEnd } from "../orders.ts";
import { mayBePasted, type Sentence } from "../prose.ts";
import { adverbAt, escapeAt, isRequirement } from "./asides.ts";
import type { Hedge } from "./hedge.ts";
import { openerAt } from "./openers.ts";

/** All that a hedge can start with. */
export const hedgeOpenings = remember(({ hedges }: Lexicon) =>
  anyOf(
    anyOf(hedges.softeners, hedges.likelihoods, hedges.escapes, hedges.escapeClauses, hedges.openers),
    anyOf(hedges.gerundOpeners, hedges.modals, hedges.evasions, hedges.musings, hedges.advice),
  ),
);

export function findHedges(sentence: Sentence, added: Phrases, next?: Sentence): Hedge[] {
  const { tokens, lexicon } = sentence;
  const any = hedgeOpenings(lexicon).or(added);
  const opening = firstPhrase(tokens, any);
  if (!opening || isTitle(sentence)) return [];
  const hedges: Hedge[] = [];
  for (let at = opening.from; at < tokens.length; at++) {
    if (!any.endAt(tokens, at)) continue;
    const hedge =
      openerAt(sentence, at, next) ??
      escapeAt(sentence, at, added, next) ??
      adverbAt(sentence, at) ??
      evasionAt(sentence, at);
    if (!hedge) continue;
    if (!isQuotedToBan(sentence, hedge)) hedges.push(hedge);
    at = hedge.to - 1;
  }
  const first = hedges[0];
  if (!first || mayBePasted(sentence)) return [];
  // A sentence with an evasion gets one finding, because no rewrite would remove all of its hedges.
  return hedges.some(({ kind }) => kind === "evasion") ? [{ ...first, kind: "evasion" }] : hedges;
}

function isTitle({ line, passage: { text } }: Sentence): boolean {
  const { start, end } = line.content;
  return line.kind === "heading" || (text[start] === "*" && /^\*\*[^*.]{1,40}:\*\*$/.test(text.slice(start, end)));
}

function evasionAt(sentence: Sentence, from: number): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const opener = hedges.openers.endAt(tokens, from);
  // «Хорошо бы, чтобы…» and "It would be nice if the table had…" wish for something with no verb of ours.
  const isWish = opener > from + 1 && hedges.wishes.endAt(tokens, from) > 0;
  const to = hedges.evasions.endAt(tokens, from) || hedges.musings.endAt(tokens, from) || (isWish ? opener : 0);
  if (
    to === 0 ||
    (isInsideClause(sentence, from, grammar.subordinators) && !grammar.reasons.hasAt(tokens, from - 1)) ||
    grammar.negations.hasAt(tokens, from - 1)
  )
    return undefined;
  if (!isWish && isPlainGrammar(sentence, from, to)) return undefined;
  // A line of a glossary, such as «Could have — приятно, но не критично», softens no order.
  if (sentence.line.kind === "item" && ordersIn(sentence).length === 0 && !isRequirement(sentence)) return undefined;
  const isWhole =
    isWish ||
    hedges.musings.endAt(tokens, from) > 0 ||
    !isWord(tokens[to]) ||
    grammar.functionWords.hasAt(tokens, to) ||
    ordersIn(sentence).some(({ at }) => at >= to);
  return isWhole ? { from, to, kind: "evasion" } : undefined;
}

/** "Fix any test that depends on the clock" narrows a noun, and "wrong or not the best" goes on to say what. */
function isPlainGrammar({ tokens, lexicon: { grammar, results } }: Sentence, from: number, to: number): boolean {
  if (grammar.setsOffEveryClause) return false;
  if (results.choiceJoiners.hasAt(tokens, from)) return isWord(tokens[to]);
  const opensClause = grammar.coordinators.or(grammar.subordinators).hasAt(tokens, from - 1);
  return grammar.relatives.hasAt(tokens, from) && isWord(tokenAt(tokens, from - 1)) && !opensClause;
}

/** "Never say maybe" names the word in order to ban it. */
function isQuotedToBan(sentence: Sentence, hedge: Hedge): boolean {
  const bans = (one: Sentence, before: number): boolean =>
    hasPhrase(one.tokens, one.lexicon.hedges.mentions) ||
    ordersIn(one).some(
      (order) =>
        order.isNegated &&
        order.at < before &&
        before - order.at < 8 &&
        verbEnd(one, order, one.lexicon.hedges.sayingVerbs) > 0 &&
        hasOnlyFillers(one, order.at + 1, before),
    );
  const { leadIn, tokens } = sentence;
  const isBareItem = leadIn !== undefined && tokens.length - (hedge.to - hedge.from) <= 2;
  return (hedge.kind !== "opener" && bans(sentence, hedge.from)) || (isBareItem && bans(leadIn, leadIn.tokens.length));
}

/** Whether only other hedges and little words stand between a verb of saying and the hedge. */
function hasOnlyFillers({ tokens, lexicon }: Sentence, from: number, to: number): boolean {
  for (let at = from; at < to; ) {
    const end = Math.max(hedgeOpenings(lexicon).endAt(tokens, at), lexicon.grammar.functionWords.endAt(tokens, at));
    if (end === 0 && isWord(tokens[at])) return false;
    at = end || at + 1;
  }
  return true;
}
