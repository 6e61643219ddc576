// A finder for each way of leaving a value vague. Each looks at one place, where some vague word starts.

import { anyOf, firstPhrase, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { isWord, keyAt } from "../../language/tokens.ts";
import { clauseEnd, clauseStart, isClauseBreak, isInsideClause, type Order, ordersIn, verbEnd } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import { isUnder, type Usage } from "./usage.ts";
import type { Vague } from "./vague.ts";

export type FoundVague = Omit<Vague, "usage" | "from" | "isPlain"> & Partial<Pick<Vague, "from" | "isPlain">>;
type Finder = (sentence: Sentence, at: number, usage: Usage) => FoundVague | undefined;

const FINDERS: Finder[] = [
  countAt,
  timeAt,
  amountAt,
  subjectAt,
  qualityAt,
  predicateAt,
  lengthAt,
  bulkAt,
  sufficiencyAt,
];

export function firstFound(sentence: Sentence, at: number, usage: Usage): FoundVague | undefined {
  if (usage.kind === "question") return undefined;
  for (const finder of FINDERS) {
    const found = finder(sentence, at, usage);
    if (found) return found;
  }
  return undefined;
}

/** "A few options". In "if several tie" the plural is exact: it means more than one. */
function countAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, results } = lexicon;
  const to =
    vagueness.counts.endAt(tokens, at) || (isConditional(sentence, at) ? 0 : vagueness.plurals.endAt(tokens, at));
  // «Первые несколько смен» is a datum even where nothing is ordered.
  const isDatum = lexicon.layout.ordinals[0]?.hasAt(tokens, at - 1);
  if (to === 0 || (kind === "fact" && !isDatum)) return undefined;
  const isMade = [results.makingVerbs, results.passingVerbs, results.recordingVerbs].some((verbs) =>
    isUnder(sentence, order, verbs),
  );
  // "Ask a few questions" counts the work itself, and "run it on several hosts" only says where.
  const isGathered =
    isUnder(sentence, order, vagueness.gatheringVerbs.or(vagueness.securingVerbs)) &&
    !order?.isNegated &&
    skipPhrases(tokens, lexicon.grammar.pronouns, (order?.at ?? 0) + 1) === at;
  const isLength = vagueness.lengthUnits.hasAt(tokens, to) && isDemanded(sentence, at);
  return { to, kind: "count", isPlain: isLength || ((isMade || isGathered) && kind === "order") };
}

function isConditional(sentence: Sentence, at: number): boolean {
  return isInsideClause(sentence, at, sentence.lexicon.grammar.conditionals);
}

/** The index of the adjective in "far too much". */
function afterDegrees({ tokens, lexicon: { vagueness } }: Sentence, from: number): number {
  const at = skipPhrases(tokens, vagueness.degrees, from);
  const isAdjective = (index: number): boolean => vagueness.scales.hasAt(tokens, index);
  return at > from + 1 && !isAdjective(at) && isAdjective(at - 1) ? at - 1 : at;
}

function timeAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, results } = lexicon;
  if (kind === "fact") return undefined;
  const deadline = vagueness.times.endAt(tokens, at);
  if (deadline > 0) {
    // "Look for errors logged shortly before the crash" describes what is sought, and sets no deadline.
    if (isUnder(sentence, order, results.spottingVerbs) && at > (order?.at ?? 0)) return undefined;
    return { to: deadline, kind: "time", isPlain: kind === "order" || isDemanded(sentence, at) };
  }
  const habit = vagueness.habits.endAt(tokens, at);
  if (habit > 0) return { to: habit, kind: "amount" };
  const recency = vagueness.recencies.endAt(tokens, at);
  // "The most recent invoice" is one, and known.
  const isOne =
    vagueness.singlers.hasAt(tokens, at - 1) &&
    !sentence.lexicon.grammar.looksLike.plural?.test(keyAt(tokens, recency));
  if (recency > 0 && !isOne) return { to: recency, kind: "amount" };
  const speed = vagueness.speeds.endAt(tokens, skipPhrases(tokens, vagueness.degrees, at));
  // "Quickly scan the list" is a manner. "Reply quickly" is a deadline.
  const isDue = isUnder(sentence, order, results.passingVerbs) || isUnder(sentence, order, results.finishingVerbs);
  return speed > 0 && (kind !== "order" || (isDue && at !== (order?.at ?? 0) - 1))
    ? { to: speed, kind: kind === "test" ? "amount" : "time" }
    : undefined;
}

