// Where each value of an output came from.
import { hasPhrase, lazily, overlaps, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { countValues, type Part, sentenceAround } from "../parts.ts";
import type { Received } from "../received.ts";
import type { Task } from "../task.ts";
import type { Account } from "../types.ts";
import { findCode, groupedNumbersIn } from "../values/codes.ts";
import { isSlip, keyOf } from "../values/likeness.ts";
import { piecesOf } from "../values/pieces.ts";
import { restates } from "../values/same.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import { follows, goalOf, termOf } from "./arithmetic.ts";
import { isYear } from "./chronology.ts";
import { isCalledResult, isCalledTotal, isSearchComplete, workOut } from "./derivation.ts";
import { auditDerived } from "./derived.ts";
import { type Entry, entriesOf, isAccountedFor } from "./entries.ts";
import { type Given, givenOf, operandsOf } from "./given.ts";
import { licenceFor } from "./licence.ts";
import { isShortLabel, needsSource } from "./significance.ts";
import { type Column, columnsOf } from "./totals.ts";
import { checkWorkings } from "./workings.ts";

/** Past these limits only a total is searched for, and any other value tried against its own row, so that time stays linear. */
const MOST_FAILURES = 30;
const MOST_SEARCHES = 300;
const MOST_SEARCHED_VALUES = 3000;
const MOST_TOTALS = 10;
const MOST_CODES = 20;
const WINDOW = 40;
/** An output with this many figures that follow is working things out, whatever its task says. */
const FEWEST_RESULTS = 2;
const SHORT_COLUMN = 5;
/** In tokens. */
const UNIT_REACH = 24;

export function traceValues(received: Received, task: Task, parts: Part[], account?: Account): Entry[] {
  const given = givenOf(received, task, parts);
  const entries = entriesOf(parts);
  for (const entry of entries) {
    const { part, value } = entry;
    if (given.sources.has(value)) entry.origin = "received";
    else if (!needsSource(part, value) || isBuiltFromSources(value, given) || isInUnitBefore(entry, given))
      entry.origin = "minor";
  }
  markRespacedCodes(received, entries);
  if (account) auditDerived(account, entries, given);
  const settleWorkings = checkWorkings(given, parts, entries);
  const licence = licenceFor(task, parts, received);
  const columns = lazily(() => columnsOf(parts));
  const byValue = lazily(() => new Map(entries.map((entry) => [entry.value, entry])));
  const isKnown = (value: Value): boolean => {
    const entry = byValue().get(value);
    return !entry || isAccountedFor(entry);
  };
  const size = countValues(received.all) + entries.length;
  const mostSearches = size > MOST_SEARCHED_VALUES ? 0 : MOST_SEARCHES;
  let [searches, totals, failures, hasChosen] = [0, 0, 0, false];

  const explain = (entry: Entry, index: number): void => {
    if (settleWorkings(entry)) return;
    // Once a role has made its one choice, a total is what follows from it.
    const isTotal = isCalledTotal(entry);
    const isAfterChoice = hasChosen && isTotal && task.choices.every(({ isPlural }) => !isPlural);
    const why = isAfterChoice ? undefined : licence(entry);
    hasChosen ||= why === "chosen";
    const isSearched = (searches++ < mostSearches && failures < MOST_FAILURES) || (isTotal && totals++ < MOST_TOTALS);
    const outcome = isSearched
      ? workOut({
          given,
          entry,
          neighbours: neighboursOf(entries, index),
          columns: columns(),
          isKnown,
          fellows: fellowsOf(entries, index),
          previous: entries[index - 1]?.value,
        })
      : followsFromItsRow(entries, index);
    // A figure that the role was free to choose is not explained away by chance, nor blamed for being near a sum.
    const quantity = quantityOf(entry.value);
    const isPrecise = !!quantity && goalOf(quantity, false).isPrecise;
    const isExplained =
      typeof outcome === "object"
        ? outcome.isSure ||
          outcome.lacksLine ||
          why === "known" ||
          (!!quantity && isTotal && isSlip(outcome.result, quantity.amount))
        : outcome === "derived" || (outcome && (isPrecise || isCalledResult(entry)));
    if (why && !isExplained) Object.assign(entry, { origin: "proposed", why });
    else if (typeof outcome === "string") entry.origin = outcome;
    else if (outcome) entry.miscount = outcome;
    else failures++;
  };
  // A result may stand before the figures that it rests on, so what is left gets a second try.
  const settled = new Map<string, Entry>();
  for (let pass = 0; pass < 2 && (pass === 0 || (settled.size > 0 && failures < MOST_FAILURES)); pass++) {
    entries.forEach((entry, index) => {
      if (isAccountedFor(entry)) return;
      const twin = settled.size > 0 ? settled.get(keyOf(entry.value)) : undefined;
      if (twin && restates(twin.value, entry.value))
        Object.assign(entry, { origin: twin.origin, why: twin.why, miscount: twin.miscount });
      else explain(entry, index);
      if (isAccountedFor(entry)) settled.set(keyOf(entry.value), entry);
    });
  }

  const results = entries.filter(
    ({ origin, value }) => (origin === "derived" || origin === "possible") && quantityOf(value),
  ).length;
  const isFormula =
    hasPhrase(received.task.tokens, WORDS.formulas) ||
    received.parts.some(({ tokens }) => hasPhrase(tokens, WORDS.formulas));
  for (const entry of entries) {
    if (isAccountedFor(entry)) continue;
    if (isShortLabel(entry.part, entry.value) || (size <= MOST_SEARCHED_VALUES && countsRows(entry, given, columns())))
      entry.origin = "minor";
    else if (
      failures < MOST_FAILURES &&
      isWorkedOut(entry, task, results >= FEWEST_RESULTS) &&
      (isFormula || !(isSearchComplete(given) || isCalledTotal(entry)))
    )
      Object.assign(entry, { origin: "proposed", why: "unchecked" });
  }
  return entries;
}

/** "29 of 60": a bare number that stands in no long column, and is no more than a received list has rows. */
function countsRows({ value }: Entry, given: Given, own: Column[]): boolean {
  const { amount = 0, unit } = quantityOf(value) ?? {};
  if (unit || amount <= 0 || !Number.isInteger(amount)) return false;
  const isInList = own.some(
    ({ members }) => members.length > SHORT_COLUMN && members.some((member) => member.value === value),
  );
  return !isInList && given.columns().some(({ members }) => members.length >= amount);
}

/** An amount or a time that the role had reason to work out. A search that finds no way to it proves nothing. */
function isWorkedOut(entry: Entry, { computes, retells }: Task, hasOtherResults: boolean): boolean {
  if (kindOf(entry.value) === "time") return computes;
  const quantity = quantityOf(entry.value);
  return !!quantity && (computes || (!isYear(quantity) && (hasOtherResults || (!retells && isCalledResult(entry)))));
}

function neighboursOf(entries: Entry[], index: number): Entry[] {
  const nearest: Entry[] = [];
  for (let distance = 1; distance <= WINDOW; distance++) {
    for (const entry of [entries[index - distance], entries[index + distance]])
      if (entry && isAccountedFor(entry)) nearest.push(entry);
  }
  return nearest;
}

function fellowsOf(entries: Entry[], index: number): Value[] {
  const entry = entries[index];
  const near = entries.slice(Math.max(index - 3, 0), index + 4);
  return near.filter((other) => other !== entry && other.line === entry?.line).map(({ value }) => value);
}

/** One step over the amounts just before it: cheap enough for every row of a huge table. */
function followsFromItsRow(entries: Entry[], index: number): "derived" | undefined {
  const wanted = quantityOf((entries[index] as Entry).value);
  const row = entries.slice(Math.max(index - 4, 0), index).filter(({ origin }) => origin !== "unknown");
  if (!wanted || row.length < 2) return undefined;
  const terms = operandsOf(
    row.map(({ value }) => value),
    4,
  ).map(termOf);
  return follows(goalOf(wanted, false), terms, 1, "plain") ? "derived" : undefined;
}

/** "FY27" and "app-4.2.0-20260305" say nothing new when their year, version and date were received. */
function isBuiltFromSources(value: Value, { sources }: Given): boolean {
  const pieces = piecesOf(value);
  return pieces.length > 0 && pieces.every((piece) => piece.isTelling && sources.has(piece.value));
}

/** "420 mm at A, 310 at B": a sentence names its unit once. */
function isInUnitBefore({ part, value }: Entry, { sources }: Given): boolean {
  const quantity = quantityOf(value);
  if (!quantity || quantity.unit) return false;
  const before = valuesIn({ part, from: sentenceAround(part, value, UNIT_REACH).from, to: value.from });
  const unit = before.map((other) => quantityOf(other)?.unit).findLast(Boolean);
  return !!unit && sources.has({ ...value, readings: [{ ...quantity, unit, isCount: false }] });
}

/** "GB29 NWBK 6016" reads as three values where its source has one, or the other way round. */
function markRespacedCodes({ all }: Received, entries: Entry[]): void {
  const unknown = entries.filter(({ origin }) => origin === "unknown").slice(0, MOST_FAILURES);
  if (unknown.length === 0) return;
  const codes = [
    ...all.flatMap(({ values }) => values.filter((value) => kindOf(value) === "code" || /^\d{6,}$/.test(value.text))),
    ...all.flatMap(({ text }) => groupedNumbersIn(text)),
  ].slice(0, MOST_CODES);
  for (const entry of unknown) {
    const { part, value } = entry;
    if (kindOf(value) === "date" || quantityOf(value)?.unit) continue;
    const isPiece = codes.map(({ text }) => findCode(text, part)).some((range) => range && overlaps(range, value));
    if (isPiece || all.some((source) => findCode(value.text, source))) entry.origin = "received";
  }
}
