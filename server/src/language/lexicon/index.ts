// Every word that a rule, a format or a fix depends on. Nothing here knows a chain or a file.

import { anyOf, type Phrases } from "../phrases.ts";
import { english } from "./en/index.ts";
import type { Language, Lexicon } from "./lexicon.ts";
import { russian } from "./ru/index.ts";

export const lexicons: Record<Language, Lexicon> = { en: english, ru: russian };

/** For layout, which is read before the language is known, and for names, which mix languages. */
export function inAnyLanguage(pick: (lexicon: Lexicon) => Phrases): Phrases {
  return anyOf(pick(english), pick(russian));
}

export function lexiconOfWord(word: string): Lexicon {
  return /[\u0400-\u052f]/.test(word) ? russian : english;
}
