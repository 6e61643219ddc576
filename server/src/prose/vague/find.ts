// Finds words that stand where the task needs a value.
import type { Lexicon } from "../../language/lexicon/index.ts";
import { anyOf, type Phrases } from "../../language/phrases.ts";
import { remember } from "../../language/remember.ts";
import type { Sentence } from "../prose.ts";
import { type FoundVague, firstFound, isBareConstraint } from "./finders.ts";
import { usageAt } from "./usage.ts";
import type { Vague } from "./vague.ts";

const vagueWords = remember(({ vagueness }: Lexicon) => {
  const { counts, plurals, bulks, times, habits, speeds, amounts, degrees, dabs, sufficiency, recencies } = vagueness;
  const { scales, judgements, brevities, aspects, levels } = vagueness;
  return anyOf(
    anyOf(counts, plurals, bulks, times, habits, speeds, amounts, degrees, dabs, sufficiency, recencies),
    anyOf(scales, judgements, brevities, aspects, levels),
  );
});

/** All that a vague phrase can start with. */
export const vagueOpenings = remember((lexicon: Lexicon) => vagueWords(lexicon).or(lexicon.vagueness.constraints));

/** A sentence needs one of these words to give a finding with `isPlain`. */
export const plainSigns = remember(({ vagueness }: Lexicon) => {
  const { counts, plurals, times, prices, sums, metrics, brevities, excesses } = vagueness;
  return anyOf(counts, plurals, times, prices, sums, metrics, brevities, excesses);
});

export function findVague(sentence: Sentence, added: Phrases): Vague[] {
  const { tokens, lexicon } = sentence;
  const any = vagueOpenings(lexicon);
  const stops = anyOf(any, lexicon.vagueness.idioms, added);
  const found: Vague[] = [];
  for (let at = stops.indexIn(tokens, 0, tokens.length); at >= 0; at = stops.indexIn(tokens, at + 1, tokens.length)) {
    const custom = added.endAt(tokens, at);
    const idiom = custom ? 0 : lexicon.vagueness.idioms.endAt(tokens, at);
    if (idiom > 0 && idiom >= any.endAt(tokens, at)) {
      at = idiom - 1;
      continue;
    }
    // "Budget" and "time" are common, and mostly go on to say which. That is far quicker to see than how they are used.
    if (!custom && !vagueWords(lexicon).endAt(tokens, at) && !isBareConstraint(sentence, at)) continue;
    const usage = usageAt(sentence, at);
    const vague: FoundVague | undefined = custom
      ? { to: custom, kind: "amount", isPlain: true }
      : firstFound(sentence, at, usage);
    if (!vague) continue;
    const { to, kind, noun, isPlain = false } = vague;
    found.push({ from: Math.max(vague.from ?? at, found.at(-1)?.to ?? 0), to, kind, usage, noun, isPlain });
    at = to - 1;
  }
  return found;
}
