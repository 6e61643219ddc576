import { gatherEvidence, isEnough, languageOf, noEvidence, showsOnlyDefault } from "../language/detection.ts";
import type { Lexicon } from "../language/lexicon/index.ts";
import { lexicons } from "../language/lexicon/index.ts";
import { DEFAULT_LANGUAGE } from "../language/lexicon/registry.ts";
import type { Phrases } from "../language/phrases.ts";
import { lazily } from "../language/remember.ts";
import type { Range } from "../language/span.ts";
import type { Token } from "../language/tokens.ts";
import { markDenseData } from "./dense.ts";
import { type Line, scanLines } from "./lines.ts";
import type { TokenizedText } from "./orders.ts";
import type { Passage } from "./passage.ts";
import { markEnclosedMaterial, markLabelledMaterial } from "./pasted.ts";
import { type Place, presumedMaterial } from "./presumed.ts";
import { type Run, splitSentences } from "./sentences.ts";

export interface Sentence extends Range, TokenizedText {
  passage: Passage;
  tokens: Token[];
  /** The index in `Prose.lines` of the line on which it starts. */
  lineIndex: number;
  line: Line;
  /** For an item of a list: the heading, or the sentence ending in a colon, that opens the list. */
  leadIn?: Sentence;
  /** It portrays somebody, as a backstory does, and so is no datum of the task. */
  describes: boolean;
  /** The lines around it that only seem to be pasted. They are looked for only when there is a fault to excuse. */
  presumed?: () => ReadonlySet<Line>;
}

/** A passage, or some lines of one, cut into sentences. */
export interface Prose {
  passage: Passage;
  lines: Line[];
  /** The author's own words in a language that we support: no code, pasted text or examples. */
  sentences: Sentence[];
  /** Undefined when most of it is in a language that we do not support. */
  lexicon: Lexicon | undefined;
}

export interface ProseOptions {
  describes?: boolean;
  /** Where it stands in a chain. Without one, nothing is presumed to be pasted. */
  place?: Place;
}

/** The lines of a passage, with quoted and tagged material set apart. */
export function readLines(passage: Passage): Line[] {
  const lines = scanLines(passage.text);
  markEnclosedMaterial(passage.text, lines);
  return lines;
}

export function readProse(passage: Passage, options: ProseOptions = {}): Prose {
  const lines = readLines(passage);
  markDenseData(passage.text, [lines]);
  return proseOf(passage, lines, options);
}

export function proseOf(passage: Passage, allLines: Line[], { describes = false, place }: ProseOptions = {}): Prose {
  const lines = passage.text.includes("<!--") ? allLines.filter(({ kind }) => kind !== "comment") : allLines;
  markLabelledMaterial(passage.text, lines);
  const runs = splitSentences(passage.text, lines);
  const around = noEvidence();
  for (let at = 0; at < runs.length && !isEnough(around); at++) gatherEvidence((runs[at] as Run).tokens, around);
  const isPlain = showsOnlyDefault(around) && !/[^\0-\u00bf\u2000-\u2bff\ud800-\uffff]/.test(spanned(passage, lines));

  const sentences: Sentence[] = [];
  const mainLanguage = languageOf(around);
  const prose: Prose = { passage, lines, sentences, lexicon: mainLanguage && lexicons[mainLanguage] };
  const presumed = place && lazily(() => presumedMaterial(prose, place));
  let leadIn: Sentence | undefined;
  for (let at = 0; at < runs.length; at++) {
    const { tokens, line: lineIndex } = runs[at] as Run;
    const language = isPlain ? DEFAULT_LANGUAGE : languageOf(gatherEvidence(tokens), around);
    if (!language) continue;
    const line = lines[lineIndex] as Line;
    const last = tokens[tokens.length - 1] as Token;
    // With every key from the start, all sentences have one shape, which V8 reads faster.
    const sentence: Sentence = {
      start: (tokens[0] as Token).start,
      end: last.end,
      passage,
      tokens,
      lineIndex,
      line,
      lexicon: lexicons[language],
      describes,
      presumed,
      leadIn: line.kind === "item" ? leadIn : undefined,
      parsed: undefined,
    };
    if (line.kind !== "item") leadIn = line.kind === "heading" || last.key === ":" ? sentence : undefined;
    sentences.push(sentence);
  }
  return prose;
}

/** Such a sentence is read, for its values and inputs, but its wording is not held against the author. */
export function mayBePasted({ presumed, line }: Sentence): boolean {
  return presumed?.().has(line) ?? false;
}

/**
 * The indices of the sentences that have one of the phrases, which `pick` takes from each one's lexicon. Few have
 * any, so a rule spends nothing on the rest.
 */
export function indicesWith(sentences: readonly Sentence[], pick: (lexicon: Lexicon) => Phrases): number[] {
  const indices: number[] = [];
  let picked: { lexicon: Lexicon; list: Phrases } | undefined;
  for (let index = 0; index < sentences.length; index++) {
    const { tokens, lexicon } = sentences[index] as Sentence;
    if (picked?.lexicon !== lexicon) picked = { lexicon, list: pick(lexicon) };
    if (picked.list.indexIn(tokens, 0, tokens.length) >= 0) indices.push(index);
  }
  return indices;
}

export function sentencesWith(sentences: readonly Sentence[], pick: (lexicon: Lexicon) => Phrases): Sentence[] {
  return indicesWith(sentences, pick).map((index) => sentences[index] as Sentence);
}

function spanned(passage: Passage, lines: readonly Line[]): string {
  return passage.text.slice(lines[0]?.start, lines.at(-1)?.end);
}
