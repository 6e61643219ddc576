// Where each value of an output came from.
import { overlaps, WORDS } from "#language";
import type { Part } from "../parts.ts";
import type { Turn } from "../types.ts";
import { findCode, groupedNumbersIn } from "../values/codes.ts";
import { piecesOf } from "../values/pieces.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { goalOf, meets } from "./arithmetic.ts";
import { fillsChosenField } from "./choices.ts";
import { markChosen } from "./chosen.ts";
import { type Derivation, followsFromItsRow, isDerived } from "./derivation.ts";
import { type Entry, entriesOf, type Traced } from "./entries.ts";
import { type Expression, expressionsIn } from "./expressions.ts";
import { type Given, givenOf } from "./given.ts";
import { needsSource } from "./significance.ts";

/** Numbers that anyone may bring to a written calculation: percent, the calendar, the clock, metric prefixes. */
const CONSTANTS = new Set([100, 1000, 365, 360, 52, 30, 31, 24, 60, 3600, 1024, 16, 0.5]);
/** After this many searches have failed, or have run at all, only the cheap checks go on, so that time stays linear. */
const MOST_FAILURES = 40;
const MOST_SEARCHES = 400;
/** Past this many unexplained values the output has plainly failed, so the search within a row stops too. */
const MOST_UNEXPLAINED = 1000;

export function traceValues(turn: Turn, parts: Part[]): { entries: Traced[]; asksForArithmetic: boolean } {
  const given = givenOf(turn, parts);
  const entries = entriesOf(parts).map(({ part, value, line, column }): Traced => {
    const isOpen = (): boolean => needsSource(part, value) && !isBuiltFromSources(value, given);
    const origin = given.sources.has(value) ? "received" : isOpen() ? "unknown" : "minor";
    return { part, value, line, column, origin };
  });
  for (const entry of entries) {
    if (entry.origin === "unknown" && fillsChosenField(entry.part, entry.value, given.choices))
      entry.origin = "proposed";
  }

  markRespacedCodes(given, entries);
  const derive = deriver(given, entries, parts.flatMap(expressionsIn));
  derive();
  // A result may stand before the figures that it rests on.
  const isWorthRetrying = (): boolean => entries.filter(({ origin }) => origin === "unknown").length < MOST_FAILURES;
  if (isWorthRetrying() && entries.some(({ origin }) => origin === "derived")) derive();
  if (markChosen(given.choices, parts, entries) && isWorthRetrying()) derive();
  return { entries, asksForArithmetic: given.asksForArithmetic };
}

/** "FY27" and "app-4.2.0-20260305" say nothing new when their year, version and date were received. */
function isBuiltFromSources(value: Value, { sources }: Given): boolean {
  const pieces = piecesOf(value);
  return pieces.length > 0 && pieces.every((piece) => piece.isTelling && sources.has(piece.value));
}

const MOST_CODES = 20;

/** "GB29 NWBK 6016" reads as three values, where its source has one. */
function markRespacedCodes({ scans }: Given, entries: Traced[]): void {
  const unknown = entries.filter(({ origin }) => origin === "unknown").slice(0, MOST_FAILURES);
  if (unknown.length === 0) return;
  const codes = [
    ...scans.flatMap(({ values }) => values.filter((value) => kindOf(value) === "code" || /^\d{6,}$/.test(value.text))),
    ...scans.flatMap(({ text }) => groupedNumbersIn(text)),
  ];
  for (const part of new Set(unknown.map((entry) => entry.part))) {
    for (const code of codes.slice(0, MOST_CODES)) {
      const range = findCode(code.text, part);
      if (!range) continue;
      for (const entry of unknown) if (entry.part === part && overlaps(range, entry.value)) entry.origin = "received";
    }
  }
}

function deriver(given: Given, entries: Traced[], expressions: Expression[]): () => void {
  const entryOf = new Map<Value, Traced>();
  if (expressions.length > 0) for (const entry of entries) entryOf.set(entry.value, entry);
  const isKnown = (entry: Entry): boolean => {
    const { origin } = entry as Traced;
    const isPassingCount = origin === "minor" && quantityOf(entry.value)?.isSpelled && !countsShares(entry);
    return origin !== "unknown" && (given.asksForArithmetic || !isPassingCount);
  };
  const derivation: Derivation = { given, entries, isKnown };
  const statedBy = new Map(expressions.map((expression) => [expression.stated, expression]));
  for (const { operands, stated } of expressions) {
    for (const operand of stated ? operands : []) {
      const entry = entryOf.get(operand) as Traced;
      if (entry.origin === "unknown" && isConstant(operand, given)) entry.origin = "minor";
    }
  }
  const isSound = ({ operands }: Expression): boolean =>
    operands.every((operand) => entryOf.get(operand)?.origin !== "unknown");

  return () => {
    let [searches, failures, unexplained] = [0, 0, 0];
    const settled = new Map<string, Traced>();
    const settle = (entry: Traced): void => {
      if (entry.origin === "derived" || entry.origin === "proposed") settled.set(identityOf(entry.value), entry);
    };
    entries.forEach(settle);
    entries.forEach((entry, index) => {
      if (entry.origin !== "unknown") return;
      const { value } = entry;
      const twin = settled.size > 0 ? settled.get(identityOf(value)) : undefined;
      const equation = statedBy.get(value);
      if (twin && restates(twin.value, value)) entry.origin = twin.origin;
      else if (equation && isSound(equation) && isResultOf(equation, value)) entry.origin = "derived";
      else if (!equation && unexplained < MOST_UNEXPLAINED && followsFromItsRow(derivation, index))
        entry.origin = "derived";
      else if (searches++ < MOST_SEARCHES && failures < MOST_FAILURES) {
        const isWrittenOut = expressions
          .slice(0, MOST_SEARCHES)
          .some((expression) => isResultOf(expression, value) && isSound(expression));
        // A value that its own written equation contradicts must not be explained by unrelated numbers.
        if (isWrittenOut || isDerived(derivation, index, equation !== undefined)) entry.origin = "derived";
        else failures++;
      }
      if (entry.origin === "unknown") unexplained++;
      settle(entry);
    });
  };
}

/** The "three" of "three payments of $200". */
function countsShares({ part: { tokens }, value: { to } }: Entry): boolean {
  return [1, 2].some((gap) => WORDS.eachLinks.hasAt(tokens, to + gap) && tokens[to + gap + 1]?.kind !== "word");
}

function identityOf(value: Value): string {
  const reading = value.readings[0];
  if (reading.kind === "quantity") return String(Math.abs(reading.amount));
  if (reading.kind === "date") return `${reading.month}/${reading.day}`;
  return reading.kind === "time" ? `:${reading.minutes}` : reading.key;
}

function isResultOf({ result }: Expression, value: Value): boolean {
  const quantity = quantityOf(value);
  if (!quantity) return false;
  const goal = goalOf(quantity, value.bound === "about");
  return meets(goal, result, true) || (goal.sort === "percent" && meets(goal, result * 100, true));
}

/** Also a received percentage written as a factor: 1.25 or 0.75 for 25%. */
function isConstant(value: Value, { sources }: Given): boolean {
  const quantity = quantityOf(value);
  if (!quantity || quantity.unit?.isMoney) return false;
  if (CONSTANTS.has(quantity.amount) && quantity.unit?.dimension !== "percent") return true;
  const share = Number(Math.abs(quantity.amount - 1).toFixed(9));
  return (
    !quantity.unit &&
    quantity.amount < 2 &&
    sources.has({ ...value, readings: [{ ...quantity, amount: share, isCount: false }] })
  );
}
