// The looser questions of other tools' files: does an agent say at all what it returns?
import { inAnyLanguage } from "../../lexicon/index.ts";
import type { Handoff } from "../../model/chain.ts";
import { textOf } from "../../text/lines.ts";
import { isVagueResult } from "../../text/nouns.ts";
import { clauseEnd, ordersIn, ordersWith } from "../../text/orders.ts";
import { anyOf, firstPhrase, hasPhrase } from "../../text/phrases.ts";
import type { Prose, Sentence } from "../../text/prose.ts";
import { isWord, keyAt, tokenize } from "../../text/tokens.ts";
import { blockAt } from "./block-fields.ts";
import { enumerationAt } from "./enumeration.ts";
import { handoffOf } from "./handoff.ts";

const resultTitles = inAnyLanguage(({ results }) => anyOf(results.leadIns, results.resultTitles));

const resultWords = inAnyLanguage(({ results }) =>
  anyOf(results.vagueResults, results.artefacts, results.shapes, results.partNouns),
);
const describers = inAnyLanguage(({ results }) => anyOf(results.duties, results.containers));
const shapeWords = inAnyLanguage(({ results }) => anyOf(results.shapes, results.partNouns));

/** Where a lone agent says what it gives back to its caller. Nothing reads its fields, so none are looked for. */
export function readHandoff(prose: Prose): Handoff | undefined {
  const { text } = prose.passage;
  const title = prose.lines.find(
    (line) =>
      (line.kind === "heading" || text[line.content.start] === "<" || text[line.content.start] === "*") &&
      line.content.end - line.content.start < 80 &&
      hasPhrase(tokenize(textOf(text, line.content).replaceAll("_", " "), undefined, false), resultTitles),
  );
  const place = title ?? prose.sentences.find(statesResult);
  return place && handoffOf(prose, { start: place.start, end: place.end, fields: [] });
}

function statesResult(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  const { results } = lexicon;
  const colon = tokens.slice(0, 6).findIndex(({ key }) => key === ":");
  const leadIn = firstPhrase(tokens, results.leadIns, 0, 3);
  if (leadIn && (colon > 0 || leadIn.to - leadIn.from > 1)) return true;
  if (colon > 0 && hasPhrase(tokens, results.resultTitles, colon - 1, colon)) return true;
  if (ordersWith(sentence, results.handingBackVerbs).some(({ at }) => keyAt(tokens, at + 1) !== "to")) return true;

  const noun = firstPhrase(tokens, resultWords);
  if (!noun && tokens.at(-1)?.key !== ":") return false;
  // «Каждое замечание содержит: …»
  const isDescribed = noun !== undefined && noun.from < 3 && hasPhrase(tokens, describers, noun.to, noun.to + 1);
  return isDescribed || ordersWith(sentence, results.returningVerbs).length > 0;
}

/** For text that is wholly the description of a result. It names no parts only when it is about a vague noun alone. */
export function readExpectedOutput(prose: Prose): Handoff | undefined {
  const { passage, lines, sentences } = prose;
  const whole = { start: 0, end: passage.text.length };
  const laidOut = lines.findIndex(
    ({ kind }) => kind === "item" || kind === "table" || kind === "fence" || kind === "heading",
  );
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
  const subject = first.tokens.slice(0, clauseEnd(first.tokens, 0));
  const noun = firstPhrase(subject, first.lexicon.results.vagueResults)?.from ?? 0;
  const hasShape = sentences.some(
    ({ tokens, lexicon }, index) =>
      hasPhrase(tokens, shapeWords) ||
      hasPhrase(tokens, lexicon.grammar.listJoiners, index === 0 ? noun : 0) ||
      tokens.some(({ kind }) => kind === "number" || kind === "quote" || kind === "code"),
  );
  const joiner = subject.findLastIndex(({ key }, at) => at < noun && first.lexicon.grammar.listJoiners.has(key));
  const verb = ordersIn(first)[0]?.at === 0 && first.lexicon.grammar.determiners.has(keyAt(subject, 1)) ? 0 : -1;
  const isVague = isVagueResult(subject.slice(Math.max(joiner, verb) + 1).filter(isWord), first.lexicon);
  return hasShape || !isVague ? handoffOf(prose, { ...whole, fields: [] }) : undefined;
}
