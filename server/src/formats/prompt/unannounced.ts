// Handoffs that no known words announce, and that only their shape and their place give away.

import { hasLetter } from "../../language/letters.ts";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { tokenize } from "../../language/tokens.ts";
import { countWords, labelOf } from "../../prose/labels.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";
import type { Prose } from "../../prose/prose.ts";
import type { Block } from "./block.ts";
import { bareLinesAt, blockAt } from "./block-fields.ts";
import { type HandoffCandidate, RANK } from "./candidate.ts";
import { enumerationAt, type WrittenField } from "./enumeration.ts";
import { mayAnnounceResult } from "./handoff-cues.ts";

const leadIns = inAnyLanguage(({ results }) => results.leadIns);
const requests = inAnyLanguage(({ layout }) => layout.requests);
const settingLabels = inAnyLanguage(({ layout }) => layout.sections);
const LOOKS_LIKE_INPUT = /^[[<][\p{Lu}\s_]{4,}[\]>]$|^<\p{L}+_[\p{L}_]+>$/u;
const LONGEST_ENDING = 30;

export function unannouncedResults(prose: Prose): HandoffCandidate[] {
  const ending = endingOf(prose);
  const { text } = prose.passage;
  // Lines with figures in them are data, and not the names of fields.
  const isName = ({ name, hint }: WrittenField): boolean =>
    countWords(textOf(text, name)) <= 5 && !/\d/.test(textOf(text, name) + hint);
  return [...fromLines(prose), ...(ending?.fields.every(isName) ? [{ ...ending, rank: RANK.unannounced }] : [])];
}

/** Labels whose values are left to fill. With a request in them they are the role's inputs instead. */
export function isTemplate(text: string, { fields }: Block): boolean {
  const isAsked = (hint: string): boolean =>
    LOOKS_LIKE_INPUT.test(hint) || hasPhrase(tokenize(hint, undefined, false), requests);
  const blanks = fields.filter(({ hint }) => /^(?:[[<](?!\[)|…|\.{3}|_{2,})/.test(hint) && !isAsked(hint));
  return fields.length > 1 && blanks.length * 2 > fields.length && !fields.some(({ name }) => text[name.start] === "[");
}

/** Bare names at the very end of a role are its result, whatever words lead to them: «Мне удобно вот так:». */
function endingOf({ lines, passage: { text }, sentences }: Prose): Omit<HandoffCandidate, "rank"> | undefined {
  const last = lines.findLastIndex(({ kind }) => kind !== "blank" && kind !== "tag");
  const labels = trailingLabels(text, lines, last);
  if (labels) return labels;

  const colonOf = ({ tokens }: Prose["sentences"][number]): number => tokens.findIndex(({ key }) => key === ":");
  const inText = sentences.filter(({ line, lineIndex }) => line.kind === "text" && lineIndex >= last - LONGEST_ENDING);
  const leadIn = lines[last]?.kind === "text" ? inText.findLast((each) => colonOf(each) >= 0) : inText.at(-1);
  if (!leadIn) return undefined;
  const colon = colonOf(leadIn);
  if (!mayAnnounceResult(leadIn, colon < 0 ? leadIn.tokens.length : colon)) return undefined;
  if (colon >= 0 && colon < leadIn.tokens.length - 1) {
    const { fields } = enumerationAt(leadIn, colon + 1);
    return leadIn === sentences.at(-1) && fields.length > 2
      ? { start: leadIn.start, end: leadIn.end, fields }
      : undefined;
  }
  const below = lines.findIndex((line) => line.start > leadIn.end);
  const block = below < 0 ? undefined : (blockAt(text, lines, below) ?? bareLinesAt(text, lines, below));
  const isEnding = block && block.end >= (lines[last]?.end ?? 0) && block.fields.length > (colon < 0 ? 2 : 1);
  return isEnding && (colon >= 0 || ordersIn(leadIn).length > 0) ? { ...block, start: leadIn.start } : undefined;
}

/** Three or more labelled lines that are no settings of the role's own, such as "Tone: warm". */
function trailingLabels(text: string, lines: Line[], last: number): Block | undefined {
  const isLabelled = (line?: Line): boolean => line?.kind === "text" && labelOf(text, line) !== undefined;
  let first = last + 1;
  while (first > 1 && isLabelled(lines[first - 1])) first--;
  const block = last - first >= 2 ? blockAt(text, lines, first) : undefined;
  const isOwn = ({ name, hint }: WrittenField): boolean =>
    hasPhrase(tokenize(text, name), settingLabels) || /^[[{<$]|[.!]$/.test(hint) || countWords(hint) > 8;
  return block && block.fields.length > 2 && !block.fields.some(isOwn) ? block : undefined;
}

/** A tag, or a template that stands after the role's orders. */
function fromLines(prose: Prose): HandoffCandidate[] {
  const { lines, passage, sentences } = prose;
  const { text } = passage;
  const lastOrder =
    sentences.findLast((sentence) => ordersIn(sentence).length > 0 && !labelOf(text, sentence.line))?.lineIndex ?? 0;
  const candidates: HandoffCandidate[] = [];
  let readTo = 0;
  for (let index = 1; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.start < readTo) continue;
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

function fromTag(text: string, lines: Line[], index: number): HandoffCandidate | undefined {
  const line = lines[index] as Line;
  const tag = textOf(text, line.content);
  const isResult = tag[1] !== "/" && hasPhrase(tokenize(tag.replaceAll("_", " "), undefined, false), leadIns);
  const block = isResult ? (blockAt(text, lines, index + 1) ?? bareLinesAt(text, lines, index + 1)) : undefined;
  return block && { ...block, start: line.start, rank: RANK.passing };
}

/** A table with no data, a JSON object, or labels left to fill. Under a label, as in "Prices:", it is material. */
function fromTemplate(text: string, lines: Line[], index: number): HandoffCandidate | undefined {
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
  // A table with a head and no rows can only be a template.
  if (block.layout === "table" && line.kind === "table" && !hasLetter(text.slice(line.end, block.end)))
    return { ...block, rank: RANK.template };
  const hasData = block.layout === "table" && /\d/.test(text.slice(line.end, block.end));
  return isShape && block.layout !== "list" && !hasData ? { ...block, rank: RANK.unannounced } : undefined;
}
