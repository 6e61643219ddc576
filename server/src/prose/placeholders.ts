// The place that a fix leaves for a value, until its author types over it.
import { lexicons } from "../language/lexicon/index.ts";
import type { Range } from "../language/span.ts";
import type { Prose, Sentence } from "./prose.ts";

const PLACEHOLDERS = Object.values(lexicons).map(({ wording }) => wording.placeholders.value);

export function isValuePlaceholder(text: string, { start, end }: Range): boolean {
  return PLACEHOLDERS.includes(text.slice(start, end));
}

export function valuePlaceholdersIn({ passage: { text }, sentences }: Prose): { sentence: Sentence; range: Range }[] {
  const own = text.slice(sentences[0]?.start ?? 0, sentences.at(-1)?.end ?? 0);
  if (!own.includes("[")) return [];
  return sentences.flatMap((sentence) =>
    sentence.tokens
      .filter((token) => token.kind === "slot" && isValuePlaceholder(text, token))
      .map(({ start, end }) => ({ sentence, range: { start, end } })),
  );
}
