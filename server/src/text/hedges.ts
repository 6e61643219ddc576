// Finds the words that soften an order. The same words about the world, or about wording, are left alone.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { clauseEnd, clauseStart, isClauseBreak, isInsideClause, ordersIn, verbEnd } from "./orders.ts";
import { anyOf, hasPhrase, type Phrases, skipPhrases } from "./phrases.ts";
import type { Sentence } from "./prose.ts";
import { isWord, keyAt, type Stretch } from "./tokens.ts";

export interface Hedge extends Stretch {
  /** `aside` can be lifted out. `opener` stands in place of the order's own form. `evasion` has no known rewrite. */
  kind: "aside" | "opener" | "evasion";
  /** For an opener: the index of the verb that it governs. */
  verb?: number;
}

const candidates = new Map<Lexicon, Phrases>();

export function findHedges(sentence: Sentence, added: Phrases, next?: Sentence): Hedge[] {
  const { tokens, lexicon } = sentence;
  if (sentence.line.kind === "heading") return [];
  const any = candidatesOf(lexicon);
  const hedges: Hedge[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (!any.endAt(tokens, at) && !added.endAt(tokens, at)) continue;
    const hedge = openerAt(sentence, at, next) ?? asideAt(sentence, at, added, next) ?? evasionAt(sentence, at);
    if (!hedge) continue;
    if (!isMentioned(sentence, hedge)) hedges.push(hedge);
    at = hedge.to - 1;
  }
  return hedges;
}

function candidatesOf(lexicon: Lexicon): Phrases {
  const { softeners, likelihoods, escapes, escapeClauses, openers, gerundOpeners, modals, evasions } = lexicon.hedges;
  const any =
    candidates.get(lexicon) ??
    anyOf(softeners, likelihoods, escapes, escapeClauses, openers, gerundOpeners, modals, evasions);
  candidates.set(lexicon, any);
  return any;
}

/** A run of hedging words up to the verb that they govern: "you should probably", «возможно, стоит». */
function openerAt(sentence: Sentence, from: number, next: Sentence | undefined): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const adverbs = anyOf(hedges.softeners, hedges.likelihoods, hedges.escapes);
  const auxiliaries = anyOf(hedges.modals, grammar.obligations);
  let to = from;
  let isHedged = false;
  let governs: "verb" | "gerund" | undefined;
  for (let at = from; at < tokens.length; ) {
    const ends = [hedges.openers, hedges.gerundOpeners, adverbs, auxiliaries].map((list) => list.endAt(tokens, at));
    const end = Math.max(...ends);
    if (end === 0) break;
    const [isOpener, isGerundOpener, isAdverb] = ends.map((each) => each === end);
    if (isGerundOpener) governs = "gerund";
    else if (isOpener || !isAdverb || (grammar.hasFreeWordOrder && hedges.softeners.endAt(tokens, at)))
      governs = "verb";
    // «может» is a hedge only when a comma sets it off.
    isHedged ||= Boolean(
      isOpener ||
        isGerundOpener ||
        (isAdverb &&
          (!grammar.finiteVerbs.has(keyAt(tokens, at)) || keyAt(tokens, end) === "," || end > at + 1 || at === 0)),
    );
    to = end;
    at = keyAt(tokens, end) === "," ? end + 1 : end;
  }
  if (!isHedged || !governs || !opensClause(sentence, from)) return undefined;
  const verb = governedVerb(sentence, to, governs);
  if (verb === undefined || hedges.attempts.has(keyAt(tokens, verb)) || hasFallback(sentence, verb, next))
    return undefined;
  return { from, to, kind: "opener", verb };
}

/** "Users try to log in" and "do not try to fix it" give no softened order. */
function opensClause(sentence: Sentence, index: number): boolean {
  const { tokens, lexicon } = sentence;
  const { grammar } = lexicon;
  if (grammar.negations.has(keyAt(tokens, index - 1)) || isInsideClause(sentence, index, grammar.subordinators))
    return false;
  if (grammar.hasFreeWordOrder) return true;
  let start = index;
  while (grammar.fillers.has(keyAt(tokens, start - 1))) start--;
  if (start > 0 && grammar.coordinators.has(keyAt(tokens, start - 1)))
    return (
      start === 1 ||
      isClauseBreak(tokens[start - 2]) ||
      ordersIn(sentence).some(({ at, isNegated }) => at < start && !isNegated)
    );
  // "If it is long you might want to…" has no comma.
  return (
    isClauseBreak(tokens[start - 1]) ||
    grammar.coordinators.has(keyAt(tokens, start)) ||
    lexicon.identity.addressees.has(keyAt(tokens, start))
  );
}

