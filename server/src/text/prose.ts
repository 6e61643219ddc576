import { lexicons } from "../lexicon/index.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { type Evidence, gatherEvidence, languageOf, noEvidence } from "./language.ts";
import { type Line, scanLines } from "./lines.ts";
import type { Wording } from "./orders.ts";
import type { Passage } from "./passage.ts";
import { markEnclosedMaterial, markLabelledMaterial } from "./pasted.ts";
import { splitSentences } from "./sentences.ts";
import type { Range } from "./span.ts";
import { rangeOf, type Token } from "./tokens.ts";

export interface Sentence extends Range, Wording {
  passage: Passage;
  tokens: Token[];
  /** The index in `Prose.lines` of the line on which it starts. */
  lineIndex: number;
  line: Line;
  /** For an item of a list: the heading, or the sentence ending in a colon, that opens the list. */
  leadIn?: Sentence;
  /** It portrays somebody, as a backstory does, and so is no datum of the task. */
  describes: boolean;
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
}

/** The lines of a passage, with quoted and tagged material set apart. */
export function readLines(passage: Passage): Line[] {
  const lines = scanLines(passage.text);
  markEnclosedMaterial(passage.text, lines);
  return lines;
}

export function readProse(passage: Passage, options: ProseOptions = {}): Prose {
  return proseOf(passage, readLines(passage), options);
}

export function proseOf(passage: Passage, allLines: readonly Line[], { describes = false }: ProseOptions = {}): Prose {
  const lines = allLines.filter(({ kind }) => kind !== "comment");
  markLabelledMaterial(passage.text, lines);
  const runs = splitSentences(passage.text, lines);
  const around = noEvidence();
  for (const { tokens } of runs) gatherEvidence(tokens, around);
  const isPlain = isPlainEnglish(around) && !/[^\0-\u00bf\u2000-\u2bff\ud800-\uffff]/.test(spanned(passage, lines));

  const sentences: Sentence[] = [];
  let leadIn: Sentence | undefined;
  for (const { tokens, line: lineIndex } of runs) {
    const language = isPlain ? "en" : languageOf(gatherEvidence(tokens), around);
    if (!language) continue;
    const line = lines[lineIndex] as Line;
    const { start, end } = rangeOf(tokens);
    // With every key from the start, all sentences have one shape, which V8 reads faster.
    const sentence: Sentence = {
      start,
      end,
      passage,
      tokens,
      lineIndex,
      line,
      lexicon: lexicons[language],
      describes,
      leadIn: line.kind === "item" ? leadIn : undefined,
      parsed: undefined,
    };
    if (line.kind !== "item") leadIn = line.kind === "heading" || tokens.at(-1)?.key === ":" ? sentence : undefined;
    sentences.push(sentence);
  }
  const language = languageOf(around);
  return { passage, lines, sentences, lexicon: language && lexicons[language] };
}

function isPlainEnglish({ en }: Evidence): boolean {
  return en.other === 0;
}

function spanned(passage: Passage, lines: readonly Line[]): string {
  return passage.text.slice(lines[0]?.start, lines.at(-1)?.end);
}
