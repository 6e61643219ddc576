// Finds where a role says what it passes on. Many sentences may do so; the most explicit one wins.
import { inAnyLanguage } from "../../lexicon/index.ts";
import type { Field, Handoff } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { countWords, labelOf } from "../../text/labels.ts";
import { type Line, textOf } from "../../text/lines.ts";
import { nameKey } from "../../text/names.ts";
import { isVagueResult } from "../../text/nouns.ts";
import { ordersIn } from "../../text/orders.ts";
import { hasPhrase } from "../../text/phrases.ts";
import type { Prose, Sentence } from "../../text/prose.ts";
import type { Range } from "../../text/span.ts";
import { tokenize } from "../../text/tokens.ts";
import { type Block, bareLinesAt, blockAt, jsonBlock } from "./block-fields.ts";
import { enumerationAt, type WrittenField } from "./enumeration.ts";
import { type Cue, cueOf, mayAnnounceResult } from "./handoff-cues.ts";
import { readHint } from "./hints.ts";
import { inlineFields, namesArtefact } from "./inline-result.ts";

interface Candidate extends Range {
  fields: WrittenField[];
  layout?: Block["layout"];
  rank: number;
}

const leadIns = inAnyLanguage(({ results }) => results.leadIns);
const requests = inAnyLanguage(({ layout }) => layout.requests);
const settingLabels = inAnyLanguage(({ layout }) => layout.sections);
const LONGEST_ENDING = 1000;
const RANK = { passing: 6, recording: 4, making: 3, hinted: 2.5, template: 5, unannounced: 2, artefact: 1 };

/** The parts that a role of a chain names for its result. */
export function readNamedResult(prose: Prose): Handoff | undefined {
  const candidates = [
    ...prose.sentences.flatMap((sentence, index) => fromSentence(prose, sentence, prose.sentences[index + 1])),
    ...fromLines(prose),
    ...fromEnding(prose),
  ];
  const best = candidates.reduce<Candidate | undefined>(
    (a, b) => (a && (a.rank > b.rank || (a.rank === b.rank && a.start > b.start)) ? a : b),
    undefined,
  );
  return best && handoffOf(prose, best);
}

export function handoffOf({ passage, sentences }: Prose, found: Omit<Candidate, "rank">): Handoff {
  const fields = new Map<string, Field>();
  const repeated: Named[] = [];
  for (const { name: range, hint } of found.fields) {
    const name = { text: textOf(passage.text, range).replace(/\s+/g, " "), span: passage.locate(range) };
    if (fields.has(nameKey(name.text))) repeated.push(name);
    else fields.set(nameKey(name.text), { name, ...readHint(hint) });
  }
  const speaksOfItems = (): boolean =>
    sentences.some(({ tokens, lexicon }) => hasPhrase(tokens, lexicon.results.perItem));
  return {
    span: passage.locate(found),
    fields: [...fields.values()],
    repeated,
    allowsRows: found.layout !== "object" || speaksOfItems(),
  };
}

