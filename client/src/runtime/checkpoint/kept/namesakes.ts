// Finds the values to which an output gives a kept value's name.
import { addToList, keyAt, remember, WORDS } from "#language";
import type { Traced } from "../origins/entries.ts";
import type { Part } from "../parts.ts";
import type { FigureToken } from "../values/tokens.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import { standsBeside } from "./figures.ts";
import type { Wanted } from "./wanted.ts";

/** How many tokens before a value its name may begin. */
const REACH = 6;

/** In the order of the text. */
export function namesakesOf(wanted: Wanted, entries: Traced[]): Set<Traced> {
  return new Set(entriesNear(wanted, entries).filter((entry) => isNamedAs(wanted, entry)));
}

/** The indices of the entries that each word stands near, so that no kept value has to look at every figure. */
const entriesByWord = remember((entries: Traced[]) => {
  const near = new Map<string, number[]>();
  entries.forEach(({ part, value }, index) => {
    for (let at = Math.max(value.from - REACH, 0); at <= value.to && at < part.tokens.length; at++) {
      const { kind, key } = part.tokens[at] as FigureToken;
      if (kind === "word") addToList(near, key, index);
    }
    if (value === part.values[0]) for (const word of part.label?.words ?? []) addToList(near, word, index);
  });
  return near;
});

function entriesNear({ name, nouns }: Wanted, entries: Traced[]): Traced[] {
  // A name such as "Q3" has no word to look up.
  if (name.words.length > 0 && name.words.every((word) => /\d/.test(word))) return entries;
  const indices = [...entriesByWord(entries)].flatMap(([key, near]) => (name.has(key) || nouns.has(key) ? near : []));
  return [...new Set(indices)].sort((a, b) => a - b).map((index) => entries[index] as Traced);
}

/** The text gives the value the kept one's name: "your budget of $800", «зал № 5». */
function isNamedAs(wanted: Wanted, { part, value }: Traced): boolean {
  const { tokens } = part;
  const named: string[] = [];
  // "your $800 budget"
  for (let at = value.to; /^[a-z]/.test(keyAt(tokens, at)) && wanted.name.has(keyAt(tokens, at)); at++)
    named.push(keyAt(tokens, at));
  for (let at = value.from - 1; at >= Math.max(value.from - REACH, 0); at--) {
    const key = keyAt(tokens, at);
    if (!wanted.name.has(key)) {
      if (!linksToName(key, value)) break;
    } else if (isOnlyComparedWith(part, at)) return false;
    else named.push(key);
  }
  if (named.length === 0)
    return !quantityOf(value)?.unit && wanted.values.length === 1 && standsBeside(wanted.nouns, part, value);
  const written = new WordSet(named);
  return wanted.name.words.every((word) => written.has(word));
}

/** In "over budget by $150" the amount is a difference, and in "the tax on $900" a base. */
function linksToName(key: string, value: Value): boolean {
  if (WORDS.differenceLinks.has(key) || (WORDS.baseLinks.has(key) && kindOf(value) === "amount")) return false;
  return WORDS.functionWords.has(key) || WORDS.qualifiers.has(key) || /^[:№#=(-]$/.test(key);
}

/** "Within your budget: $800" gives some other amount, where "within your budget of $800" gives the budget. */
function isOnlyComparedWith({ tokens }: Part, name: number): boolean {
  return (
    !WORDS.of.hasAt(tokens, name + 1) && [1, 2, 3].some((gap) => WORDS.comparing.endAt(tokens, name - gap) === name)
  );
}
