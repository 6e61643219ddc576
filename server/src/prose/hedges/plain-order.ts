// Rewrites a hedged instruction as a plain order, minding commas, capitals and the verb's form.
import { withCaseOf } from "../../language/capitals.ts";
import { isCapitalAt } from "../../language/letters.ts";
import { hasPhrase, skipPhrases } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { isWord, keyAt, type Stretch, type Token } from "../../language/tokens.ts";
import { textOf } from "../lines.ts";
import { clauseEnd, clauseStart, isClauseBreak, ordersIn } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import { isRequirement } from "./asides.ts";
import type { Hedge } from "./hedge.ts";

export interface Change {
  range: Range;
  text: string;
}

/** Undefined where no grammatical rewrite is known. */
export function plainOrder(sentence: Sentence, hedge: Hedge, isPolite: boolean): Change[] | undefined {
  const { tokens } = sentence;
  if (hedge.kind === "evasion" || hasDependentWords(sentence, hedge)) return undefined;
  const orders = ordersIn(sentence);
  // Without its hedge, a wish such as "Ideally a table" would be no order at all.
  const isFragment = hedge.from === 0 && orders.length === 0 && !isRequirement(sentence);
  if (hedge.kind === "aside" && isFragment) return undefined;

  const words =
    hedge.verb === undefined ? new Map<number, string>() : imperatives(sentence, hedge, hedge.verb, isPolite);
  const lifted = words && withItsPunctuation(sentence, hedge);
  if (!words || !lifted) return undefined;
  const { text } = sentence.passage;
  const changes: Change[] = [];

  const [first, next] = [tokens[lifted.from] as Token, tokens[lifted.to]];
  const before = tokens[lifted.from - 1];
  const opensText = !before || (isClauseBreak(before) && isCapitalAt(text, first.start));
  if (next && (opensText || before?.key === "(") && next.kind !== "mark") {
    const word = words.get(lifted.to) ?? textOf(text, next);
    words.delete(lifted.to);
    const emphasis = text.slice((tokens[lifted.to - 1] as Token).end, next.start).replace(/\s+/g, "");
    const opening =
      isWord(next) && isCapitalAt(text, first.start) && !/[_.]|.\p{Lu}/u.test(word)
        ? withCaseOf(textOf(text, first), word)
        : word;
    changes.push({ range: { start: first.start, end: next.end }, text: emphasis + opening });
  } else if (before) {
    changes.push(removal(text, before, first, tokens[lifted.to - 1] as Token));
  } else return undefined;

  for (const [index, word] of words) changes.push({ range: tokens[index] as Token, text: word });
  const last = tokens.at(-1) as Token;
  if (last.key === "?") changes.push({ range: last, text: "." });
  return changes.map(({ range, text: replacement }) => ({
    range: { start: range.start, end: range.end },
    text: replacement,
  }));
}

/** Whether removing the hedge would leave the words around it ungrammatical: «если вдруг…», «…можно и не». */
function hasDependentWords({ tokens, lexicon }: Sentence, { from, to, verb = to }: Hedge): boolean {
  const { grammar, hedges } = lexicon;
  const start = clauseStart(tokens, from);
  const before = tokens.slice(start, from);
  if (before.length <= 2 && hasPhrase(before, grammar.conditionals)) return true;
  const leaning = [hedges.openers, hedges.modals, hedges.leftovers];
  return leaning.some((words) => hasPhrase(tokens, words, to, verb)) || hedges.leftovers.has(before.at(-1)?.key);
}

/** Takes the words out with the space before them. A line break there stays, and the space after them goes instead. */
function removal(text: string, before: Token, first: Token, last: Token): Change {
  const gap = text.slice(before.end, first.start);
  const isWrapped = /[\r\n]/.test(gap) && text[last.end] === " ";
  const range = isWrapped ? { start: first.start, end: last.end + 1 } : { start: before.end, end: last.end };
  const kept = isWrapped ? "" : gap.replace(/\s+$/, "");
  return { range, text: kept };
}