function fromSentence(prose: Prose, sentence: Sentence, next: Sentence | undefined): Candidate[] {
  const cue = cueOf(sentence);
  if (!cue) return [];
  const rank = RANK[cue.kind];
  const { start, end } = sentence;
  const { text } = prose.passage;

  const brace = textOf(text, sentence).search(/\[?\s?\{\s*["“„«']/);
  const json =
    brace < 0
      ? undefined
      : jsonBlock(text, { start: text[start + brace] === " " ? start + brace + 1 : start + brace, end: text.length });
  if (json) return [{ ...json, start, rank }];

  const block = blockBelow(prose, sentence, next, cue);
  if (block) return [{ ...block, start, rank: rank + 0.5 }];
  const fields = inlineFields(sentence, cue);
  if (fields.length > 0) return [{ start, end, fields, rank: cue.isExplicit ? rank : rank - 1 }];
  return namesArtefact(sentence, cue) ? [{ start, end, fields: [], rank: RANK.artefact }] : [];
}

function blockBelow(
  prose: Prose,
  sentence: Sentence,
  next: Sentence | undefined,
  cue: Cue,
): Omit<Candidate, "rank"> | undefined {
  const { lines, passage } = prose;
  let last = sentence.lineIndex;
  while ((lines[last] as Line).end < sentence.end) last++;
  const isAnnounced = sentence.tokens.at(-1)?.key === ":" || (cue.isTitle && !labelOf(passage.text, sentence.line));
  if (isAnnounced && next?.lineIndex === last) return undefined;

  const level = sentence.line.kind === "heading" ? sentence.line.marker.length : headingLevelAt(lines, last);
  const block =
    blockAt(passage.text, lines, last + 1, level) ??
    (isAnnounced ? bareLinesAt(passage.text, lines, last + 1) : undefined);
  if (block) {
    const isShape =
      block.layout !== "list" &&
      block.layout !== "headings" &&
      (block.layout !== "labels" || isTemplate(passage.text, block));
    const namesParts = block.fields.some(
      ({ name, hint }) => hint !== "" || !isVagueResult(tokenize(passage.text, name), sentence.lexicon),
    );
    const isData =
      cue.kind === "hinted" && block.fields.some(({ name, hint }) => /\d/.test(textOf(passage.text, name) + hint));
    if (isData) return undefined;
    if (
      isShape ||
      ((isAnnounced || (cue.kind === "passing" && block.layout === "list" && sentence.line.kind !== "item")) &&
        (namesParts || block.fields.length > 1))
    )
      return block;
  }
  // "Handoff:" above a line that enumerates.
  if (
    !isAnnounced ||
    !next ||
    next.lineIndex > last + 2 ||
    next.line.kind !== "text" ||
    ordersIn(next).some(({ at }) => at === 0 && cueOf(next))
  )
    return undefined;
  const inline = inlineFields(next, { ...cue, end: 0, isExplicit: true });
  if (inline.length > 1) return { start: next.start, end: next.end, fields: inline };
  const { fields, items } = enumerationAt(next, 0);
  const isNamed = items.some((item) => !isVagueResult(item, next.lexicon));
  if (cue.kind !== "passing" && fields.length < 2) return undefined;
  return isNamed ? { start: next.start, end: next.end, fields: fields.length > 1 ? fields : [] } : undefined;
}

function headingLevelAt(lines: readonly Line[], index: number): number {
  for (let at = index; at >= 0 && at > index - 100; at--)
    if (lines[at]?.marker.startsWith("#")) return lines[at]?.marker.length ?? 0;
  return 0;
}

/** Labels whose values are left to fill. With a request in them they are the role's inputs instead. */
function isTemplate(text: string, { fields }: Block): boolean {
  const blanks = fields.filter(
    ({ hint }) => /^(?:[[<](?!\[)|…|\.{3}|_{2,})/.test(hint) && !hasPhrase(tokenize(hint, undefined, false), requests),
  );
  return fields.length > 1 && blanks.length * 2 > fields.length && !fields.some(({ name }) => text[name.start] === "[");
}

/**
 * Bare names at the very end of a role are its result, whatever words lead to them: «Мне удобно вот так:».
 * Figures would make them data, and words such as "check" or "criteria" a checklist.
 */
function fromEnding(prose: Prose): Candidate[] {
  const { lines, passage, sentences } = prose;
  const { text } = passage;
  const end = lines.findLast(({ kind }) => kind !== "blank" && kind !== "tag")?.end ?? 0;
  const isName = ({ name, hint }: WrittenField): boolean =>
    countWords(textOf(text, name)) <= 5 && !/\d/.test(textOf(text, name) + hint);
  const candidate = (start: number, fields: WrittenField[]): Candidate[] =>
    fields.every(isName) ? [{ start, end, fields, rank: RANK.unannounced }] : [];

  const leadIn = sentences.findLast(
    ({ tokens, line }) => line.kind === "text" && tokens.some(({ key }) => key === ":"),
  );
  if (!leadIn || leadIn.end < end - LONGEST_ENDING) return [];
  const colon = leadIn.tokens.findIndex(({ key }) => key === ":");
  const labels = trailingLabels(text, lines);
  if (labels) return candidate(labels.start, labels.fields);
  if (!mayAnnounceResult(leadIn, colon)) return [];
  if (colon < leadIn.tokens.length - 1) {
    const { fields } = enumerationAt(leadIn, colon + 1);
    return leadIn === sentences.at(-1) && fields.length > 2 ? candidate(leadIn.start, fields) : [];
  }
  const below = lines.findIndex((line) => line.start > leadIn.end);
  const block = below < 0 ? undefined : (blockAt(text, lines, below) ?? bareLinesAt(text, lines, below));
  return block && block.end >= end && block.fields.length > 1 ? candidate(leadIn.start, block.fields) : [];
}

/** Three or more labelled lines that close the role and are no settings of its own, such as "Tone: warm". */
function trailingLabels(text: string, lines: Line[]): Block | undefined {
  const last = lines.findLastIndex(({ kind }) => kind !== "blank" && kind !== "tag");
  let first = last + 1;
  while (first > 1 && lines[first - 1]?.kind === "text" && labelOf(text, lines[first - 1] as Line)) first--;
  const block = last - first >= 2 ? blockAt(text, lines, first) : undefined;
  const isOwn = ({ name, hint }: WrittenField): boolean =>
    hasPhrase(tokenize(text, name), settingLabels) || /^[[{<$]|[.!]$/.test(hint) || countWords(hint) > 8;
  return block && block.fields.length > 2 && !block.fields.some(isOwn) ? block : undefined;
}

/** Handoffs that no sentence announces: a tag, or a template that stands after the role's orders. */
function fromLines(prose: Prose): Candidate[] {
  const { lines, passage, sentences } = prose;
  const { text } = passage;
  const lastOrder =
    sentences.findLast((sentence) => ordersIn(sentence).length > 0 && !labelOf(text, sentence.line))?.lineIndex ?? 0;
  const candidates: Candidate[] = [];
  let readTo = 0;
  for (const [index, line] of lines.entries()) {
    if (line.start < readTo || index === 0) continue;
    const found =
      line.kind === "tag"
        ? fromTag(text, lines, index)
        : index > lastOrder
          ? fromTemplate(text, lines, index)
          : undefined;
    if (found) candidates.push(found);
    readTo = found?.end ?? readTo;
  }
  return candidates;
}

function fromTag(text: string, lines: Line[], index: number): Candidate | undefined {
  const line = lines[index] as Line;
  const tag = textOf(text, line.content);
  const isResult = tag[1] !== "/" && hasPhrase(tokenize(tag.replaceAll("_", " "), undefined, false), leadIns);
  const block = isResult ? (blockAt(text, lines, index + 1) ?? bareLinesAt(text, lines, index + 1)) : undefined;
  return block && { ...block, start: line.start, rank: RANK.passing };
}

/** A table with no data, a JSON object, or labels left to fill. Under a label, as in "Prices:", it is material. */
function fromTemplate(text: string, lines: Line[], index: number): Candidate | undefined {
  const line = lines[index] as Line;
  const above = lines[index - 1]?.kind === "blank" ? lines[index - 2] : lines[index - 1];
  const isShape = line.kind === "fence" || line.kind === "table" || textOf(text, line.content).includes(" | ");
  const isBlank =
    (line.kind === "text" || line.kind === "item") &&
    /[\]>…]$|\.{3}$/.test(text.slice(line.content.end - 3, line.content.end));
  if (
    isShape
      ? above?.kind === line.kind || above?.kind === "code" || text[(above?.content.end ?? 0) - 1] === ":"
      : !isBlank
  )
    return undefined;
  const block = blockAt(text, lines.slice(index, index + 60), 0);
  if (!block) return undefined;
  if (isTemplate(text, block)) return { ...block, rank: RANK.template };
  const hasData = block.layout === "table" && /\d/.test(text.slice(line.end, block.end));
  return isShape && block.layout !== "list" && !hasData ? { ...block, rank: RANK.unannounced } : undefined;
}
