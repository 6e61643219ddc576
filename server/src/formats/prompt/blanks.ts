// Tells the brackets that the model is to fill from those that ask the user for an input.
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { tokenize } from "../../language/tokens.ts";
import { countWords } from "../../prose/labels.ts";
import { textOf } from "../../prose/lines.ts";
import { roleWords, stepWords } from "./header-signs.ts";
import { lineIndexAt, type Outline, outwardFrom } from "./outline.ts";
import type { Slot } from "./slots.ts";

/** Who fills the brackets that are no plain variables: the user, the model in the prompts that it quotes, or always the model. */
export type Filler = "user" | "model-in-quotes" | "model";

const outputTitles = inAnyLanguage(({ results }) => results.outputTitles);
const shapeWords = inAnyLanguage(({ layout }) => layout.blankWords);
const counters = roleWords.or(stepWords);

export function isBlank(outline: Outline, slot: Slot, filler: Filler, isAfterResult: boolean): boolean {
  const { text } = outline;
  const { style, words, range, line, isAsked } = slot;
  if (/^\$(?:ARGUMENTS|\{input:)/.test(textOf(text, range))) return false;
  // `src/{api,web}` is two folders.
  if (/^\/\{[\w.-]+(?:,[\w.-]+)+\}$/.test(text.slice(range.start - 1, range.end))) return true;
  const isQuoted = line.kind === "code" || line.kind === "pasted";
  if (style === "double") return filler === "model" && line.kind === "code";
  if (filler === "model") return true;
  if (filler === "model-in-quotes" && (isQuoted || /["`]/.test(text.slice(line.start, range.start)))) return true;
  const tokens = tokenize(words, undefined, false);
  // "[the list from step 1]" is an earlier role's result.
  if (tokens.some((_, at) => counters.hasAt(tokens, at) && tokens[at + 1]?.kind === "number") && countWords(words) > 2)
    return true;
  const section = outline.sectionAt[lineIndexAt(outline, line.start)];
  if (section?.isExample && isQuoted) return true;
  if (isAsked || (style === "named" && text[range.start] !== "<" && !/\s/.test(words))) return false;
  // "`/section [name]`" shows how a command is typed.
  if (/`\/\S+ $/.test(text.slice(Math.max(line.start, range.start - 40), range.start))) return true;
  const isInTemplate = [...outwardFrom(section)].some(
    ({ kind, words: title }) => kind !== "item" && title.length <= 4 && hasPhrase(title, outputTitles),
  );
  return isInTemplate || (isAfterResult && hasPhrase(tokens, shapeWords, 0, 3));
}