/** The hedge with the commas, brackets or dash that only set it off. */
function withItsPunctuation(sentence: Sentence, { from, to }: Hedge): Stretch | undefined {
  const { tokens, lexicon } = sentence;
  const { grammar } = lexicon;
  const [before, after] = [keyAt(tokens, from - 1), keyAt(tokens, to)];
  const [isOpened, isClosed] = [before, after].map((key) => key === "," || key === "—");
  if (before === "(" && after === ")") return { from: from - 1, to: to + 1 };
  if (!tokens[to] || /^[.!?;:)…]$/.test(after)) {
    if (from === 0) return after === ":" && tokens[to + 1] ? { from, to: to + 1 } : undefined;
    const start = isOpened ? from - 1 : from;
    return grammar.coordinators.hasAt(tokens, start - 1) ? undefined : { from: start, to };
  }
  const orders = ordersIn(sentence);
  const hasOrder = (start: number, end: number): boolean => orders.some(({ at }) => at >= start && at < end);
  if (!isOpened) {
    // In "Add a chart if you can, then sign" the comma belongs to the sentence.
    const endsClause = hasOrder(clauseStart(tokens, from), from) && !grammar.coordinators.has(before);
    return { from, to: isClosed && !endsClause ? to + 1 : to };
  }
  // «Имена, наверное, лучше скрыть» has its closing comma inside the hedge.
  if (!isClosed && !tokens.slice(from, to).some(({ key }) => key === ",")) return { from, to };

  const earlier = clauseStart(tokens, from - 1);
  const closesClause =
    hasPhrase(tokens, grammar.subordinators, earlier, Math.min(earlier + 2, from)) &&
    (earlier > 0 || grammar.conditionals.endAt(tokens, earlier) > 0);
  const end = isClosed ? to + 1 : to;
  const opensClause =
    grammar.subordinators.endAt(tokens, end) > 0 || (hasOrder(earlier, from) && hasOrder(end, clauseEnd(tokens, end)));
  return { from: closesClause || opensClause ? from : from - 1, to: end };
}

/** The new spelling of each word that changes, by index: the governed verb, any verb joined to it, and "not". */
function imperatives(
  { tokens, lexicon, passage }: Sentence,
  hedge: Hedge,
  verbAt: number,
  isPolite: boolean,
): Map<number, string> | undefined {
  const { grammar, wording } = lexicon;
  const words = new Map<number, string>();
  const governed = keyAt(tokens, verbAt);
  const form = grammar.verbOf(governed)?.form ?? (grammar.looksLike.gerund?.test(governed) ? "gerund" : "imperative");
  const negation = tokens.findIndex(
    (token, index) => index >= hedge.to && index < verbAt && grammar.negations.has(token.key),
  );
  if (grammar.word.not.hasAt(tokens, negation)) words.set(negation, wording.prohibition);
  // "Try not to" has the negation inside it.
  const isInside = grammar.word.not.hasAt(tokens, hedge.to - 2) && grammar.word.to.hasAt(tokens, hedge.to - 1);
  if (isInside) words.set(verbAt, `${wording.prohibition} ${textOf(passage.text, tokens[verbAt] as Token)}`);
  if (form === "imperative") return words;

  const addressed =
    hedge.from < hedge.to
      ? tokens
          .slice(hedge.from, hedge.to)
          .map(({ key }) => grammar.verbOf(key)?.isPolite)
          .find((polite) => polite !== undefined)
      : undefined;
  for (let at = verbAt; at < tokens.length; at++) {
    const verb = grammar.verbOf(keyAt(tokens, at));
    if (at > verbAt && (verb?.form !== form || !isJoinedVerb({ tokens, lexicon }, verbAt, at))) continue;
    const imperative = verb && grammar.imperativeOf(verb.lemma, addressed ?? isPolite);
    if (!imperative) return undefined;
    words.set(at, withCaseOf(textOf(passage.text, tokens[at] as Token), imperative));
  }
  return words;
}

/** The second verb of «найти и исправить», but not of «решить, стоит ли исправить». */
function isJoinedVerb(
  { tokens, lexicon }: Pick<Sentence, "tokens" | "lexicon">,
  first: number,
  index: number,
): boolean {
  const { grammar } = lexicon;
  const joiner = tokens.findLastIndex(
    ({ key }, at) => at > first && at < index && (key === "," || grammar.coordinators.has(key)),
  );
  if (joiner < 0 || hasPhrase(tokens, grammar.subordinators, Math.max(first, clauseStart(tokens, index)), index))
    return false;
  const between = skipPhrases(tokens, grammar.fillers, joiner + 1);
  if (between >= index || grammar.negations.endAt(tokens, between) === index) return true;
  return (
    grammar.hasDistinctVerbForms &&
    !tokens
      .slice(joiner, index)
      .some(({ key }) => grammar.verbOf(key) || grammar.obligations.has(key) || lexicon.hedges.modals.has(key))
  );
}