/** "Replies must go out promptly" is as much an order as "reply promptly". */
function isDemanded({ tokens, lexicon }: Sentence, at: number): boolean {
  return hasPhrase(tokens, lexicon.grammar.duties, clauseStart(tokens, at), at);
}

function amountAt({ tokens, lexicon }: Sentence, at: number, { kind }: Usage): FoundVague | undefined {
  const to = lexicon.vagueness.amounts.endAt(tokens, at);
  const isPrice = lexicon.vagueness.prices.endAt(tokens, at) > 0;
  return to > 0 && kind !== "fact" ? { to, kind: "amount", isPlain: isPrice } : undefined;
}

/** "Consider the financial side", "keep the budget in mind". */
function subjectAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  if (kind !== "order" || !order) return undefined;
  const aspect = vagueness.aspects.endAt(tokens, at);
  const isMinded = isUnder(sentence, order, vagueness.mindingVerbs);
  if (aspect > 0 && isMinded) return { to: aspect, kind: "subject" };
  const to = vagueness.constraints.endAt(tokens, at);
  const isBare = tokens.slice(order.at + 1, at).every(({ key }) => grammar.functionWords.has(key));
  const rest = skipPhrases(tokens, vagueness.mindingTails, to);
  const isOnlyMinded = !isUnder(sentence, order, vagueness.keepingVerbs) || rest > to;
  return isMinded && isBare && isOnlyMinded && at > order.at && isBareConstraint(sentence, at)
    ? { to, kind: "subject", noun: at }
    : undefined;
}

/** Whether a constraint stands at `at` with nothing more said of it: "the budget", "the budget in mind". */
export function isBareConstraint({ tokens, lexicon: { vagueness } }: Sentence, at: number): boolean {
  const to = vagueness.constraints.endAt(tokens, at);
  return to > 0 && isClauseBreak(tokens[skipPhrases(tokens, vagueness.mindingTails, to)]);
}

/** "A reasonable discount", "very large files". */
function qualityAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  const adjective = afterDegrees(sentence, at);
  const key = keyAt(tokens, adjective);
  if (!vagueness.scales.has(key) && !vagueness.judgements.has(key)) return undefined;
  // «Больше суммы заказа» compares with a value.
  if (!grammar.mayBeAttribute(key)) return undefined;
  if (vagueness.idioms.endAt(tokens, adjective) > 0) return undefined;
  const noun = measureAfter(sentence, adjective + 1);
  // "The large order" is one that the reader knows of.
  const isKnown = grammar.definites.hasAt(tokens, at - 1) && kind !== "test";
  if (noun === undefined) {
    // Any noun will do where the adjective decides what an order applies to.
    const isNoun =
      isWord(tokens[adjective + 1]) &&
      !grammar.functionWords.hasAt(tokens, adjective + 1) &&
      !vagueness.outcomes.hasAt(tokens, adjective + 1);
    const isGraded = adjective > at || vagueness.sizes.has(key) || vagueness.holders.hasAt(tokens, at - 1);
    const isSorted =
      (kind === "test" && !isUnder(sentence, order, lexicon.results.passingVerbs)) ||
      (kind === "order" && adjective > at && (order?.isNegated || vagueness.excesses.hasAt(tokens, at)));
    return isSorted && isNoun && isGraded && vagueness.scales.has(key)
      ? { to: adjective + 2, kind: "amount" }
      : undefined;
  }
  const isDatum = vagueness.limits.hasAt(tokens, noun) && !hasPhrase(tokens, grammar.negations);
  if (
    isKnown ||
    (kind === "fact" && !isDatum) ||
    (kind === "order" && isUnder(sentence, order, vagueness.studyingVerbs))
  ) {
    return undefined;
  }
  const isSum = vagueness.judgements.has(key) && vagueness.sums.hasAt(tokens, noun);
  const isLevel =
    vagueness.metrics.hasAt(tokens, noun) && !vagueness.fittings.has(key) && isGoalOfOrder(sentence, order, at);
  const isPlain = kind === "order" && (isSum || isLevel);
  return { to: noun + 1, kind: "quality", noun, isPlain };
}

