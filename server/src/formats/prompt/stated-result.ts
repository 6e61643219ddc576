// For other tools' files, where we ask only whether an agent says what it returns, and not for its fields.

import type { Lexicon } from "../../language/lexicon/index.ts";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, firstPhrase, hasPhrase, skipPhrases } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import { remember, rememberByKey } from "../../language/remember.ts";
import { isWord, type Token, tokenize } from "../../language/tokens.ts";
import { type Word, wordOf } from "../../language/words.ts";
import type { Handoff } from "../../model/chain.ts";
import { type Line, openTokensOf, textOf } from "../../prose/lines.ts";
import { headOf, isVagueResult, objectAt } from "../../prose/nouns.ts";
import { clauseEnd, type Order, ordersIn, ordersWith, verbEnd } from "../../prose/orders.ts";
import type { Prose, Sentence } from "../../prose/prose.ts";
import { blockAt } from "./block-fields.ts";
import { enumerationAt } from "./enumeration.ts";
import { handoffOf } from "./handoff.ts";

const resultTitles = inAnyLanguage(({ results }) => results.resultTitles);
const otherTitles = inAnyLanguage(({ results }) => results.otherTitles);
const formatWords = inAnyLanguage(({ results }) => results.formatWords);
const titleWords = resultTitles.or(formatWords);
const shapeWords = inAnyLanguage(({ results }) => anyOf(results.shapes, results.partNouns));
const reports = inAnyLanguage(({ results }) => results.reports);
const lookingBack = inAnyLanguage(({ results }) => results.lookingBack);
const LONGEST_OBJECT = 7;

/** The nouns that name no result. "A report" will do for a caller, and not for the next task of a crew. */
type EmptyNouns = "emptyResults" | "vagueResults";

/** Where a lone agent says what it gives back to its caller. Nothing reads its fields, so none are looked for. */
export function readHandoff(prose: Prose, empties: EmptyNouns = "emptyResults"): Handoff | undefined {
  const { text } = prose.passage;
  // The search runs backwards, because a prompt mostly describes its result at the end.
  const place =
    prose.lines.findLast((line, index) => isResultHeading(text, line) && !isEmptyResultSection(prose, index)) ??
    prose.sentences.findLast(
      (sentence) => statesResult(prose, sentence, empties) && !isResultHeading(text, sentence.line),
    );
  return place && handoffOf(prose, { start: place.start, end: place.end, fields: [] });
}

/** A section that only says "return your findings", with no list or pattern, has a title and no result. */
function isEmptyResultSection(prose: Prose, title: number): boolean {
  const { lines, sentences } = prose;
  if (lines[title]?.kind !== "heading") return false;
  let end = title + 1;
  while (lines[end]?.kind === "text" || lines[end]?.kind === "blank") end++;
  const next = lines[end];
  if (next && (next.kind !== "heading" || next.marker.length > lines[title].marker.length)) return false;
  const after = (line: number): number => lastAtOrBefore(sentences, line, ({ lineIndex }) => lineIndex) + 1;
  const own = sentences.slice(after(title), after(end - 1));
  const returnsNothing = (sentence: Sentence): boolean =>
    returningOrders(sentence).some((order) => isEmptyReturn(sentence, order, "emptyResults"));
  return own.some(returnsNothing) && !own.some((sentence) => namesParts(prose, sentence));
}

function namesParts(prose: Prose, sentence: Sentence): boolean {
  const { recordingVerbs } = sentence.lexicon.results;
  return statesResult(prose, sentence, "emptyResults") || ordersWith(sentence, recordingVerbs).length > 0;
}

function isResultHeading(text: string, line: Line): boolean {
  const { kind, content } = line;
  if (kind === "blank" || kind === "code" || content.end - content.start >= 80) return false;
  if (kind !== "heading" && text[content.start] !== "<" && text[content.start] !== "*") return false;
  const tokens = titleTokens(text, line);
  return hasPhrase(tokens, titleWords) && isResultTitle(tokens);
}

/** `<output_format>` is two words. */
function titleTokens(text: string, line: Line): Token[] {
  const title = textOf(text, line.content);
  return title.includes("_") ? tokenize(title.replaceAll("_", " "), undefined, false) : openTokensOf(text, line);
}

