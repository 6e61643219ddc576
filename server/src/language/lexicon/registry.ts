import { type Phrases, phrases } from "../phrases.ts";
import { addEndings } from "./endings.ts";
import type * as languages from "./languages.ts";
import type { LanguagePack } from "./pack.ts";

export type Language = keyof typeof languages;

/** Taken where the words tell of no other. */
export const DEFAULT_LANGUAGE = "en" satisfies Language;

export type Parts<Name extends keyof LanguagePack> = Pick<LanguagePack, Name | "spelling"> & { language: Language };

/**
 * These parts of each language, the default language first. The build reads the names from the call and bundles only
 * those parts, so that `lint` does not carry the checkpoint's words: see `scripts/language-parts.mjs`.
 */
export function partsOf<Name extends keyof LanguagePack>(
  packs: Record<Language, LanguagePack>,
  ..._names: Name[]
): Record<Language, Parts<Name>> {
  const codes = [...new Set([DEFAULT_LANGUAGE, ...Object.keys(packs)])] as Language[];
  for (const code of codes) addEndings(packs[code].spelling.endings);
  const entries = codes.map((language) => [language, { ...packs[language], language }]);
  return Object.fromEntries(entries);
}

/** One table from those of all languages, in which `join` makes one entry of the entries that share a name. */
export function merged<Table extends object, Result>(
  tables: Table[],
  join: (entries: NonNullable<Table[keyof Table]>[]) => Result,
): Record<keyof Table, Result> {
  const names = new Set(tables.flatMap((table) => Object.keys(table) as (keyof Table)[]));
  const entries = [...names].map((name) => [name, join(tables.flatMap((table) => (table[name] ? [table[name]] : [])))]);
  return Object.fromEntries(entries);
}

export function joinedLists(lists: string[]): Phrases {
  return phrases(lists.join(","));
}
