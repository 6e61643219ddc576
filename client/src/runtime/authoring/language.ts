import { DEFAULT_LANGUAGE, gatherEvidence, type Language, languageOf, tokenize } from "#language";

/** A text in any other language is answered in that language, under English instructions. */
export function languageOfText(text: string): Language {
  return languageOf(gatherEvidence(tokenize(text))) ?? DEFAULT_LANGUAGE;
}