/** "Final report" and a bare "Format", but not "Incident response" or "Commit format". */
function isResultTitle(tokens: Token[]): boolean {
  const colon = tokens.findIndex(({ key }) => key === ":");
  const [first, ...others] = (colon < 0 ? tokens : tokens.slice(0, colon)).filter(isWord);
  return (
    (hasPhrase(tokens, resultTitles) && !hasPhrase(tokens, otherTitles)) ||
    (others.length === 0 && formatWords.has(first?.key))
  );
}

const resultWordTest = remember(({ grammar, results }: Lexicon) => {
  const words = anyOf(resultTitles, formatWords, results.reports, results.returningVerbs, results.handingBackVerbs);
  const opens = (form: string | undefined): boolean => form !== undefined && words.mayOpenWith(wordOf(form));
  const isInflected = rememberByKey((key) => opens(grammar.verbOf(key)?.lemma) || opens(grammar.presentOf(key)));
  return (word: Word): boolean =>
    words.mayOpenWith(word) || (grammar.mayBeInflected(word.key) && isInflected(word.key));
});

/** Rules out most sentences cheaply, before their orders are parsed. */
function hasResultWord({ tokens, lexicon }: Sentence): boolean {
  const isResultWord = resultWordTest(lexicon);
  for (let at = 0; at < tokens.length; at++) if (isResultWord((tokens[at] as Token).word)) return true;
  return false;
}

function statesResult({ lines }: Prose, sentence: Sentence, empties: EmptyNouns): boolean {
  const { tokens, lexicon } = sentence;
  const { results } = lexicon;
  if (givesOutline(lines, sentence)) return true;
  if (!hasResultWord(sentence)) return false;
  const colon = tokens.slice(0, 6).findIndex(({ key }) => key === ":");
  if (colon > 0 && isResultTitle(tokens.slice(0, colon))) return true;
  const noun = firstPhrase(tokens, results.reports, 0, 4);
  // «Каждое замечание содержит: …»
  if (noun && hasPhrase(tokens, results.duties.or(results.containers), noun.to, noun.to + 2)) return true;

  return returningOrders(sentence).some((order) => {
    if (isEmptyReturn(sentence, order, empties) && !isAboveLayout(lines, sentence)) return false;
    const object = objectAt(sentence, order.at + 1).slice(0, LONGEST_OBJECT);
    const isHandedBack =
      verbEnd(sentence, order, results.handingBackVerbs) > 0 && !lexicon.grammar.word.to.hasAt(object, 0);
    const isListed = object.length <= 3 && tokens.at(-1)?.key === ":";
    const before = lexicon.grammar.hasFreeWordOrder ? tokens.slice(Math.max(0, order.at - 2), order.at) : [];
    return isHandedBack || isListed || hasPhrase([...before, ...object], results.reports.or(results.shapes));
  });
}

/** "Write a specification with this structure:" above that structure. */
function givesOutline(lines: readonly Line[], sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  const isAnnounced = tokens.at(-1)?.key === ":" && hasPhrase(tokens, lexicon.results.outlines, tokens.length - 4);
  return isAnnounced && isAboveLayout(lines, sentence) && ordersWith(sentence, lexicon.results.makingVerbs).length > 0;
}

function returningOrders(sentence: Sentence): Order[] {
  const { returningVerbs, handingBackVerbs } = sentence.lexicon.results;
  return ordersWith(sentence, returningVerbs.or(handingBackVerbs));
}

/** "Return your findings to the caller", with nothing after it that could be a part or a shape. */
function isEmptyReturn(sentence: Sentence, order: Order, empties: EmptyNouns): boolean {
  const { tokens, lexicon } = sentence;
  const { grammar, results } = lexicon;
  const from = skipPhrases(tokens, results.particles, order.at + 1);
  const head = headOf(objectAt(sentence, from), lexicon);
  if (!head || !results[empties].has(head.key) || grammar.functionWords.has(head.key)) return false;
  const rest = tokens.slice(from, -1);
  const goesOn = anyOf(shapeWords, formatWords, results.containers, results.layouts, grammar.listJoiners);
  return rest.every(isWord) && tokens.at(-1)?.key !== ":" && !hasPhrase(rest, goesOn);
}

