// The audit of the workings in a role's account. A stated sum is right or wrong, whatever else its figure may equal.
import { UNITS } from "#language";
import type { Account } from "../types.ts";
import { isSlip } from "../values/likeness.ts";
import { type Scan, scan } from "../values/read.ts";
import { restates, roundness } from "../values/same.ts";
import { MINUTES_A_DAY } from "../values/times.ts";
import { baseOf, type ClockTime, kindOf, quantityOf, type Value } from "../values/value.ts";
import { dateAfter, followsFromCalendar } from "./calendar.ts";
import type { Entry } from "./entries.ts";
import { expressionsIn } from "./expressions.ts";
import type { Given } from "./given.ts";
import { isConstant, isResultOf } from "./workings.ts";

interface Step {
  figure: Value;
  operands: Value[];
  isRight: boolean;
  /** What it does come to, when that is certain. */
  result?: number | string;
}

const MOST_WORKINGS = 200;
const LONGEST_WORKING = 2000;
const LARGEST_COUNT = 12;
/** A working may count in cents, or leave out "thousand" and "million". */
const SCALES = [1, 100, 0.01, 1000, 0.001, 1e6, 1e-6];

/** Settles each entry that the account works out. One whose working cannot be read is left to the search. */
export function auditDerived({ derived }: Account, entries: Entry[], given: Given): void {
  const steps = derived.slice(0, MOST_WORKINGS).flatMap(({ value, working }) => {
    const [figure] = scan(value).values;
    return figure && working.length <= LONGEST_WORKING ? stepsOf(figure, scan(working)) : [];
  });
  const stepsFor = (value: Value): Step[] => steps.filter(({ figure }) => restates(figure, value));
  const used = steps.flatMap(({ operands }) => operands.map((operand) => quantityOf(operand)?.amount));
  const unused = given.amounts().filter(({ amount }) => !used.includes(amount));

  /** The operands, of this step and of those behind it, that are neither received nor rightly worked out. */
  const straysOf = (step: Step, seen: Set<Step>): Value[] =>
    step.operands.flatMap((operand) => {
      if (isGiven(operand, given)) return [];
      const earlier = stepsFor(operand).find((other) => other !== step && other.isRight);
      if (!earlier) return [operand];
      return seen.has(earlier) ? [] : straysOf(earlier, seen.add(earlier));
    });
  const isStated = (operand: Value): boolean => entries.some(({ value }) => restates(operand, value));
  // Any other operand may be a rate or a factor that the role knows.
  const isMiscopied = (operand: Value): boolean =>
    stepsFor(operand).some(({ result }) => result !== undefined) ||
    unused.some(({ amount }) => isSlip(amount, quantityOf(operand)?.amount ?? 0));

  for (const step of steps) {
    const own = entries.filter(({ value }) => restates(step.figure, value));
    const strays = step.isRight ? straysOf(step, new Set([step])).filter((operand) => !isStated(operand)) : [];
    const isWrong = step.result !== undefined && !stepsFor(step.figure).some(({ isRight }) => isRight);
    for (const entry of own) {
      if (isWrong) Object.assign(entry, { origin: "unknown", miscount: { result: step.result, isSure: true } });
      else if (!step.isRight || entry.origin !== "unknown") continue;
      else if (strays.length === 0) entry.origin = "derived";
      else Object.assign(entry, { origin: "proposed", why: "unchecked", strayOperand: strays.find(isMiscopied) });
    }
  }
}

function isGiven(operand: Value, given: Given): boolean {
  const quantity = quantityOf(operand);
  if (given.sources.has(operand) || isConstant(operand, given)) return true;
  if (!quantity) return false;
  const isCount = !quantity.unit?.isMoney && Number.isInteger(quantity.amount) && quantity.amount <= LARGEST_COUNT;
  const isScaled = (amount: number): boolean =>
    SCALES.some((scale) => Math.abs(amount * scale - quantity.amount) < 1e-9);
  return isCount || given.amounts().some(({ amount }) => isScaled(amount));
}

