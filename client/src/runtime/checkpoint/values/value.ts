import type { Range, Stretch, Unit } from "#language";

export interface Quantity {
  kind: "quantity";
  /** In `unit`, with any "thousand" applied. */
  amount: number;
  /** The place of the last digit written: 0.1 for "2.5", 100 000 for "1.2 million". */
  step: number;
  unit?: Unit;
  /** The period of a rate. */
  per?: Unit;
  /** A noun follows the bare number: "20 users". */
  isCount?: boolean;
  isSpelled?: boolean;
  isOrdinal?: boolean;
}

export interface CalendarDate {
  kind: "date";
  year?: number;
  month: number;
  day?: number;
  /** Which comes first in this reading of a date such as "03/04". */
  order?: "day" | "month";
  /** Its text shows which, so it is the only reading. */
  isSettled?: boolean;
}

export interface ClockTime {
  kind: "time";
  /** Since midnight. */
  minutes: number;
  /** Minutes ahead of UTC. */
  zone?: number;
  /** `stated` by "am" or "pm", or left `open`, as in "6:30". */
  half?: "stated" | "open";
}

export interface Code {
  kind: "code";
  form: "id" | "phone" | "email" | "url" | "path";
  /** With no case or punctuation that could differ between two spellings. */
  key: string;
}

export type Interpretation = Quantity | CalendarDate | ClockTime | Code;

/** What a reader makes of the tokens up to `end`. The likeliest reading is first: "03/04" has two. */
export interface Read {
  readings: [Interpretation, ...Interpretation[]];
  end: number;
}

export interface Value extends Range, Stretch {
  text: string;
  readings: [Interpretation, ...Interpretation[]];
  /** What the words before it make of it: "at most", "at least", "about". */
  bound?: "upper" | "lower" | "about";
}

export type Kind = "amount" | "duration" | "date" | "time" | "code";

// The code that runs for every value indexes its arrays: to destructure one is several times slower until V8 optimises it.
export function quantityOf(value: Value): Quantity | undefined {
  const reading = value.readings[0];
  return reading.kind === "quantity" ? reading : undefined;
}

/** 0 for a value that is no quantity. */
export function amountOf(value: Value): number {
  return quantityOf(value)?.amount ?? 0;
}

export function kindOf(value: Value): Kind {
  const reading = value.readings[0];
  if (reading.kind !== "quantity") return reading.kind;
  return reading.unit?.dimension === "time" || reading.unit?.dimension === "workdays" ? "duration" : "amount";
}

/** A weight, a length or the like: an amount in a unit, other than money, a share or a time. */
export function isMeasure(value: Value): boolean {
  const unit = quantityOf(value)?.unit;
  return !!unit && kindOf(value) === "amount" && !unit.isMoney && unit.dimension !== "percent";
}

/** The amount in the base unit of its dimension. */
export function baseOf({ amount, unit }: Quantity): number {
  return amount * (unit?.size ?? 1) + (unit?.offset ?? 0);
}

/** Equal but for the noise of floating point. What a division by zero gives equals nothing. */
export function isEqual(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-11 * Math.min(Math.abs(a), Math.abs(b));
}
