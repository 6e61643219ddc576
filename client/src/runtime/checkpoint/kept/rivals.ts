// Finds the value that stands in the place of a kept one.
import { distance } from "fastest-levenshtein";
import { keyAt, WORDS } from "#language";
import type { Traced } from "../origins/entries.ts";
import { restates } from "../values/same.ts";
import { baseOf, type Interpretation, isEqual, kindOf, quantityOf, type Value } from "../values/value.ts";
import { namesakesOf } from "./namesakes.ts";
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
  if (a.kind !== "quantity" || b.kind !== "quantity") return hasReading(value, a.kind);
  if (isEqual(a.amount, b.amount) || (a.unit?.isMoney && b.unit?.isMoney)) return true;
  if (!a.unit || !b.unit) return !(a.isCount && b.unit) && !(b.isCount && a.unit) && kindOf(figure) === kindOf(value);
  return a.unit.dimension === b.unit.dimension || (kindOf(figure) === "duration" && kindOf(value) === "duration");
}

function hasReading({ readings }: Value, kind: Interpretation["kind"]): boolean {
  for (let at = 0; at < readings.length; at++) if (readings[at]?.kind === kind) return true;
  return false;
}

/** "The budget is $800" says what the kept value is. "The remaining budget is $800" speaks of another. */
export function isEquatedWith(wanted: Wanted, { part: { tokens }, value }: Traced): boolean {
  if (!WORDS.equals.hasAt(tokens, value.from - 1)) return false;
  let before = value.from - 2;
  while (wanted.name.has(keyAt(tokens, before))) before--;
  return before < value.from - 2 && (/^[.!]?$/.test(keyAt(tokens, before)) || WORDS.owners.hasAt(tokens, before));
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

/** Bounds the pairwise comparison of two texts that are full of figures. */
const MOST_COMPARISONS = 20_000;

/** The likeliest one that `fits`. A value with a source of its own is a rival only where it takes the kept one's name or number. */
export function bestRival(
  wanted: Wanted,
  figure: Value,
  entries: Traced[],
  fits: (rival: Rival) => boolean = () => true,
): Rival | undefined {
  // Seat 14D shares its number with the kept 14C, and that is not a source of its own.
  const sharesItsNumber = ({ origin, value }: Traced): boolean =>
    kindOf(figure) === "code" && (origin === "minor" || value.text.slice(0, -1) === figure.text.slice(0, -1));
  const namesakes = namesakesOf(wanted, entries);
  let best: Rival | undefined;
  let bestRank = -1;
  for (let at = 0, left = MOST_COMPARISONS / wanted.values.length; at < entries.length && left >= 1; at++) {
    const entry = entries[at] as Traced;
    if (!couldReplace(figure, entry.value)) continue;
    left--;
    const isNamed = namesakes.has(entry);
    if (!isNamed && bestRank >= 1) continue;
    const isAlike = resembles(figure, entry.value);
    const rank = (isNamed ? 2 : 0) + (isAlike ? 1 : 0);
    if (rank <= bestRank) continue;
    const isRival =
      isNamed ||
      entry.origin === "unknown" ||
      (isAlike && (hasSameDigits(figure, entry.value) || sharesItsNumber(entry)));
    const rival = { entry, isNamed, isAlike };
    if (!isRival || !fits(rival) || wanted.values.some((own) => restates(own, entry.value))) continue;
    best = rival;
    bestRank = rank;
    if (isAlike && (isNamed || namesakes.size === 0)) break;
  }
  return best;
}

function hasSameDigits(figure: Value, value: Value): boolean {
  const a = quantityOf(figure);
  const b = quantityOf(value);
  return a !== undefined && b !== undefined && Math.abs(a.amount) === Math.abs(b.amount);
}