function governedVerb({ tokens, lexicon }: Sentence, from: number, form: "verb" | "gerund"): number | undefined {
  const { grammar, hedges } = lexicon;
  if (grammar.hasFreeWordOrder) {
    const at = tokens
      .slice(from, clauseEnd(tokens, from))
      .findIndex(({ key }) => grammar.verbOf(key)?.form === "infinitive");
    return at < 0 ? undefined : from + at;
  }
  const at = skipPhrases(tokens, anyOf(grammar.fillers, grammar.negations), from);
  const verb = grammar.verbOf(keyAt(tokens, at));
  if (form === "gerund")
    return verb?.form === "gerund" &&
      !grammar.finiteVerbs.has(keyAt(tokens, at + 2)) &&
      !hedges.gerundNouns.has(keyAt(tokens, at))
      ? at
      : undefined;
  const isVerb = verb
    ? verb.form === "imperative"
    : grammar.mayBeVerb(keyAt(tokens, at)) &&
      (keyAt(tokens, from - 1) === "to" || grammar.determiners.has(keyAt(tokens, at + 1)));
  return isVerb && !(hedges.stativeVerbs.has(keyAt(tokens, at)) && keyAt(tokens, from - 1) !== "to") ? at : undefined;
}

/** "Try to parse it; if that fails, say so" is a real condition. */
function hasFallback({ tokens, lexicon }: Sentence, from: number, next: Sentence | undefined): boolean {
  return (
    hasPhrase(tokens, lexicon.hedges.fallbacks, from) ||
    (next !== undefined && lexicon.hedges.fallbacks.endAt(next.tokens, 0) > 0)
  );
}

function asideAt(sentence: Sentence, from: number, added: Phrases, next: Sentence | undefined): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const orders = ordersIn(sentence);
  const clause = hedges.escapeClauses.endAt(tokens, from);
  const isWholeClause =
    clause > 0 &&
    (isClauseBreak(tokens[clause]) ||
      orders.some(({ at }) => at === clause && grammar.hasFreeWordOrder) ||
      grammar.coordinators.has(keyAt(tokens, clause)));
  const escapeEnd = Math.max(hedges.escapes.endAt(tokens, from), isWholeClause ? clause : 0, added.endAt(tokens, from));
  if (escapeEnd > 0) {
    // "If possible duplicates remain" has an adjective.
    const isAdjective =
      !grammar.hasFreeWordOrder &&
      isWord(tokens[escapeEnd]) &&
      !grammar.functionWords.has(keyAt(tokens, escapeEnd)) &&
      !orders.some(({ at }) => at >= escapeEnd && at <= escapeEnd + 2);
    const isOrdered = orders.length > 0 || isTaskItem(sentence) || hasPhrase(tokens, lexicon.vagueness.needs);
    return isOrdered && (!isAdjective || added.endAt(tokens, from) > 0) && !hasFallback(sentence, escapeEnd, next)
      ? { from, to: escapeEnd, kind: "aside" }
      : undefined;
  }

  const softener = hedges.softeners.endAt(tokens, from);
  const to = softener || hedges.likelihoods.endAt(tokens, from);
  if (to === 0 || isInsideClause(sentence, from, grammar.subordinators) || isValue(sentence, { from, to }))
    return undefined;
  if (
    grammar.finiteVerbs.has(keyAt(tokens, from)) &&
    !(isClauseBreak(tokens[from - 1]) && (keyAt(tokens, to) === "," || orders.some(({ at }) => at === to)))
  )
    return undefined;
  const after = keyAt(tokens, to) === "," ? to + 1 : to;
  const following = orders.find(({ at }) => at >= after && at < clauseEnd(tokens, after));
  const leadsToOrder =
    following !== undefined &&
    (grammar.hasFreeWordOrder ||
      softener > 0 ||
      skipPhrases(tokens, anyOf(grammar.fillers, grammar.negations, grammar.obligations), after) === following.at);
  if (leadsToOrder && !hasPhrase(tokens, grammar.subordinators, after, following.at))
    return { from, to, kind: "aside" };

  const isAfterOrder =
    orders.some(({ at }) => at < from) && !hasPhrase(tokens, grammar.finiteVerbs, to, clauseEnd(tokens, after));
  const isSetOff = isClauseBreak(tokens[from - 1]) && isClauseBreak(tokens[to]);
  const isInRelative = hasPhrase(tokens, grammar.subordinators, clauseStart(tokens, from - 1), from);
  if (softener === 0)
    return isAfterOrder && isSetOff && !isInRelative && !tokens[to + 1] ? { from, to, kind: "aside" } : undefined;
  const isWish =
    hedges.wishes.endAt(tokens, from) > 0 &&
    (from === 0 || isTaskItem(sentence) || hasPhrase(tokens, lexicon.vagueness.needs) || grammar.hasFreeWordOrder);
  return (isAfterOrder && !(isInRelative && isSetOff)) || isWish ? { from, to, kind: "aside" } : undefined;
}

