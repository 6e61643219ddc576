// A run of hedging words up to the verb that they govern: "you should probably", «возможно, стоит».

import { hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { keyAt } from "../../language/tokens.ts";
import { clauseEnd, clauseStart, isClauseBreak, isInsideClause, ordersIn } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import { type Hedge, hasFallback } from "./hedge.ts";

interface HedgeRun {
  to: number;
  /** Modal words alone, as in "you should", soften nothing. */
  isHedged: boolean;
  governs?: "verb" | "gerund";
}

/** In tokens. Nobody piles up more before one verb, and each of a longer run is still judged by itself. */
const LONGEST_RUN = 10;

export function openerAt(sentence: Sentence, from: number, next: Sentence | undefined): Hedge | undefined {
  const advice = adviceAt(sentence, from);
  if (advice) return advice;
  const { to, isHedged, governs } = runAt(sentence, from);
  if (!isHedged || !governs || !opensClause(sentence, from)) return undefined;
  const { tokens, lexicon } = sentence;
  const end = keyAt(tokens, to) === "," ? to + 1 : to;
  const verb = governedVerb(sentence, end, governs);
  if (verb === undefined || lexicon.hedges.attempts.hasAt(tokens, verb)) return undefined;
  return hasFallback(sentence, verb, next) ? undefined : { from, to, kind: "opener", verb };
}

/** "The manager may wish to consult the rota" advises a role in the third person. */
function adviceAt({ tokens, lexicon: { hedges, identity } }: Sentence, from: number): Hedge | undefined {
  const to = hedges.advice.endAt(tokens, from);
  const subject = keyAt(tokens, from - 1);
  const isRole = to > 0 && from <= 4 && identity.isOccupation(subject) && !identity.outsiders.has(subject);
  return isRole ? { from, to, kind: "evasion" } : undefined;
}

function runAt(sentence: Sentence, from: number): HedgeRun {
  const { tokens, lexicon } = sentence;
  const { hedges, grammar } = lexicon;
  const run: HedgeRun = { to: from, isHedged: false };
  for (let at = from; at - from < LONGEST_RUN; at = nextInRun(sentence, run.to)) {
    const opener = hedges.openers.endAt(tokens, at);
    // In "maybe consider the cost" the word is the order's own verb.
    const beforeGerund = hedges.gerundOpeners.endAt(tokens, at);
    const gerundOpener = beforeGerund > 0 && governedVerb(sentence, beforeGerund, "gerund") ? beforeGerund : 0;
    const softener = hedges.softeners.endAt(tokens, at);
    const adverb = Math.max(softener, hedges.likelihoods.endAt(tokens, at), hedges.escapes.endAt(tokens, at));
    const modal = Math.max(hedges.modals.endAt(tokens, at), grammar.obligations.endAt(tokens, at));
    const end = Math.max(opener, gerundOpener, adverb, modal);
    if (end === 0) return run;

    // «Желательно» takes an infinitive by itself.
    if (end === gerundOpener) run.governs = "gerund";
    else if (end === opener || end !== adverb || (grammar.hasDistinctVerbForms && softener > 0)) run.governs = "verb";
    // «Может» is a verb, unless it opens the sentence or a comma sets it off.
    const isVerb = grammar.finiteVerbs.hasAt(tokens, at) && end === at + 1 && at > 0 && keyAt(tokens, end) !== ",";
    run.isHedged ||= end === opener || end === gerundOpener || (end === adverb && !isVerb);
    run.to = end;
  }
  return run;
}

/** Past a comma, and past «тоже» in «пожалуй, тоже не мешало бы». */
function nextInRun({ tokens, lexicon: { grammar, hedges } }: Sentence, from: number): number {
  const at = keyAt(tokens, from) === "," ? from + 1 : from;
  return grammar.fillers.hasAt(tokens, at) && hedges.openers.or(hedges.modals).endAt(tokens, at + 1) > 0 ? at + 1 : at;
}

/** "Users try to log in" and "do not try to fix it" give no softened order. */
function opensClause(sentence: Sentence, index: number): boolean {
  const { tokens, lexicon } = sentence;
  const { grammar, identity } = lexicon;
  const isNegated = grammar.negations.hasAt(tokens, index - 1);
  if (isNegated || isInsideClause(sentence, index, grammar.subordinators)) return false;
  // «Мы могли бы сыграть» is the author's own plan.
  if (grammar.hasFreeWordOrder)
    return !hasPhrase(tokens, grammar.otherSubjects, Math.max(clauseStart(tokens, index), index - 3), index);
  let start = index;
  while (grammar.fillers.hasAt(tokens, start - 1)) start--;
  const before = keyAt(tokens, start - 1);
  const orders = ordersIn(sentence);
  if (grammar.coordinators.has(before)) {
    return (
      isClauseBreak(tokens[start - 2]) ||
      identity.addressees.hasAt(tokens, start) ||
      orders.some(({ at, isNegated }) => at < start && !isNegated)
    );
  }
  if (isClauseBreak(tokens[start - 1]) || grammar.coordinators.hasAt(tokens, start)) return true;
  // "The Registrar should try to…"
  if (grammar.duties.has(before)) return orders.some(({ at }) => at > start);
  // "If it is long you might want to…" has no comma. In "anything you could add" the words narrow a noun.
  return identity.addressees.hasAt(tokens, start) && hasPhrase(tokens, lexicon.hedges.wishingVerbs, start, start + 4);
}

function governedVerb({ tokens, lexicon }: Sentence, from: number, form: "verb" | "gerund"): number | undefined {
  const { grammar, hedges } = lexicon;
  if (grammar.hasDistinctVerbForms) {
    const clause = tokens.slice(from, clauseEnd(tokens, from));
    const at = clause.findIndex(({ key }) => grammar.verbOf(key)?.form === "infinitive");
    return at < 0 ? undefined : from + at;
  }
  const at = skipPhrases(
    tokens,
    grammar.fillers,
    skipPhrases(tokens, grammar.negations, skipPhrases(tokens, grammar.fillers, from)),
  );
  const key = keyAt(tokens, at);
  const verb = grammar.verbOf(key);
  if (form === "gerund") {
    const isTopic = grammar.finiteVerbs.hasAt(tokens, at + 2) || hedges.gerundNouns.has(key);
    const isGerund = verb
      ? verb.form === "gerund"
      : grammar.looksLike.gerund?.test(key) &&
        (hedges.gerundLeads.hasAt(tokens, from - 1) || grammar.determiners.hasAt(tokens, at + 1));
    return isGerund && !isTopic ? at : undefined;
  }
  const isInfinitive = hedges.infinitiveLeads.hasAt(tokens, from - 1) || hedges.questionLeads.hasAt(tokens, from - 3);
  const isGuessed = grammar.mayBeVerb(key) && (isInfinitive || grammar.determiners.hasAt(tokens, at + 1));
  const isVerb = verb ? verb.form === "imperative" : isGuessed;
  return isVerb && (isInfinitive || !hedges.stativeVerbs.has(key)) ? at : undefined;
}
