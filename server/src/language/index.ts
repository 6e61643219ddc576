// #language: spans, tokens, the phrase matcher and the words of each language.
// It must never know what a chain, a rule or a run is, so it imports nothing else of ours.
export { gatherEvidence, languageOf } from "./detection.ts";
export { ENDINGS, LONGEST_ENDING, stemOf } from "./lexicon/endings.ts";
export { lexicons } from "./lexicon/index.ts";
export type { Language } from "./lexicon/lexicon.ts";
export {
  ANSWER_HEADINGS,
  DATE_WORDS,
  HANDOFF_LEAD_INS,
  NOT_STATED,
  NUMBER_STAND_INS,
  ROLE_WORDS,
  SMALL_WORDS,
  YES_OR_NO,
} from "./lexicon/replies/index.ts";
export { ORDERS_TO_A_MODEL } from "./lexicon/replies/orders.ts";
export { FIGURE_STARTS, FIGURES, WORDS } from "./lexicon/values/index.ts";
export { UNITS, type Unit } from "./lexicon/values/units.ts";
export { fold, nameKey, nearestName } from "./names.ts";
export { findPhrases, firstPhrase, hasPhrase, type Phrases } from "./phrases.ts";
export { lastAtOrBefore } from "./positions.ts";
export { remember } from "./remember.ts";
export { overlaps, type Range, type SourceFile } from "./span.ts";
export { isWord, keyAt, rangeOf, type Stretch, type Token, tokenize } from "./tokens.ts";
export { type Word, wordOf } from "./words.ts";