/** Whether the phrase at `at` is itself what the order asks for: "ensure high coverage", not "use a CDN for low latency". */
function isGoalOfOrder(sentence: Sentence, order: Order | undefined, at: number): boolean {
  const { tokens, lexicon } = sentence;
  const object = order?.form === "present" || !order ? 0 : verbEnd(sentence, order, lexicon.vagueness.securingVerbs);
  return object > 0 && !order?.isNegated && skipPhrases(tokens, lexicon.grammar.articles, object) === at;
}

/** The head of the noun phrase at `from`, if it is a thing with a value: "rate" in "interest rate", not in "rate card". */
function measureAfter({ tokens, lexicon }: Sentence, from: number): number | undefined {
  const { grammar, vagueness } = lexicon;
  const isContent = (at: number): boolean => isWord(tokens[at]) && !grammar.functionWords.hasAt(tokens, at);
  for (let at = from; at < from + 3 && isContent(at); at++) {
    const key = keyAt(tokens, at);
    const next = keyAt(tokens, at + 1);
    const isHead =
      !grammar.stacksNouns || !isContent(at + 1) || grammar.verbOf(next) || grammar.looksLike.afterHeadNoun?.test(next);
    if (vagueness.measures.has(key) && isHead && (!grammar.stacksNouns || !vagueness.measures.has(next))) return at;
    if (!grammar.stacksNouns && !grammar.looksLikeModifier(key)) return undefined;
  }
  return undefined;
}

/** "Keep the budget low", "if it is too long", «Объём — небольшой». */
function predicateAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  const adjective = afterDegrees(sentence, at);
  const key = keyAt(tokens, adjective);
  const level = vagueness.levels.endAt(tokens, adjective);
  const isScale = vagueness.scales.has(key);
  const isBrief = vagueness.brevities.has(key);
  if (!level && !isScale && !isBrief && !vagueness.judgements.has(key)) return undefined;
  const to = level || adjective + 1;
  const next = keyAt(tokens, to);
  if (grammar.comparers.endAt(tokens, to) > 0) return undefined;
  const isLast = !isWord(tokens[to]) || grammar.functionWords.has(next) || vagueness.sufficiency.has(next);
  if (!isLast && !ordersIn(sentence).some((each) => each.at === to)) return undefined;

  const start = clauseStart(tokens, at);
  const isLabelled = start === skipBack(sentence, at) && /[:—]/.test(keyAt(tokens, start - 1));
  const subjectFrom = Math.max(isLabelled ? clauseStart(tokens, start - 1) : start, at - 7);
  const noun = firstPhrase(tokens, vagueness.measures, subjectFrom, at)?.from;
  const isKept = kind === "order" && isUnder(sentence, order, vagueness.keepingVerbs) && (order?.at ?? 0) >= start;
  const isLinked = grammar.omitsCopula || hasPhrase(tokens, grammar.copulas, Math.max(start, at - 3), at);
  const from = level && order && at - order.at <= 5 ? order.at : at;

  if (isKept && isBrief) {
    if (isNounOfPhrase(sentence, at)) return undefined;
    return { from, to, kind: "length", isPlain: at > (order?.at ?? 0) + 1 && vagueness.scales.has(key) };
  }
  if (isKept && noun !== undefined) {
    const isFigure = noun === at - 1 && vagueness.sums.or(vagueness.metrics).hasAt(tokens, noun);
    return { from, to, kind: "amount", noun, isPlain: isFigure && !level };
  }
  if (level) return undefined;
  if (adjective > at && isScale && kind !== "fact") {
    // "Do not make it too long" sets a limit without saying what it is.
    const isLimit = (isKept && order?.isNegated) || (kind === "need" && isDemanded(sentence, at));
    const isPlain = isLimit && vagueness.excesses.hasAt(tokens, at) && vagueness.sizes.has(key);
    return { to, kind: "amount", noun, isPlain };
  }
  if (isScale && kind !== "fact" && vagueness.sufficiency.hasAt(tokens, to)) return { to: to + 1, kind: "amount" };
  if (noun === undefined || !(isLinked || isLabelled)) return undefined;
  const isDatum = (isLabelled && tokens.length <= 8) || vagueness.limits.hasAt(tokens, noun);
  return kind !== "fact" || isDatum ? { to, kind: isBrief ? "length" : "amount", noun } : undefined;
}

