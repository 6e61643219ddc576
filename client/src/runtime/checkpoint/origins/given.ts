import { addToList, FIGURES, hasPhrase, UNITS, type Unit, WORDS } from "#language";
import { type Part, partsOf } from "../parts.ts";
import type { Turn } from "../types.ts";
import { type Scan, scan } from "../values/read.ts";
import { readWeekday } from "../values/terms.ts";
import { type Interpretation, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import { type Calendar, spansOf } from "./calendar.ts";
import { type Choice, choicesIn } from "./choices.ts";
import { expressionsIn } from "./expressions.ts";
import { distinct, operandsIn, totalsOf } from "./operands.ts";
import { Sources } from "./sources.ts";

/** What a role received, arranged for explaining its output. */
export interface Given {
  scans: Scan[];
  sources: Sources;
  choices: Choice[];
  /** The task calls for arithmetic. */
  asksForArithmetic: boolean;
  /** The task is to retell a text of many figures, where some two of them explain almost any slip. */
  isRetelling: boolean;
  /** The amounts of short texts, likeliest first. A role may use these without repeating them. */
  primaryAmounts: Quantity[];
  /** The other amounts, and the totals of each text. */
  otherAmounts: Quantity[];
  totals: Quantity[];
  calendar: Calendar;
  /** The periods that the task or the output speaks of. */
  periods: Set<Unit>;
}

const SHORT_TEXT = 600;
const FEW_FIGURES = 6;
const MOST_OPERANDS = 40;
const MOST_MOMENTS = 12;

export function givenOf(turn: Turn, output: Part[]): Given {
  const task = scan(turn.task);
  const inputs = Object.values(turn.inputs).map(scan);
  const handoffs = (turn.handoffs ?? []).map((handoff) => partsOf(handoff.output)).reverse();
  const background = (turn.background ?? []).map(scan);
  const near = [...inputs, task, ...handoffs.flat()];
  const scans = [...near, ...background];
  const isHandy = (source: Scan): boolean => source === task || source.text.length <= SHORT_TEXT;

  const calendar = calendarOf(scans);
  const amounts = near.filter(isHandy).flatMap(operandsIn);
  const primaryAmounts = distinct(
    [...amounts, ...fractionsIn(near.filter(isHandy)), ...billedPeriod(amounts, calendar)],
    MOST_OPERANDS,
  );
  const lists = [
    inputs.flatMap(({ values }) => values),
    ...[...inputs, task, ...background].map(({ values }) => values),
    ...handoffs.flatMap(columnsOf),
  ];
  const otherAmounts = distinct(
    [...near.filter((source) => !isHandy(source)), ...background].flatMap(operandsIn),
    MOST_OPERANDS,
  );
  const asksForArithmetic = hasPhrase(task.tokens, WORDS.computing);
  return {
    scans,
    sources: new Sources(scans, periodsIn(scans)),
    choices: choicesIn(task),
    asksForArithmetic,
    isRetelling:
      !asksForArithmetic &&
      hasPhrase(task.tokens, WORDS.retelling) &&
      primaryAmounts.length + otherAmounts.length > FEW_FIGURES,
    primaryAmounts,
    otherAmounts,
    totals: distinct(lists.flatMap(totalsOf), MOST_OPERANDS),
    calendar,
    periods: periodsIn([
      task,
      ...inputs.filter(isHandy),
      ...output,
      scan([...new Set(output.map(({ place }) => place.field))].join("\n")),
    ]),
  };
}

function columnsOf(parts: Part[]): Scan["values"][] {
  const columns = new Map<string | undefined, Scan["values"]>();
  for (const { label, place, values } of parts) {
    if (label && values[0]) addToList(columns, place.field, values[0]);
  }
  return [...columns.values()];
}

/** "3/4" as the share that it is. */
function fractionsIn(scans: Scan[]): Quantity[] {
  return scans
    .flatMap(expressionsIn)
    .filter(({ result }) => result < 1)
    .map(({ result }) => ({ kind: "quantity", amount: result * 100, step: 1, unit: UNITS.percent }));
}

/** The nights between two dates, or the hours between two times, when they are priced or divided up. */
function billedPeriod(amounts: Quantity[], calendar: Calendar): Quantity[] {
  const dividesHours =
    calendar.times.length === 2 && amounts.some(({ unit }) => unit === UNITS.hour || unit === UNITS.minute);
  const per = amounts.find(({ per }) => per)?.per;
  const unit = per ?? (dividesHours ? UNITS.hour : undefined);
  if (!unit || Math.max(calendar.dates.length, calendar.times.length) !== 2) return [];
  const sizes = spansOf({ unit, step: 1 }, { ...calendar, durations: [] }).filter(
    (size) => size > 0 && Number.isInteger(size * 2),
  );
  // The span from the second time back to the first is left out, as it would explain too many wrong values.
  return sizes.slice(0, per ? undefined : 1).map((amount) => ({ kind: "quantity", amount, step: 1, unit }));
}

function calendarOf(scans: Scan[]): Calendar {
  const readings = scans.flatMap(({ values }) =>
    values.flatMap((value) => (kindOf(value) === "amount" ? value.readings.slice(1) : value.readings)),
  );
  const durations: Quantity[] = [];
  const weekdays = new Set<number>();
  for (const { tokens, values } of scans) {
    for (const [index, value] of values.entries()) {
      const quantity = quantityOf(value);
      if (!quantity) continue;
      if (kindOf(value) === "duration") durations.push(quantity, ...repeated(quantity, value, values[index - 1]));
      else if (quantity.unit === UNITS.times && quantity.amount === 1 && quantity.per)
        durations.push({ kind: "quantity", amount: 1, step: 1, unit: quantity.per });
      else if (hasPhrase(tokens, WORDS.paymentTerms, value.from - 2, value.from))
        durations.push({ ...quantity, unit: UNITS.day });
    }
    if (hasPhrase(tokens, WORDS.adjacentDays))
      durations.push({ kind: "quantity", amount: 1, step: 1, unit: UNITS.day });
    const dateStarts = new Set(values.filter((value) => kindOf(value) === "date").map(({ from }) => from));
    for (const index of tokens.keys()) {
      const weekday = readWeekday(tokens, index);
      // "Then weekly" says when the next one is.
      const unit =
        dateStarts.size > 0 && values.length <= MOST_MOMENTS ? FIGURES.rate(tokens, index)?.meaning : undefined;
      if (unit) durations.push({ kind: "quantity", amount: 1, step: 1, unit });
      // In "Friday, 22 May" the weekday only describes a date that is given.
      if (weekday !== undefined && !dateStarts.has(index + 1) && !dateStarts.has(index + 2)) weekdays.add(weekday);
    }
  }
  return {
    dates: firstFew(readings.filter((reading) => reading.kind === "date")),
    times: firstFew(readings.filter((reading) => reading.kind === "time")),
    durations: distinct(durations, MOST_MOMENTS),
    weekdays,
  };
}

/** "Three talks of 40 minutes" last two hours. */
function repeated(length: Quantity, { from }: Value, previous: Value | undefined): Quantity[] {
  const count = previous && from - previous.to <= 3 ? quantityOf(previous) : undefined;
  return count?.isCount && !count.isOrdinal ? [{ ...length, amount: length.amount * count.amount }] : [];
}

function firstFew<Moment extends Interpretation>(moments: Moment[]): Moment[] {
  const byValue = new Map(moments.slice(0, 200).map((moment) => [JSON.stringify(moment), moment]));
  return [...byValue.values()].slice(0, MOST_MOMENTS);
}

function periodsIn(scans: Scan[]): Set<Unit> {
  const periods = new Set<Unit>();
  for (const { tokens } of scans) {
    tokens.forEach(({ kind, key }, index) => {
      if (kind !== "word" || key.length <= 2) return;
      const unit = (FIGURES.rate(tokens, index) ?? FIGURES.unit(tokens, index))?.meaning;
      if (unit?.dimension === "time") periods.add(unit);
    });
  }
  return periods;
}