/** A working may be a chain of sums, the last of which gives the figure. */
function stepsOf(figure: Value, working: Scan): Step[] {
  if (!quantityOf(figure)) return stepInTime(figure, working);
  const expressions = expressionsIn(working);
  const gives = (result: number, value: Value): boolean =>
    SCALES.some((scale) => isResultOf({ result: result * scale }, value));
  const last = expressions.find(({ result }) => gives(result, figure)) ?? expressions.at(-1);
  // A function, a power or a number outside the sums may change the result.
  const read = new Set(expressions.flatMap(({ operands, stated }) => [...operands, stated]));
  const isReadWhole = working.values.every((value) => read.has(value)) && !/\p{L}\(|[√²³⌈⌊]/u.test(working.text);
  return expressions.flatMap((expression) => {
    const { operands, result, stated, isPlain } = expression;
    const value = expression === last ? figure : stated;
    if (!value) return [];
    // "90 / 60 = 1.5" is right, though its figure is "1 h 30 min" or is rounded up to whole packs.
    const isRight =
      gives(result, value) ||
      isRoundedTo(result, value) ||
      (!!stated && gives(result, stated) && isInOtherUnit(result, value));
    return [{ figure: value, operands, isRight, result: isRight || !isPlain || !isReadWhole ? undefined : result }];
  });
}

function isRoundedTo(result: number, figure: Value): boolean {
  const quantity = quantityOf(figure);
  return !!quantity && Math.abs(result - quantity.amount) < Math.min(roundness(quantity), 0.1 * result);
}

function isInOtherUnit(result: number, figure: Value): boolean {
  const quantity = quantityOf(figure);
  return !!quantity?.unit && !quantity.unit.isMoney && !isSlip(result, quantity.amount);
}

/** "11.08.2026 + 21" and "11:20 + 0:45". A bare number may count any usual unit. */
function stepInTime(figure: Value, { text }: Scan): Step[] {
  // Each side is read alone, or "+ 0:45" would be the time's zone.
  const [, left = "", operator, right = ""] = /^([^+=]+?)(\+| [-−–] )([^+=]+)(?:=[^+=]*)?$/.exec(text) ?? [];
  const [start, length, another] = [left, right].flatMap((side) => scan(side).values);
  if (!start || !length || another || kindOf(start) !== kindOf(figure)) return [];
  const sign = operator === "+" ? 1 : -1;
  const [from, span, quantity] = [start.readings[0], length.readings[0], quantityOf(length)];
  const step = (isRight: boolean, result?: string): Step[] => [
    { figure, operands: [start], isRight, result: isRight ? undefined : result },
  ];

  if (from.kind === "time") {
    const minutes =
      span.kind === "time" ? span.minutes : quantity?.unit?.dimension === "time" ? baseOf(quantity) : undefined;
    if (minutes === undefined) return [];
    const end: ClockTime = { ...from, minutes: (from.minutes + sign * minutes + MINUTES_A_DAY) % MINUTES_A_DAY };
    const text = `${Math.floor(end.minutes / 60)}:${String(end.minutes % 60).padStart(2, "0")}`;
    return step(restates({ ...start, readings: [end] }, figure), text);
  }
  if (from.kind !== "date" || !quantity) return [];
  const units = quantity.unit ? [quantity.unit] : [UNITS.day, UNITS.workday, UNITS.week, UNITS.month, UNITS.year];
  const durations = units.map((unit) => ({ ...quantity, unit }));
  const dates = start.readings.filter((reading) => reading.kind === "date");
  const calendar = { dates, times: [], durations, weekdays: new Set<number>() };
  const isRight = figure.readings.some((reading) => followsFromCalendar(reading, calendar));
  // Holidays make working days uncertain.
  return step(
    isRight,
    dates.length === 1 && units[0] === UNITS.day ? dateAfter(from, sign * quantity.amount) : undefined,
  );
}
