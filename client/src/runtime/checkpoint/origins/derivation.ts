import { hasPhrase, WORDS } from "#language";
import { findCode } from "../values/codes.ts";
import { kindOf, type Quantity, quantityOf } from "../values/value.ts";
import { follows, type Goal, goalOf, isBalance, isInterest, meets, PRECISE, termOf } from "./arithmetic.ts";
import { type Calendar, followsFromCalendar } from "./calendar.ts";
import type { Entry } from "./entries.ts";
import type { Given } from "./given.ts";
import { distinct, operandOf, termsFor, totalsOf } from "./operands.ts";
import { offsetsOfLastInSeries } from "./series.ts";
import { totalsNeighbours } from "./sums.ts";

/** What the search for a calculation needs to know about an output. */
export interface Derivation {
  given: Given;
  entries: Entry[];
  /** Whether an entry is accounted for, and may itself be calculated with. */
  isKnown(entry: Entry): boolean;
}

/** With more operands than this, two arbitrary operations reach almost any number. */
const MOST_FOR_TWO_STEPS = 7;
const MOST_WHEN_ASKED = 10;
const NEARBY = 14;
const WINDOW = 60;

/** One step over the amounts just before it: cheap enough for every row of a huge table. */
export function followsFromItsRow({ given, entries, isKnown }: Derivation, index: number): boolean {
  const entry = entries[index] as Entry;
  const wanted = quantityOf(entry.value);
  if (!wanted || !mayBeWorkedOut(given, entry)) return false;
  const operands = entries
    .slice(Math.max(index - 4, 0), index)
    .filter(isKnown)
    .flatMap((entry) => operandOf(entry.value) ?? []);
  return follows(goalOf(wanted, false), operands.map(termOf), { steps: 1, asksForArithmetic: false });
}

export function isDerived(derivation: Derivation, index: number, onlyItsLine: boolean): boolean {
  const { given, entries, isKnown } = derivation;
  const entry = entries[index] as Entry;
  const { value } = entry;
  if (/^[\p{L}\d][\p{L}\d ./-]*$/u.test(value.text) && kindOf(value) !== "date" && !quantityOf(value)?.unit) {
    if (given.scans.some((source) => findCode(value.text, source))) return true;
  }

  const neighbours = nearestFirst(entries, index).filter(isKnown);
  const calendar = withRestated(given.calendar, neighbours);
  calendar.durations.push(...offsetsOfLastInSeries(given, entry));
  if (value.readings.some((reading) => followsFromCalendar(reading, calendar))) return true;
  const wanted = quantityOf(value);
  if (!wanted || !mayBeWorkedOut(given, entry)) return false;

  const goal = goalOf(wanted, value.bound === "about");
  const asksForArithmetic = given.asksForArithmetic || isLabelledAsResult(entry);
  const search = (operands: Quantity[], steps: 1 | 2): boolean =>
    follows(goal, termsFor(wanted, operands, given.periods), { steps, asksForArithmetic });
  const operandsOf = (list: Entry[]): Quantity[] => list.flatMap((other) => operandOf(other.value) ?? []);
  const line = neighbours.filter((other) => other.line === entry.line);
  if (onlyItsLine) return search(distinct(operandsOf(line), MOST_FOR_TWO_STEPS), line.length > 2 ? 2 : 1);

  const restated = distinct(operandsOf(neighbours), NEARBY);
  const atHand = distinct([...restated, ...given.primaryAmounts], Infinity);
  if (isPointsApart(entry, goal, atHand)) return true;
  if (
    search(atHand.length <= NEARBY || asksForArithmetic ? atHand : restated, 1) ||
    totalsNeighbours(entries, index, goal, isKnown)
  )
    return true;
  if (!asksForArithmetic)
    return given.otherAmounts.length === 0 && atHand.length <= MOST_FOR_TWO_STEPS && search(atHand, 2);

  const isPrecise = goal.precision >= PRECISE;
  const row = distinct(operandsOf(line), 3);
  const all = distinct([...atHand, ...given.otherAmounts], Infinity);
  const totals = [
    ...given.totals,
    ...totalsOf(line.toSorted((a, b) => a.value.from - b.value.from).map((other) => other.value)),
  ];
  return (
    search(all.slice(0, MOST_WHEN_ASKED), 2) ||
    // A table's row with one figure from above it, such as the margin that is left after each discount.
    (row.length > 1 &&
      given.primaryAmounts
        .slice(0, MOST_FOR_TWO_STEPS)
        .some((operand) => search(distinct([...row, operand], MOST_FOR_TWO_STEPS), 2))) ||
    isBalance(goal, [...given.primaryAmounts, ...given.otherAmounts].map(termOf)) ||
    (isPrecise && isInterest(goal, atHand.slice(0, NEARBY))) ||
    (all.length > atHand.length && (isPrecise || all.length <= NEARBY) && search(all, 1)) ||
    totals.some((total) => followsFromTotal(goal, total, atHand.slice(0, MOST_FOR_TWO_STEPS)))
  );
}

/** "Down 2.5 points" is the gap between two percentages. */
function isPointsApart({ part, value }: Entry, goal: Goal, operands: Quantity[]): boolean {
  if (WORDS.points.endAt(part.tokens, value.to) === 0) return false;
  const shares = operands.map(termOf).filter(({ sort }) => sort === "percent");
  return follows({ ...goal, sort: "percent" }, shares, { steps: 1, asksForArithmetic: false });
}

/** A total as it is, or after one more step: a discount, a tax, a share for each. */
function followsFromTotal(goal: Goal, total: Quantity, operands: Quantity[]): boolean {
  const term = termOf(total);
  if (meets(goal, term.size, true)) return true;
  return operands.some((operand) => follows(goal, [term, termOf(operand)], { steps: 1, asksForArithmetic: false }));
}

function nearestFirst(entries: Entry[], index: number): Entry[] {
  const nearest: Entry[] = [];
  for (let distance = 1; distance <= WINDOW; distance++) {
    for (const entry of [entries[index - distance], entries[index + distance]]) if (entry) nearest.push(entry);
  }
  return nearest;
}

function withRestated(calendar: Calendar, neighbours: Entry[]): Calendar {
  const values = neighbours.slice(0, MOST_FOR_TWO_STEPS).map((entry) => entry.value);
  const readings = values.map((value) => value.readings[0]);
  return {
    ...calendar,
    dates: [...readings.filter((reading) => reading.kind === "date"), ...calendar.dates],
    times: [...readings.filter((reading) => reading.kind === "time"), ...calendar.times],
    durations: distinct(
      [...values.flatMap((value) => (kindOf(value) === "duration" && quantityOf(value)) || []), ...calendar.durations],
      Infinity,
    ),
  };
}

/** In a summary, a figure counts as calculated only where the text says that it is. */
function mayBeWorkedOut({ isRetelling }: Given, entry: Entry): boolean {
  const { part, value } = entry;
  return (
    !isRetelling || isLabelledAsResult(entry) || hasPhrase(part.tokens, WORDS.resultCues, value.from - 3, value.to + 1)
  );
}

function isLabelledAsResult({ part, value }: Entry): boolean {
  const isInLabel = part.label?.words.some((word) => WORDS.computing.has(word)) ?? false;
  return isInLabel || hasPhrase(part.tokens, WORDS.computing, value.from - 4, value.to + 2);
}