/** "yes, no or maybe" offers the word as an answer. */
function isValue({ tokens, lexicon }: Sentence, { from, to }: Stretch): boolean {
  const { choiceJoiners } = lexicon.results;
  const isJoined = (key: string): boolean => key === "/" || key === "|" || choiceJoiners.has(key);
  return (
    (isJoined(keyAt(tokens, from - 1)) && !isWord(tokens[to])) ||
    isJoined(keyAt(tokens, to)) ||
    lexicon.grammar.articles.has(keyAt(tokens, from - 1))
  );
}

/** An item under an order ("Include:") is part of that order. */
function isTaskItem({ leadIn }: Sentence): boolean {
  return (
    leadIn !== undefined &&
    (ordersIn(leadIn).length > 0 ||
      hasPhrase(leadIn.tokens, anyOf(leadIn.lexicon.layout.taskLabels, leadIn.lexicon.results.leadIns)))
  );
}

function evasionAt(sentence: Sentence, from: number): Hedge | undefined {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const opener = hedges.openers.endAt(tokens, from);
  // «Хорошо бы, чтобы…» and "It would be nice if the table had…" wish for something with no verb of ours.
  const isWish = opener > from + 1 && hedges.wishes.endAt(tokens, from) > 0;
  const to = hedges.evasions.endAt(tokens, from) || (isWish ? opener : 0);
  if (
    to === 0 ||
    isInsideClause(sentence, from, grammar.subordinators) ||
    grammar.negations.has(keyAt(tokens, from - 1))
  )
    return undefined;
  const isWhole =
    isWish ||
    !isWord(tokens[to]) ||
    grammar.functionWords.has(keyAt(tokens, to)) ||
    ordersIn(sentence).some(({ at }) => at >= to);
  return isWhole ? { from, to, kind: "evasion" } : undefined;
}

/** "Never say maybe" names the word in order to ban it. */
function isMentioned(sentence: Sentence, hedge: Hedge): boolean {
  const bans = (one: Sentence, before: number): boolean =>
    hasPhrase(one.tokens, one.lexicon.hedges.mentions) ||
    ordersIn(one).some(
      (order) =>
        order.isNegated &&
        order.at < before &&
        before - order.at < 8 &&
        verbEnd(one, order, one.lexicon.hedges.sayingVerbs) > 0 &&
        isBare(one, order.at + 1, before),
    );
  const { leadIn, tokens } = sentence;
  const isBareItem = leadIn !== undefined && tokens.length - (hedge.to - hedge.from) <= 2;
  return (hedge.kind !== "opener" && bans(sentence, hedge.from)) || (isBareItem && bans(leadIn, leadIn.tokens.length));
}

/** Whether only other hedges and little words stand between a verb of saying and the hedge. */
function isBare({ tokens, lexicon }: Sentence, from: number, to: number): boolean {
  for (let at = from; at < to; ) {
    const end = anyOf(candidatesOf(lexicon), lexicon.grammar.functionWords).endAt(tokens, at);
    if (end === 0 && isWord(tokens[at])) return false;
    at = end || at + 1;
  }
  return true;
}
