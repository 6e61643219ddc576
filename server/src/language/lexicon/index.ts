// Every word that a rule, a format or a fix depends on. Nothing here knows a chain or a file.
import { anyOf, type Phrases } from "../phrases.ts";
import { tokenize } from "../tokens.ts";
import * as languages from "./languages.ts";
import { DEFAULT_LANGUAGE, type Language, partsOf } from "./registry.ts";

export const lexicons = partsOf(
  languages,
  "grammar",
  "hedges",
  "vagueness",
  "identity",
  "layout",
  "results",
  "flow",
  "delegation",
  "wording",
);

/** The parts of a language by which a prompt is read and fixed. */
export type Lexicon = (typeof lexicons)[Language];

export const defaultLexicon: Lexicon = lexicons[DEFAULT_LANGUAGE];
const all: Lexicon[] = Object.values(lexicons);

/** The languages of each script, those of the default language's script first. */
export const lexiconsByScript: Lexicon[][] = [...new Set(all.map(({ spelling }) => spelling.script))].map((script) =>
  all.filter(({ spelling }) => spelling.script === script),
);

/** For layout, which is read before the language is known, and for names, which mix languages. */
export function inAnyLanguage(pick: (lexicon: Lexicon) => Phrases): Phrases {
  return anyOf(...all.map(pick));
}

/** For a word or a title, which is too short for detection: by its script, and then by who knows most of its words. */
export function lexiconOfWord(text: string): Lexicon {
  const [first = defaultLexicon, ...rivals] =
    lexiconsByScript.findLast(([lexicon], index) => index === 0 || lexicon?.spelling.script.test(text)) ?? [];
  if (rivals.length === 0) return first;
  const tokens = tokenize(text);
  const known = ({ grammar, identity }: Lexicon): number =>
    tokens.filter(({ key }) => grammar.functionWords.has(key) || grammar.verbOf(key) || identity.isOccupation(key))
      .length;
  return rivals.reduce((best, rival) => (known(rival) > known(best) ? rival : best), first);
}
