// Finds the value that stands in the place of a kept one.
import { distance } from "fastest-levenshtein";
import { WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { keyAt } from "../../../../server/src/text/tokens.ts";
import type { Traced } from "../origins/entries.ts";
import type { Part } from "../parts.ts";
import { restates } from "../values/same.ts";
import { baseOf, isEqual, kindOf, quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import { standsBeside } from "./figures.ts";
import type { Wanted } from "./wanted.ts";

export interface Rival {
  entry: Traced;
  /** It bears the kept value's name. */
  isNamed: boolean;
  isAlike: boolean;
}

/** Whether `value` is the same sort of thing: money for money, a phone for a phone. */
export function couldReplace(figure: Value, value: Value): boolean {
  const a = figure.readings[0];
  const b = value.readings[0];
  if (a.kind === "code" && b.kind === "code") return a.form === b.form;
  if (a.kind !== "quantity" || b.kind !== "quantity") return value.readings.some(({ kind }) => kind === a.kind);
  if (isEqual(a.amount, b.amount) || (a.unit?.isMoney && b.unit?.isMoney)) return true;
  if (!a.unit || !b.unit) return !(a.isCount && b.unit) && !(b.isCount && a.unit) && kindOf(figure) === kindOf(value);
  return a.unit.dimension === b.unit.dimension || (kindOf(figure) === "duration" && kindOf(value) === "duration");
}

/** The text gives the value the kept one's name: "your budget of $800", «зал № 5». */
export function isNamedAs(wanted: Wanted, { part, value }: Traced): boolean {
  const { tokens } = part;
  const named: string[] = [];
  // "your $800 budget"
  for (let at = value.to; /^[a-z]/.test(keyAt(tokens, at)) && wanted.name.has(keyAt(tokens, at)); at++)
    named.push(keyAt(tokens, at));
  for (let at = value.from - 1; at >= Math.max(value.from - 6, 0); at--) {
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

/** "The budget is $800" says what the kept value is. "The remaining budget is $800" speaks of another. */
export function isEquatedWith(wanted: Wanted, { part: { tokens }, value }: Traced): boolean {
  if (!/^(is|составляет)$/.test(keyAt(tokens, value.from - 1))) return false;
  let before = value.from - 2;
  while (wanted.name.has(keyAt(tokens, before))) before--;
  return before < value.from - 2 && /^(|the|your|our|ваш|наш|[.!])$/.test(keyAt(tokens, before));
}

/** In "over budget by $150" the amount is a difference, and in "the tax on $900" a base. */
function linksToName(key: string, value: Value): boolean {
  if (/^(by|на|over|under|than)$/.test(key) || (/^(on|with|after|с|со)$/.test(key) && kindOf(value) === "amount"))
    return false;
  return WORDS.functionWords.has(key) || WORDS.qualifiers.has(key) || /^[:№#=(-]$/.test(key);
}

/** "Within your budget: $800" gives some other amount, where "within your budget of $800" gives the budget. */
function isOnlyComparedWith({ tokens }: Part, name: number): boolean {
  return (
    keyAt(tokens, name + 1) !== "of" && [1, 2, 3].some((gap) => WORDS.comparing.endAt(tokens, name - gap) === name)
  );
}

/** A slip of the kind that copying makes: a digit, a zero, a unit, a day or two. */
function resembles(figure: Value, value: Value): boolean {
  const a = figure.readings[0];
  const b = value.readings[0];
  if (a.kind === "date" && b.kind === "date") return a.month === b.month || a.day === b.day;
  if (a.kind === "time" && b.kind === "time") return Math.abs(a.minutes - b.minutes) % 720 <= 60;
  if (a.kind === "code" && b.kind === "code") return a.key.length < 100 && distance(a.key, b.key) <= 2;
  if (a.kind !== "quantity" || b.kind !== "quantity") return false;
  if (!a.unit || !b.unit) return a.amount === -b.amount;
  const magnitude = Math.log10(baseOf(a) / baseOf(b));
  return (
    hasSameDigits(figure, value) ||
    (a.per === b.per && (Math.abs(magnitude) < 0.1 || Math.abs(magnitude - Math.round(magnitude)) < 1e-9))
  );
}

/** Keeps a document of figures from being compared, pair by pair, with another. */
const MOST_COMPARISONS = 20_000;

/** Best first. A value that has a source of its own is a rival only where it takes the kept one's name or number. */
export function rivalsOf(wanted: Wanted, figure: Value, entries: Traced[]): Rival[] {
  // Seat 14D shares its number with the kept 14C, and that is not a source of its own.
  const isLookalike = ({ origin, value }: Traced): boolean =>
    kindOf(figure) === "code" && (origin === "minor" || value.text.slice(0, -1) === figure.text.slice(0, -1));
  return entries
    .filter(({ value }) => couldReplace(figure, value))
    .slice(0, MOST_COMPARISONS / wanted.values.length)
    .filter(({ value }) => !wanted.values.some((own) => restates(own, value)))
    .map((entry) => ({ entry, isNamed: isNamedAs(wanted, entry), isAlike: resembles(figure, entry.value) }))
    .filter(
      ({ entry, isNamed, isAlike }) =>
        isNamed ||
        entry.origin === "unknown" ||
        (isAlike && (hasSameDigits(figure, entry.value) || isLookalike(entry))),
    )
    .sort((a, b) => Number(b.isNamed) * 2 + Number(b.isAlike) - Number(a.isNamed) * 2 - Number(a.isAlike));
}

function hasSameDigits(figure: Value, value: Value): boolean {
  const a = quantityOf(figure);
  const b = quantityOf(value);
  return a !== undefined && b !== undefined && Math.abs(a.amount) === Math.abs(b.amount);
}
