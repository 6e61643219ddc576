// The words of values. All languages are read at once, since one handoff often mixes them: «200K рублей».
import { anyOf, type Phrases, phrases } from "../phrases.ts";
import { keyAt, type Token } from "../tokens.ts";
import * as languages from "./languages.ts";
import type { FigureWords } from "./parts/values.ts";
import { joinedLists, merged, partsOf } from "./registry.ts";
import { UNITS, type Unit, type UnitName } from "./units.ts";

const packs = Object.values(partsOf(languages, "figures", "valueWords", "taskWords", "valueForms"));

/** The meaning of the longest phrase that starts at `index`, and the index after it. */
type Glossary<Meaning> = (tokens: readonly Token[], index: number) => { meaning: Meaning; end: number } | undefined;

function listsOf(table: keyof FigureWords): [string, string][] {
  return packs.flatMap(({ figures }) => Object.entries<string>(figures[table]));
}

const tables = new Map<keyof FigureWords, Phrases>();

function everyPhraseOf(table: keyof FigureWords): Phrases {
  const all = tables.get(table) ?? joinedLists(listsOf(table).map(([, list]) => list));
  tables.set(table, all);
  return all;
}

function glossary<Meaning>(table: keyof FigureWords, meaningOf: (key: string) => Meaning): Glossary<Meaning> {
  const lists = listsOf(table);
  const all = everyPhraseOf(table);
  const entries = lists.map(([key, list]) => ({ meaning: meaningOf(key), list: phrases(list) }));
  const known = new Map<string, Meaning>();

  return (tokens, index) => {
    // No phrase here starts with a digit, and every new number would cost the matcher a search.
    const end = tokens[index]?.kind === "number" ? 0 : all.endAt(tokens, index);
    if (end === 0) return undefined;
    const phrase =
      end === index + 1
        ? keyAt(tokens, index)
        : tokens
            .slice(index, end)
            .map((token) => token.key)
            .join(" ");
    const meaning = known.get(phrase) ?? entries.find(({ list }) => list.endAt(tokens, index) === end)?.meaning;
    if (meaning === undefined) return undefined;
    known.set(phrase, meaning);
    return { meaning, end };
  };
}

const unitNamed = (name: string): Unit => UNITS[name as UnitName];

export const FIGURES = {
  cardinal: glossary("cardinals", Number),
  ordinal: glossary("ordinals", Number),
  scale: glossary("scales", Number),
  denominator: glossary("fractions", Number),
  repeat: glossary("repeats", Number),
  unit: glossary("units", unitNamed),
  rate: glossary("rates", unitNamed),
  measured: glossary("measured", unitNamed),
  half: glossary("halves", unitNamed),
  month: glossary("months", Number),
  weekday: glossary("weekdays", Number),
  namedTime: glossary("namedTimes", Number),
  zone: glossary("zones", Number),
  dayPart: glossary("dayParts", (key) => key as keyof FigureWords["dayParts"]),
  operator: glossary("operators", String),
  term: glossary("terms", String),
  bound: glossary("bounds", (key) => key as keyof FigureWords["bounds"]),
};

/** All that a value can start with, digits aside: one lookup rules out most words. */
export const FIGURE_STARTS = anyOf(
  ...(
    ["cardinals", "ordinals", "scales", "fractions", "repeats", "units", "halves", "months", "namedTimes"] as const
  ).map(everyPhraseOf),
);

export const WORDS = merged(
  packs.map(({ valueWords, taskWords }) => ({ ...valueWords, ...taskWords })),
  joinedLists,
);

export const FORMS = merged(
  packs.map(({ valueForms }) => valueForms.patterns),
  (patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "u"),
);

export const STEMMERS = packs.map(({ valueForms }) => valueForms.stemmer);