function isAboveLayout(lines: readonly Line[], { line, lineIndex }: Sentence): boolean {
  const below = lines.slice(lineIndex + 1, lineIndex + 3).find(({ kind }) => kind !== "blank");
  const isSibling = line.kind === "item" && below?.kind === "item" && below.indent <= line.indent;
  return below !== undefined && isLayout(below) && !isSibling;
}

function isLayout({ kind }: Line): boolean {
  return kind === "item" || kind === "table" || kind === "fence";
}

/** Whether a request to the next agent rests on what this one has reported: "fix the issues listed above". */
export function pointsAtResult(request: string): boolean {
  const tokens = tokenize(request);
  return hasPhrase(tokens, lookingBack) && hasPhrase(tokens, reports);
}

/** For text that is wholly the description of a result. It names no parts only when it is about a vague noun alone. */
export function readExpectedOutput(prose: Prose): Handoff | undefined {
  const { passage, lines, sentences } = prose;
  const whole = { start: 0, end: passage.text.length };
  const laidOut = lines.findIndex((line) => isLayout(line) || line.kind === "heading");
  if (laidOut >= 0) return handoffOf(prose, { ...whole, fields: blockAt(passage.text, lines, laidOut)?.fields ?? [] });

  for (const sentence of sentences) {
    const { tokens, lexicon } = sentence;
    const start = tokens.findIndex(({ key }) => key === ":") + 1 || firstPhrase(tokens, lexicon.results.containers)?.to;
    const { fields } = enumerationAt(sentence, start ?? 0);
    if (start && fields.length > 1) return handoffOf(prose, { ...whole, fields });
  }
  const [first] = sentences;
  if (!first) return /\S/.test(passage.text) ? handoffOf(prose, { ...whole, fields: [] }) : undefined;
  // In "a clear and detailed report" the "and" joins no parts.
  const subject = subjectOf(first);
  const noun = firstPhrase(subject, first.lexicon.results.vagueResults)?.from ?? 0;
  const hasShape = sentences.some(
    ({ tokens, lexicon }, index) =>
      hasPhrase(tokens, shapeWords) ||
      hasPhrase(tokens, lexicon.grammar.listJoiners, index === 0 ? noun : 0) ||
      tokens.some(({ kind }) => kind === "number" || kind === "quote" || kind === "code"),
  );
  const joiner = subject.findLastIndex(({ key }, at) => at < noun && first.lexicon.grammar.listJoiners.has(key));
  const verb = ordersIn(first)[0]?.at === 0 && first.lexicon.grammar.determiners.hasAt(subject, 1) ? 0 : -1;
  const isVague = isVagueWhole(subject.slice(Math.max(joiner, verb) + 1).filter(isWord), first.lexicon);
  return hasShape || !isVague ? handoffOf(prose, { ...whole, fields: [] }) : undefined;
}

/** The first clause. The comma of "a short, clear report" does not end it. */
function subjectOf({ tokens, lexicon: { grammar, results } }: Sentence): Token[] {
  const noun = firstPhrase(tokens, results.vagueResults, 0, LONGEST_OBJECT)?.from ?? 0;
  const isOnePhrase =
    grammar.articles.hasAt(tokens, 0) &&
    tokens.slice(1, noun).every((token, at) => (token.key === "," ? at === 1 : !grammar.determiners.has(token.key)));
  return tokens.slice(0, clauseEnd(tokens, isOnePhrase ? noun : 0));
}

/** "A set of findings" is as vague as the findings, and "a file containing the code" as definite as the code. */
function isVagueWhole(phrase: Token[], lexicon: Lexicon): boolean {
  const { bundles, containers, artefacts } = lexicon.results;
  const head = headOf(phrase, lexicon);
  const at = head ? phrase.indexOf(head) : 0;
  const contents = bundles.endAt(phrase, at);
  if (contents > 0) return isVagueResult(phrase.slice(contents), lexicon);
  const held = containers.endAt(phrase, at + 1);
  if (held > 0 && artefacts.has(headOf(phrase.slice(held), lexicon)?.key)) return false;
  return isVagueResult(phrase, lexicon);
}
