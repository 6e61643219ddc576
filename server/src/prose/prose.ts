import type { Lexicon } from "../language/lexicon/index.ts";
import type { Phrases } from "../language/phrases.ts";
import type { Range } from "../language/span.ts";
import type { Token } from "../language/tokens.ts";
import type { Line } from "./lines.ts";
import type { TokenizedText } from "./orders.ts";
import type { Passage } from "./passage.ts";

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
