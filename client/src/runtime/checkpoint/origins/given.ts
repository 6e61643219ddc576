import { FIGURES, hasPhrase, keyAt, lazily, UNITS, type Unit, WORDS } from "#language";
import { type Part, says } from "../parts.ts";
import { isInput, type Received } from "../received.ts";
import type { Task } from "../task.ts";
import { type Scan, scan } from "../values/read.ts";
import { readWeekday } from "../values/terms.ts";
import { kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import { type Calendar, dayOfWeek, daysBetween, spansOf } from "./calendar.ts";
import type { Entry } from "./entries.ts";
import { gapFilledBy, gapsIn } from "./licence.ts";
import { Sources } from "./sources.ts";
import { type Column, columnsOf } from "./totals.ts";

/** What a role received, arranged for explaining its output. Most outputs need only `sources`. */
export interface Given {
  task: Task;
  /** The task is to retell a long text, in which some two figures explain almost any slip. */
  isSummary: boolean;
  /** A source says that some date is not known. */
  lacksDate(): boolean;
  /** The date is a day of a range that a source gives, or a day that it gives as "the 20th" beside that month. */
  spansDate(value: Value): boolean;
  /** The date is written with a weekday that a source names, and that falls on it in the week of a received date. */
  isNamedWeekday(part: Part, value: Value): boolean;
  /** The date stands among the words with which a source says that none is known. */
  fillsGap(entry: Entry): boolean;
  sources: Sources;
  /** The amounts to calculate with, those of short texts and of the latest handoff first. */
  amounts(): Quantity[];
  columns(): Column[];
  calendar(): Calendar;
  /** The periods that the task, a short text or the output speaks of. */
  periods(): Set<Unit>;
}

const SHORT_TEXT = 600;
const MOST_OPERANDS = 60;
const MOST_MOMENTS = 40;
const FEW_VALUES = 12;

export function givenOf(received: Received, task: Task, output: Part[]): Given {
  const { all, parts, senders, task: own } = received;
  const isShort = (part: Part): boolean => part === own || (!!part.source && part.text.length <= SHORT_TEXT);
  const calendar = lazily(() => calendarOf(all));
  const inputs = parts.filter(isInput);
  return {
    task,
    isSummary: task.retells && inputs.some((part) => !isShort(part)),
    lacksDate: () => gapsIn(received).some((gap) => says(gap, WORDS.dateNouns)),
    spansDate: (value) => parts.some((part) => spansDate(part, value)),
    isNamedWeekday: (part, value) => isNamedWeekday(part, value, parts, calendar()),
    fillsGap: (entry) => gapFilledBy(entry, received).length > 0,
    sources: new Sources([...all, ...all.flatMap(mendedNumbers)], periodsIn(all)),
    amounts: lazily(() => {
      const [near, far] = [all.filter(isShort), all.filter((part) => !isShort(part))].map((texts) =>
        operandsOf(
          texts.flatMap(({ values }) => values),
          MOST_OPERANDS,
        ),
      ) as [Quantity[], Quantity[]];
      return distinct([...near, ...billedPeriod(near, calendar()), ...far], MOST_OPERANDS);
    }),
    columns: lazily(() => [...senders, inputs, [own]].slice(-MOST_OPERANDS).flatMap(columnsOf)),
    calendar,
    periods: lazily(() => periodsIn([...all.filter(isShort), ...output])),
  };
}

function spansDate({ tokens, values }: Part, { readings: [date] }: Value): boolean {
  if (date.kind !== "date" || !date.day) return false;
  const { day, month } = date;
  const dayOf = ({ readings: [other] }: Value): number =>
    (other.kind === "date" && other.month === month && other.day) || Number.NaN;
  const isInMonth = ({ readings: [other] }: Value): boolean => other.kind === "date" && other.month === month;
  const near = values.slice(0, MOST_MOMENTS);
  return near.some((value, index) => {
    const [next, quantity] = [near[index + 1], quantityOf(value)];
    if (quantity?.isOrdinal) return quantity.amount === day && near.some(isInMonth);
    const isRange =
      next &&
      next.from - value.to <= 1 &&
      (keyAt(tokens, value.to) === "-" || WORDS.rangeLinks.hasAt(tokens, value.to));
    return isRange && dayOf(value) < day && day < dayOf(next);
  });
}

function isNamedWeekday(part: Part, value: Value, sources: Part[], { weekdays }: Calendar): boolean {
  const weekdayOf = ({ tokens }: Part, { from, to }: Value): number | undefined =>
    [from - 1, from - 2, to + 1].map((at) => readWeekday(tokens, at)).find((day) => day !== undefined);
  const [date] = value.readings;
  const weekday = date.kind === "date" ? weekdayOf(part, value) : undefined;
  if (date.kind !== "date" || weekday === undefined || !weekdays.has(weekday)) return false;
  return sources.some((source) =>
    source.values.slice(0, MOST_MOMENTS).some((other) => {
      const [known] = other.readings;
      const days = known.kind === "date" ? daysBetween(known, date) : Infinity;
      const actual = known.kind === "date" ? dayOfWeek(known) : undefined;
      return Math.abs(days) < 7 && (weekdayOf(source, other) ?? actual) === (weekday - days + 7) % 7;
    }),
  );
}

/** Text that was taken from a scan or a page may have a space inside a number: "$ 36, 000", "98. 7 per cent". */
function mendedNumbers({ text }: Scan): Scan[] {
  const broken = text
    .match(/(?:[$€£] ?)?(?<![\d.,])\d{1,3}(?:(?:, \d{3})+|\. \d\d?)(?![\d,.]?\d)[^\d\n]{0,20}/g)
    ?.slice(0, MOST_OPERANDS);
  return broken ? [scan(broken.map((number) => number.replace(/([,.]) (?=\d)/g, "$1")).join("\n"))] : [];
}

/** The values as something to calculate with. A bare "one" is too often a mere turn of speech. */
export function operandsOf(values: Value[], limit: number): Quantity[] {
  const quantities = values.flatMap(({ readings }) => {
    const [first] = readings;
    if (first.kind !== "quantity" || first.isOrdinal || first.amount === 0) return [];
    // Each number of "3/4" also stands for the share.
    const share = readings.find((other) => other.kind === "quantity" && other !== first && other.step === 0.01);
    if (share && !first.unit) return [first, { ...(share as Quantity), isSpelled: true }];
    return first.isSpelled && first.amount === 1 && !first.unit ? [] : [first];
  });
  return distinct(quantities, limit);
}

/** The first `limit` that differ. */
export function distinct(quantities: Quantity[], limit: number): Quantity[] {
  const kept: Quantity[] = [];
  for (const quantity of quantities) {
    if (kept.length === limit) break;
    if (!kept.some(({ amount, unit }) => amount === quantity.amount && unit === quantity.unit)) kept.push(quantity);
  }
  return kept;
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
    values.slice(0, 200).flatMap((value) => (kindOf(value) === "amount" ? value.readings.slice(1) : value.readings)),
  );
  const moments = [...new Map(readings.map((moment) => [JSON.stringify(moment), moment])).values()];
  const durations: Quantity[] = [];
  const weekdays = new Set<number>();
  const one = (unit: Unit): Quantity => ({ kind: "quantity", amount: 1, step: 1, unit });
  for (const { tokens, values } of scans) {
    values.forEach((value, index) => {
      const quantity = quantityOf(value);
      if (quantity && kindOf(value) === "duration")
        durations.push(quantity, ...repeated(quantity, value, values[index - 1]));
      else if (quantity?.unit === UNITS.times && quantity.amount === 1 && quantity.per)
        durations.push(one(quantity.per));
      else if (quantity && hasPhrase(tokens, WORDS.paymentTerms, value.from - 2, value.from))
        durations.push({ ...quantity, unit: UNITS.day });
    });
    if (hasPhrase(tokens, WORDS.adjacentDays)) durations.push(one(UNITS.day));
    const dateStarts = new Set(values.filter((value) => kindOf(value) === "date").map(({ from }) => from));
    for (const index of tokens.keys()) {
      // "Then weekly" says when the next one is.
      const unit = dateStarts.size > 0 && values.length <= FEW_VALUES && FIGURES.rate(tokens, index)?.meaning;
      if (unit) durations.push(one(unit));
      // In "Friday, 22 May" the weekday only describes a date that is given.
      const weekday = readWeekday(tokens, index);
      if (weekday !== undefined && !dateStarts.has(index + 1) && !dateStarts.has(index + 2)) weekdays.add(weekday);
    }
  }
  return {
    dates: moments.filter((moment) => moment.kind === "date").slice(0, MOST_MOMENTS),
    times: moments.filter((moment) => moment.kind === "time").slice(0, MOST_MOMENTS),
    durations: distinct(durations, MOST_MOMENTS),
    weekdays,
  };
}

/** "Three talks of 40 minutes" last two hours. */
function repeated(length: Quantity, { from }: Value, previous: Value | undefined): Quantity[] {
  const count = previous && from - previous.to <= 3 ? quantityOf(previous) : undefined;
  return count?.isCount && !count.isOrdinal ? [{ ...length, amount: length.amount * count.amount }] : [];
}

function periodsIn(scans: Part[]): Set<Unit> {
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
