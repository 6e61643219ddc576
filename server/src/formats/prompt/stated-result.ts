// The looser questions of other tools' files: does an agent say at all what it returns?
import { inAnyLanguage } from "../../lexicon/index.ts";
import type { Handoff } from "../../model/chain.ts";
import { textOf } from "../../text/lines.ts";
import { isVagueResult } from "../../text/nouns.ts";
import { clauseEnd, ordersWith } from "../../text/orders.ts";
import { anyOf, firstPhrase, hasPhrase } from "../../text/phrases.ts";
import type { Prose, Sentence } from "../../text/prose.ts";
import { isWord, tokenize } from "../../text/tokens.ts";
import { blockAt } from "./block-fields.ts";
import { enumerationAt } from "./enumeration.ts";
import { handoffOf } from "./handoff.ts";

const resultTitles = inAnyLanguage(({ results }) => anyOf(results.leadIns, results.resultTitles));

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
  const isLabel = tokens.slice(1, 6).some(({ key }) => key === ":");
  const leadIn = firstPhrase(tokens, results.leadIns, 0, 3);
  if (leadIn && (isLabel || leadIn.to - leadIn.from > 1)) return true;
  if (
    !hasPhrase(tokens, anyOf(results.vagueResults, results.artefacts, results.shapes, results.partNouns)) &&
    tokens.at(-1)?.key !== ":"
  )
    return false;
  return ordersWith(sentence, results.returningVerbs).length > 0;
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
  const hasShape = sentences.some(
    ({ tokens, lexicon }) =>
      hasPhrase(tokens, anyOf(lexicon.results.shapes, lexicon.results.partNouns, lexicon.grammar.listJoiners)) ||
      tokens.some(({ kind }) => kind === "number" || kind === "quote" || kind === "code"),
  );
  const subject = first.tokens.slice(0, clauseEnd(first.tokens, 0)).filter(isWord);
  return hasShape || !isVagueResult(subject, first.lexicon) ? handoffOf(prose, { ...whole, fields: [] }) : undefined;
}
