// #language: spans, tokens, the phrase matcher and the words of each language.
// It must never know what a chain, a rule or a run is, so it imports nothing else of ours.
export { gatherEvidence, languageOf } from "./detection.ts";
export { ENDINGS, LONGEST_ENDING, stemOf } from "./lexicon/endings.ts";
export { lexicons } from "./lexicon/index.ts";
export { MODEL_TEXTS } from "./lexicon/model-texts.ts";
export type { LanguagePack } from "./lexicon/pack.ts";
export { DEFAULT_LANGUAGE, type Language } from "./lexicon/registry.ts";
export { REPLY_WORDS } from "./lexicon/replies.ts";
export { KEYWORDS, lemmasOf, lookalikesOf, transliterated, withLatinLookalikes } from "./lexicon/spelling.ts";
export { UNITS, type Unit } from "./lexicon/units.ts";
export { FIGURE_STARTS, FIGURES, FORMS, STEMMERS, WORDS } from "./lexicon/values.ts";
export { addToList, groupBy } from "./lists.ts";
export { fold, nameKey, nearestName } from "./names.ts";
export { findPhrases, firstPhrase, hasPhrase, type Phrases } from "./phrases.ts";
export { lastAtOrBefore } from "./positions.ts";
export { lazily, remember, rememberByKey } from "./remember.ts";
export { overlaps, type Range, type SourceFile } from "./span.ts";
export { COLUMN_SLOT, FINDING_KINDS, NO_FINDINGS, patternOf, RUN_ENDS } from "./test-syntax.ts";
export { isWord, keyAt, rangeOf, type Stretch, type Token, tokenize } from "./tokens.ts";
export { type Word, wordOf } from "./words.ts";
