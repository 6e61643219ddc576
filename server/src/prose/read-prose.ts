// Cuts the lines of a passage into sentences, each with its language.
import { gatherEvidence, isEnough, languageOf, noEvidence, showsOnlyDefault } from "../language/detection.ts";
import { lexicons } from "../language/lexicon/index.ts";
import { DEFAULT_LANGUAGE } from "../language/lexicon/registry.ts";
import { lazily } from "../language/remember.ts";
import type { Token } from "../language/tokens.ts";
import { markDenseData } from "./dense.ts";
import { type Line, scanLines } from "./lines.ts";
import type { Passage } from "./passage.ts";
import { markEnclosedMaterial, markLabelledMaterial } from "./pasted.ts";
import { type PlaceInChain, presumedMaterial } from "./presumed.ts";
import type { Prose, Sentence } from "./prose.ts";
import { type SentenceTokens, splitSentences } from "./sentences.ts";

export interface ProseOptions {
  describes?: boolean;
  /** Where it stands in a chain. Without one, nothing is presumed to be pasted. */
  place?: PlaceInChain;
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
  for (let at = 0; at < runs.length && !isEnough(around); at++)
    gatherEvidence((runs[at] as SentenceTokens).tokens, around);
  const isPlain =
    showsOnlyDefault(around) && !/[^\0-\u00bf\u2000-\u2bff\ud800-\uffff]/.test(textOfLines(passage, lines));

  const sentences: Sentence[] = [];
  const mainLanguage = languageOf(around);
  const prose: Prose = { passage, lines, sentences, lexicon: mainLanguage && lexicons[mainLanguage] };
  const presumed = place && lazily(() => presumedMaterial(prose, place));
  let leadIn: Sentence | undefined;
  for (let at = 0; at < runs.length; at++) {
    const { tokens, line: lineIndex } = runs[at] as SentenceTokens;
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

function textOfLines(passage: Passage, lines: readonly Line[]): string {
  return passage.text.slice(lines[0]?.start, lines.at(-1)?.end);
}
