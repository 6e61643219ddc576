// The result that one sentence names: its parts, or one artefact.

import { isCapitalAt } from "../../language/letters.ts";
import { hasPhrase, skipPhrases } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { isWord, keyAt, rangeOf, type Token } from "../../language/tokens.ts";
import { trimDecoration } from "../../prose/labels.ts";
import { headOf, isVagueResult } from "../../prose/nouns.ts";
import { clauseEnd, ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";
import { afterPerson, type Enumeration, enumerationAt, type WrittenField } from "./enumeration.ts";
import { ANNOUNCERS, type Cue, partNounEnd } from "./handoff-cues.ts";

const TERSE = 5;
const LONGEST_LONE_NAME = 3;
const SEGMENT_ENDS = /^[,;:—(→|]$/;

export function inlineFields(sentence: Sentence, cue: Cue): WrittenField[] {
  const { tokens } = sentence;
  const marked = markedNames(sentence, cue);
  if (marked.length > 1) return marked;
  const after = (from: number, isMark: (key: string) => boolean): number =>
    tokens.findIndex(({ key }, index) => index >= from && isMark(key)) + 1;
  const colon = after(Math.max(cue.end, 1), (key) => ANNOUNCERS.has(key));
  const object = afterPreamble(sentence, colon || objectStart(sentence, cue.end));
  const isLed = object > (colon || objectStart(sentence, cue.end));

  // Where the list of parts may start, each with whether a colon or a word announces it.
  const starts: [number, boolean][] = [
    [colon > 0 || isLed || (cue.kind !== "making" && cue.end > 0) ? object : 0, cue.isExplicit || isLed],
    [colon, true],
    [colon > 0 ? 0 : partNounEnd(sentence, object), true],
    [cue.kind === "passing" ? after(cue.end, (key) => key === "—") : 0, false],
    [cue.kind === "passing" ? after(cue.end, (key) => key === "(") : 0, false],
  ];
  for (const [start, isAnnounced] of starts) {
    const enumeration = start > 0 ? enumerationAt(sentence, start) : undefined;
    if (enumeration && namesParts(sentence, cue, enumeration, isAnnounced)) return enumeration.fields;
  }
  return cue.kind === "passing" && colon > 0 ? loneName(sentence, colon) : [];
}

/** "Pass on: Late orders" names one field. "Output: JSON" and "Output: Cover letter" tell what the whole result is. */
function loneName(sentence: Sentence, from: number): WrittenField[] {
  const { tokens, passage, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const to = tokens.length - Number(tokens.at(-1)?.key === ".");
  const words = tokens.slice(from, to);
  const isName =
    words.length <= LONGEST_LONE_NAME &&
    words.every(isWord) &&
    isCapitalAt(passage.text, words[0]?.start) &&
    !grammar.determiners.hasAt(words, 0) &&
    !ordersIn(sentence).some(({ at }) => at >= from);
  const isWhole = [results.shapes, results.artefacts, results.exclusives].some((list) => hasPhrase(words, list));
  if (words.length === 0 || !isName || isWhole || isVagueResult(words, lexicon)) return [];
  return [{ name: rangeOf(tokens, { from, to }), hint: "" }];
}

/** A label that passes on one thing with a name of its own: "Pass on: Summary", «Передаёт: Таблица периодов». */
export function namesWholeResult({ tokens, passage }: Sentence, { kind }: Cue): boolean {
  const name = tokens.slice(tokens.findIndex(({ key }) => key === ":") + 1).filter(({ key }) => key !== ".");
  const isShort = name.length < tokens.length - 1 && name.length <= LONGEST_LONE_NAME && name.every(isWord);
  return (
    kind === "passing" &&
    isShort &&
    /^\p{Lu}\p{Ll}/u.test(passage.text.slice(name[0]?.start, name[0]?.end)) &&
    name.length > 0
  );
}

function namesParts(sentence: Sentence, cue: Cue, { items }: Enumeration, isAnnounced: boolean): boolean {
  const { lexicon } = sentence;
  const isLong = items.length > 2;
  // "What to cut, when, and what it costs" are parts. "What you found and what you think" are not.
  const isQuestion = (item: Token[]): boolean => isLong && hasPhrase(item, lexicon.grammar.subordinators, 0, 2);
  const named = items.filter((item) => isQuestion(item) || !isVagueResult(item, lexicon)).length;
  const isTerse = items.every((item) => item.length <= TERSE || isQuestion(item));
  const isLaidOut = partNounEnd(sentence, 0) > 0;
  const isEmpty = (item: Token[]): boolean =>
    !isQuestion(item) && item.every(({ kind, key }) => kind === "number" || lexicon.grammar.prepositions.has(key));
  // «…целиком, с шапкой» goes on describing one thing.
  const describes = (item: Token[]): boolean => lexicon.grammar.prepositions.hasAt(item, 0) && !isQuestion(item);
  if (!cue.isExplicit && items.slice(1).some(describes)) return false;
  if (items.some(isEmpty) || items.every(([first]) => first?.kind === "number")) return false;
  const areTitles = items.every(([first]) => isCapitalAt(sentence.passage.text, first?.start));
  if (items.length < 2 || (named === 0 && !(isAnnounced && cue.isExplicit && (isLong || areTitles)))) return false;
  if (cue.kind === "hinted") return isTerse && named * 2 > items.length && (isLong || isLaidOut);
  if (cue.kind === "making" && !isLong && !isLaidOut) return false;
  return (isAnnounced && cue.isExplicit) || (isTerse && named * 2 >= items.length);
}

/** Names set off by bold type, quotes or backticks, with nothing but commas, "and" and brackets between them. */
function markedNames(sentence: Sentence, cue: Cue): WrittenField[] {
  const { tokens, passage, lexicon } = sentence;
  const start = tokens[cue.end]?.start ?? sentence.end;
  const source = passage.text.slice(Math.max(0, start - 2), sentence.end + 2);
  const offset = Math.max(0, start - 2);
  let run: (WrittenField & Range)[] = [];
  let best = run;
  for (const match of source.matchAll(
    /(\*\*[^*\n]{1,60}\*\*|`[^`\n]{1,60}`|["“«][^"“”«»]{1,60}["”»])(?:\s*(\([^()]{1,120}\)))?/g,
  )) {
    const [whole, name = "", hint = ""] = match;
    const at = offset + match.index;
    const previous = run.at(-1);
    const between = tokens.filter((token) => token.start >= (previous?.end ?? at) && token.end <= at);
    const isJoined = between.every(
      ({ key }) => /^[,;/|]$/.test(key) || lexicon.grammar.listJoiners.has(key) || lexicon.grammar.articles.has(key),
    );
    if (!isJoined) run = [];
    run.push({
      start: at,
      end: at + whole.length,
      name: trimDecoration(passage.text, { start: at, end: at + name.length }),
      hint,
    });
    if (run.length > best.length) best = run;
  }
  const isTail = tokens.filter((token) => token.start >= (best.at(-1)?.end ?? 0) && isWord(token)).length <= 4;
  const isChoice = tokens.some(
    (token) => token.start >= (best.at(-1)?.end ?? 0) && lexicon.results.choiceJoiners.has(token.key),
  );
  const isSpoken =
    cue.order !== undefined && verbEnd(sentence, cue.order, lexicon.hedges.sayingVerbs) > 0 && !cue.isExplicit;
  return isTail && !isChoice && !isSpoken ? best.map(({ name, hint }) => ({ name, hint })) : [];
}

/** Past "a table whose columns are" or «перечень, где в каждой строке есть», to the first part. */
function afterPreamble(sentence: Sentence, from: number): number {
  const { tokens } = sentence;
  let at = from;
  for (;;) {
    let end = at;
    while (tokens[end] && !SEGMENT_ENDS.test(keyAt(tokens, end))) end++;
    const lead = lastLeadEnd(sentence, at, end, from);
    if (lead > 0 && lead < end) return objectStart(sentence, lead);
    if (!tokens[end] || (lead === 0 && !isPreamble(sentence, at, end))) return at;
    at = end + 1;
  }
}

/** The index after the last words in `from`..`to` that lead to the parts, else 0. */
function lastLeadEnd(sentence: Sentence, from: number, to: number, objectAt: number): number {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const parts = partNounEnd(sentence, from);
  let lead = parts <= to ? parts : 0;
  for (let at = from; at < to; at++) {
    // In "the price with VAT" the word leads to nothing. In "a table with" and "each item with" it does.
    const wholes = [results.shapes, results.vagueResults, results.artefacts, results.perItem, results.partNouns];
    const isOfWhole =
      at === objectAt || wholes.some((words) => hasPhrase(tokens, words, Math.max(0, objectAt - 6), at));
    const container = isOfWhole ? Math.max(results.containers.endAt(tokens, at), results.layouts.endAt(tokens, at)) : 0;
    const isInQuestion =
      hasPhrase(tokens, grammar.questionWords, from, at) && !results.layoutNouns.hasAt(tokens, at - 1);
    const named =
      at === skipPhrases(tokens, grammar.articles, objectAt) && results.layoutNouns.hasAt(tokens, at) && at + 1 < to
        ? at + 1
        : 0;
    lead = Math.max(
      lead,
      container,
      named,
      results.flowVerbs.endAt(tokens, at),
      isInQuestion ? 0 : results.links.endAt(tokens, at),
    );
  }
  return lead;
}

/** "For every line", "one row per edit", "three matters". */
function isPreamble(sentence: Sentence, from: number, to: number): boolean {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const first = keyAt(tokens, skipPhrases(tokens, grammar.articles, from));
  const isPerItem =
    hasPhrase(tokens, results.eachItem, from, to) &&
    (grammar.prepositions.has(first) || grammar.numberWords.has(first) || keyAt(tokens, to) === "—");
  const isLastShape = results.shapes.hasAt(tokens, to - 1) && to - from <= 3;
  const goesOn =
    keyAt(tokens, to) !== "," ||
    [results.containers, grammar.subordinators].some((words) => words.endAt(tokens, to + 1) > 0);
  return from === to || isPerItem || (isLastShape && goesOn);
}

/** Past "on to the next role", «юристу» or "for the record", to what is passed. */
function objectStart(sentence: Sentence, from: number): number {
  const { tokens, lexicon } = sentence;
  const { grammar, results } = lexicon;
  let at = from;
  for (let last = -1; at !== last; ) {
    last = at;
    for (const words of [results.particles, results.recipients, results.exclusives])
      at = skipPhrases(tokens, words, at);
    const noun = skipPhrases(tokens, grammar.articles, at);
    const person = afterPerson(sentence, noun);
    const next = keyAt(tokens, person);
    const isDative = grammar.looksLike.dative
      ? grammar.looksLike.dative.test(keyAt(tokens, person - 1))
      : grammar.determiners.has(next) || results.particles.has(next) || grammar.questionWords.has(next);
    if (results.recipients.endAt(tokens, noun) > 0) at = noun;
    else if (person > noun && isDative) at = person;
    else if (grammar.prepositions.hasAt(tokens, at) && results.eachItem.hasAt(tokens, at + 1)) {
      at += isWord(tokens[at + 2]) ? 3 : 2;
    } else if (results.purposes.endAt(tokens, at) > 0) at = results.purposes.endAt(tokens, at);
  }
  return at;
}

/** "Output only the SQL query", "Write the cover letter": a result that is whole in itself. */
export function namesArtefact(sentence: Sentence, cue: Cue): boolean {
  const { tokens, lexicon } = sentence;
  const { results, vagueness } = lexicon;
  const colon = tokens.findIndex(
    ({ key }, index) => index >= cue.end && (ANNOUNCERS.has(key) || (key === "—" && !cue.order)),
  );
  const start = colon >= 0 && cue.kind === "passing" ? colon + 1 : objectStart(sentence, cue.end);
  const object = tokens.slice(start, clauseEnd(tokens, start));
  const head = headOf(
    object.filter(({ key }) => !results.exclusives.has(key) && !lexicon.grammar.numberWords.has(key)),
    lexicon,
  );
  // «Только перевод верни» has its object first.
  const noun =
    head ?? (lexicon.grammar.hasFreeWordOrder ? tokens.find(({ key }) => results.artefacts.has(key)) : undefined);
  if (!noun) return false;
  if (results.artefacts.has(noun.key))
    return (
      cue.kind === "passing" || cue.order === undefined || verbEnd(sentence, cue.order, results.authoringVerbs) > 0
    );
  if (cue.kind !== "passing" || (!cue.order && colon < 0 && !hasPhrase(tokens, results.exclusives))) return false;
  const isSingledOut =
    hasPhrase(tokens, results.exclusives) &&
    !results.emptyResults.has(noun.key) &&
    !lexicon.grammar.functionWords.has(noun.key);
  return (
    isSingledOut ||
    (noun.kind !== "word" && noun.kind !== "number") ||
    (!isVagueResult(object, lexicon) && (vagueness.measures.has(noun.key) || colon >= 0))
  );
}
