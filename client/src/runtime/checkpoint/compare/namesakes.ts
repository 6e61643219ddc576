// Finds the values to which a sentence gives a received value's name: "your budget of $800", «зал № 5».
import { addToList, keyAt, remember, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import type { Part } from "../parts.ts";
import { standsBeside } from "../presence/figures.ts";
import type { Wanted } from "../presence/wanted.ts";
import type { FigureToken } from "../values/tokens.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { isContentWord, WordSet } from "../values/words.ts";

export interface Namesake {
  entry: Entry;
  /** Nothing narrows the name: "the budget is", and not "the remaining budget is" or "the budget for food is". */
  isExact: boolean;
}

/** How many tokens before a value its name may begin. */
const REACH = 6;

/** In the order of the text. */
export function namesakesOf(wanted: Wanted, entries: Entry[]): Namesake[] {
  const { name, nouns } = wanted;
  const indices = [...entriesByWord(entries)].flatMap(([key, near]) => (name.has(key) || nouns.has(key) ? near : []));
  return [...new Set(indices)]
    .sort((a, b) => a - b)
    .flatMap((index) => namesake(wanted, entries[index] as Entry) ?? []);
}

/** The indices of the entries that each word stands near, so that no name has to look at every figure. */
const entriesByWord = remember((entries: Entry[]) => {
  const near = new Map<string, number[]>();
  entries.forEach(({ part, value }, index) => {
    for (let at = Math.max(value.from - REACH, 0); at <= value.to && at < part.tokens.length; at++) {
      const { kind, key, shape } = part.tokens[at] as FigureToken;
      if (kind === "word" || (shape === "id" && key.length < 4)) addToList(near, key, index);
    }
    if (value === part.values[0]) for (const word of part.label?.words ?? []) addToList(near, word, index);
  });
  return near;
});

function namesake(wanted: Wanted, entry: Entry): Namesake | undefined {
  const { part, value } = entry;
  const { tokens } = part;
  const named: string[] = [];
  let start = value.from;
  // "your $800 budget"
  for (let at = value.to; /^[a-z]/.test(keyAt(tokens, at)) && wanted.name.has(keyAt(tokens, at)); at++)
    named.push(keyAt(tokens, at));
  for (let at = value.from - 1; at >= Math.max(value.from - REACH, 0); at--) {
    const key = keyAt(tokens, at);
    if (wanted.name.has(key)) {
      // In "630 sheets of 170 gsm" the name has its value before it.
      if (isOnlyComparedWith(part, at) || valuesIn({ part, from: at - 1, to: at }).length > 0) return undefined;
      named.push(key);
      start = at;
    } else if (!linksToName(key, value)) break;
  }
  if (named.length === 0) {
    const isBeside = !quantityOf(value)?.unit && wanted.values.length === 1 && standsBeside(wanted.nouns, part, value);
    return isBeside ? { entry, isExact: false } : undefined;
  }
  const written = new WordSet(named);
  if (!wanted.name.words.every((word) => written.has(word))) return undefined;
  const before = tokens[start - 1];
  const isNarrowed =
    !!before &&
    isContentWord(before) &&
    !WORDS.owners.has(before.key) &&
    !wanted.name.has(before.key) &&
    !isAfterComparing(part, start);
  const isPlainLink = tokens
    .slice(start, value.from)
    .every(
      ({ key, kind }) =>
        wanted.name.has(key) ||
        (kind === "mark" && key !== "(") ||
        WORDS.nameLinks.has(key) ||
        WORDS.qualifiers.has(key),
    );
  // "With cleaning, $235" is the whole price.
  const isIncluded = WORDS.ingredientLinks.hasAt(tokens, start - 1) && WORDS.baseLinks.hasAt(tokens, start - 1);
  return { entry, isExact: !isNarrowed && !isIncluded && isPlainLink };
}

/** In "over budget by $150" the amount is a difference, and in "the tax on $900" a base. */
function linksToName(key: string, value: Value): boolean {
  if (WORDS.differenceLinks.has(key) || (WORDS.baseLinks.has(key) && kindOf(value) === "amount")) return false;
  return WORDS.functionWords.has(key) || WORDS.qualifiers.has(key) || /^[:№#=(-]$/.test(key);
}

function isAfterComparing({ tokens }: Part, name: number): boolean {
  return [1, 2, 3].some((gap) => WORDS.comparing.endAt(tokens, name - gap) === name);
}

/** "Within your budget: $800" gives some other amount, where "within your budget of $800" gives the budget. */
function isOnlyComparedWith(part: Part, name: number): boolean {
  const next = part.tokens[name + 1];
  return isAfterComparing(part, name) && next?.kind === "mark" && /^[:(-]$/.test(next.key);
}