/** "Brief" is a length in "keep the reply brief", and a document in "keep the project brief up to date". */
function isNounOfPhrase({ tokens, lexicon: { grammar, results, vagueness } }: Sentence, at: number): boolean {
  if (!results.resultNouns.hasAt(tokens, at)) return false;
  const texts = anyOf(results.artefacts, results.resultNouns, results.vagueResults, vagueness.lengthUnits);
  const before = keyAt(tokens, at - 1);
  if (grammar.definites.has(before) || grammar.articles.has(before)) return !grammar.pronouns.has(before);
  const isText = texts.has(before) || grammar.looksLike.plural?.test(before) || grammar.copulas.has(before);
  return !isText && !isClauseBreak(tokens[at + 1]) && !grammar.listJoiners.hasAt(tokens, at + 1);
}

/** Where the little words before `index` begin: "not" in "Budget: not large". */
function skipBack({ tokens, lexicon }: Sentence, index: number): number {
  let at = index;
  while (lexicon.grammar.negations.hasAt(tokens, at - 1)) at--;
  return at;
}

/** "Write a short reply". */
function lengthAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, results } = lexicon;
  const adjective = skipPhrases(tokens, vagueness.degrees, at);
  const isWritten = kind === "order" && isUnder(sentence, order, results.authoringVerbs);
  if (!isWritten || !vagueness.brevities.hasAt(tokens, adjective)) return undefined;
  // "A short, lively blog post" has a second adjective.
  const isPaired = keyAt(tokens, adjective + 1) === "," || lexicon.grammar.listJoiners.hasAt(tokens, adjective + 1);
  const last = isPaired ? adjective + 2 : adjective;
  const end = Math.min(last + 3, clauseEnd(tokens, last));
  const noun = firstPhrase(tokens, anyOf(results.artefacts, results.resultNouns, vagueness.pieces), last + 1, end);
  // A summary is short by its nature, and "concise" is a style. A short article may have 200 words or 2,000.
  const isPlain = vagueness.scales.hasAt(tokens, adjective) && vagueness.pieces.hasAt(tokens, noun?.from ?? -1);
  return noun && { to: noun.to, kind: "length", isPlain };
}

/** "If sales dropped sharply", "raise it a little". */
function bulkAt(sentence: Sentence, at: number, { kind, order }: Usage): FoundVague | undefined {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  const bulk =
    vagueness.bulks.endAt(tokens, at) || vagueness.bulks.endAt(tokens, skipPhrases(tokens, vagueness.degrees, at));
  if (bulk > 0 && kind === "test") return { to: bulk, kind: "amount" };
  const to = Math.max(bulk, vagueness.dabs.endAt(tokens, at));
  if (to === 0 || kind === "fact") return undefined;
  const near = [Math.max(clauseStart(tokens, at), at - 7), Math.min(clauseEnd(tokens, to), to + 2)] as const;
  const isChanged =
    hasPhrase(tokens, vagueness.changingVerbs, ...near) || isUnder(sentence, order, vagueness.changingVerbs);
  // "A little warmth" and "slightly formal" are qualities.
  const next = keyAt(tokens, to);
  const isAmount =
    !isWord(tokens[to]) ||
    [grammar.functionWords, vagueness.measures, vagueness.changingVerbs].some((words) => words.has(next));
  return isChanged && isAmount && !grammar.word.of.has(next) ? { to, kind: "amount" } : undefined;
}

/** "Leave enough room". */
function sufficiencyAt({ tokens, lexicon }: Sentence, at: number, { kind }: Usage): FoundVague | undefined {
  const { vagueness, grammar } = lexicon;
  const noun = keyAt(tokens, at + 1);
  const isCounted = vagueness.measures.has(noun) || vagueness.stuffs.has(noun) || vagueness.isCountable(noun);
  // "Enough time to reach the gate" says what it must be enough for.
  const hasPurpose = grammar.reasons.hasAt(tokens, at + 3) || grammar.word.to.hasAt(tokens, at + 2);
  return vagueness.sufficiency.hasAt(tokens, at) && isCounted && !hasPurpose && kind !== "fact"
    ? { to: at + 2, kind: "amount" }
    : undefined;
}
