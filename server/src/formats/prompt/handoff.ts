import { nameKey } from "../../language/names.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Field, Handoff } from "../../model/chain.ts";
import type { Named } from "../../model/settings.ts";
import { countWords, labelOf } from "../../prose/labels.ts";
import { type Line, textOf } from "../../prose/lines.ts";
import { isVagueResult } from "../../prose/nouns.ts";
import { ordersIn } from "../../prose/orders.ts";
import type { Prose, Sentence } from "../../prose/prose.ts";
import { bareLinesAt, blockAt } from "./block-fields.ts";
import { type HandoffCandidate, RANK } from "./candidate.ts";
import { jsonBlock } from "./data-blocks.ts";
import { enumerationAt } from "./enumeration.ts";
import { type Cue, cueOf } from "./handoff-cues.ts";
import { inlineFields, namesArtefact, namesWholeResult } from "./inline-result.ts";
import { isTemplate, unannouncedResults } from "./unannounced.ts";

const BLOCK_BONUS = 0.5;

/** The parts that a role of a chain names for its result. */
export function readNamedResult(prose: Prose, mustBeAnnounced = false): Handoff | undefined {
  const announced = bestAnnounced(prose);
  const isSure = announced?.rank === RANK.passing + BLOCK_BONUS;
  const candidates = [
    ...(announced ? [announced] : []),
    ...(isSure || mustBeAnnounced ? [] : unannouncedResults(prose)),
  ];
  const best = candidates.reduce<HandoffCandidate | undefined>(
    (a, b) => (a && (a.rank > b.rank || (a.rank === b.rank && a.start > b.start)) ? a : b),
    undefined,
  );
  return best && handoffOf(prose, best);
}

export function handoffOf({ passage, sentences }: Prose, found: Omit<HandoffCandidate, "rank">): Handoff {
  const fields = new Map<string, Field>();
  const repeated: Named[] = [];
  for (const { name: range, hint } of found.fields) {
    const name = { text: textOf(passage.text, range).replace(/\s+/g, " "), span: passage.locate(range) };
    const key = nameKey(name.text);
    if (fields.has(key)) repeated.push(name);
    else fields.set(key, { name, written: hint });
  }
  const speaksOfItems = (): boolean =>
    sentences.some(({ tokens, lexicon }) => hasPhrase(tokens, lexicon.results.perItem));
  return {
    span: passage.locate(found),
    fields: [...fields.values()],
    repeated,
    isLoose: found.isLoose,
    allowsRows: found.layout !== "object" || speaksOfItems(),
  };
}

/** The search runs backwards, because the later of two equal candidates wins. It stops at the highest rank. */
function bestAnnounced(prose: Prose): HandoffCandidate | undefined {
  const { sentences } = prose;
  const read = (index: number, cue: Cue): HandoffCandidate[] =>
    fromSentence(prose, sentences[index] as Sentence, sentences[index + 1], cue);
  const cues: { index: number; cue: Cue; found?: HandoffCandidate[] }[] = [];
  for (let index = sentences.length - 1; index >= 0; index--) {
    const cue = cueOf(sentences[index] as Sentence);
    const found = cue?.kind === "passing" ? read(index, cue) : undefined;
    if (found?.[0]?.rank === RANK.passing + BLOCK_BONUS) return found[0];
    if (cue) cues.push({ index, cue, found });
  }
  let best: HandoffCandidate | undefined;
  for (const { index, cue, found } of cues) {
    const [candidate] = RANK[cue.kind] + BLOCK_BONUS > (best?.rank ?? 0) ? (found ?? read(index, cue)) : [];
    if (candidate && candidate.rank > (best?.rank ?? 0)) best = candidate;
  }
  // "Pass on: Summary" says what is handed on, so what an order before it only mentions is no list of fields.
  const titled = cues
    .map(({ index, cue }) => ({ sentence: sentences[index] as Sentence, cue }))
    .find(({ sentence, cue }) => namesWholeResult(sentence, cue));
  return best?.isLoose && titled && best.end <= titled.sentence.start
    ? { start: titled.sentence.start, end: titled.sentence.end, fields: [], rank: best.rank }
    : best;
}

function fromSentence(prose: Prose, sentence: Sentence, next: Sentence | undefined, cue: Cue): HandoffCandidate[] {
  if (isFieldLine(prose, sentence)) return [];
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
  if (block) return [Object.assign(block, { start, rank: rank + BLOCK_BONUS })];
  const fields = inlineFields(sentence, cue);
  // For the last role, a lone name is the answer's title and no part of it.
  const isLoose = !cue.isExplicit || fields.length === 1;
  if (fields.length > 0) return [{ start, end, fields, rank: cue.isExplicit ? rank : rank - 1, isLoose }];
  // A code block below "Return:" describes the result even when no field can be read from it.
  const below = prose.lines.slice(sentence.lineIndex + 1, sentence.lineIndex + 3).find(({ kind }) => kind !== "blank");
  if (cue.kind === "passing" && below?.kind === "fence" && text[end - 1] === ":")
    return [{ start, end, fields, rank: RANK.artefact }];
  return namesArtefact(sentence, cue) ? [{ start, end, fields: [], rank: RANK.artefact }] : [];
}

/** "Result: [pass / fail]" among other fields is one of them, though its name would announce a handoff. */
function isFieldLine({ passage: { text }, lines }: Prose, { line, lineIndex }: Sentence): boolean {
  const labelledValue = (each: Line | undefined): string | undefined => {
    const label = each && (each.kind === "text" || each.kind === "item") ? labelOf(text, each) : undefined;
    return label && countWords(textOf(text, label.name)) <= 4 ? textOf(text, label.value) : undefined;
  };
  const own = labelledValue(line);
  if (!own) return false;
  const [above, below] = [lines[lineIndex - 1], lines[lineIndex + 1]].map(labelledValue);
  const isBlank = (value = ""): boolean => /^(?:[[<](?![{"])|…|\.{3})/.test(value);
  return (isBlank(own) && (isBlank(above) || isBlank(below))) || (isBlank(above) && isBlank(below));
}

function blockBelow(
  prose: Prose,
  sentence: Sentence,
  next: Sentence | undefined,
  cue: Cue,
): Omit<HandoffCandidate, "rank"> | undefined {
  const { lines, passage } = prose;
  let last = sentence.lineIndex;
  while ((lines[last] as Line).end < sentence.end) last++;
  const isAnnounced = sentence.tokens.at(-1)?.key === ":" || (cue.isTitle && !labelOf(passage.text, sentence.line));
  if (isAnnounced && next?.lineIndex === last) return undefined;

  const mayHaveList = isAnnounced || (cue.kind === "passing" && sentence.line.kind !== "item");
  const below = lines[last + 1];
  const isSibling =
    sentence.line.kind === "item" && below?.indent === sentence.line.indent && sentence.tokens.at(-1)?.key !== ":";
  if ((!mayHaveList || isSibling) && below?.kind === "item") return undefined;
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
