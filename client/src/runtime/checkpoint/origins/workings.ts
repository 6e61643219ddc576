// Arithmetic that a role writes out in its output is checked exactly.
import { keyAt } from "#language";
import type { Part } from "../parts.ts";
import { isSlip } from "../values/likeness.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { goalOf, meets } from "./arithmetic.ts";
import { type Entry, isAccountedFor } from "./entries.ts";
import { type Expression, expressionsIn } from "./expressions.ts";
import type { Given } from "./given.ts";

/** Numbers that anyone may bring to a written calculation: percent, the calendar, the clock, metric prefixes. */
const CONSTANTS = new Set([100, 1000, 365, 360, 52, 30, 31, 24, 60, 3600, 1024, 16, 0.5]);
/** Among more, only a sum with an equals sign is checked. */
const MOST_WORKINGS = 100;

/** Gives a function that settles an entry by its working, and is false if it has none that decides. */
export function checkWorkings(given: Given, parts: Part[], entries: Entry[]): (entry: Entry) => boolean {
  const written = parts.flatMap(expressionsIn);
  const stated = new Map(written.map((expression) => [expression.stated, expression]));
  const entryOf = new Map(written.length > 0 ? entries.map((entry) => [entry.value, entry]) : []);
  const operandsIn = ({ operands }: Expression): Entry[] => operands.map((operand) => entryOf.get(operand) as Entry);
  for (const entry of written.filter(({ stated }) => stated).flatMap(operandsIn))
    if (entry.origin === "unknown" && isConstant(entry.value, given)) entry.origin = "minor";

  return (entry) => {
    const own = stated.get(entry.value);
    const candidates = own ? [own] : written.length <= MOST_WORKINGS ? written : [];
    const fitting = candidates.find(
      (expression) => isResultOf(expression, entry.value) || isResultInOtherUnit(expression, entry.value),
    );
    const meant = fitting ? undefined : candidates.find((other) => (own ? own.isPlain : isMeantFor(other, entry)));
    if (fitting && operandsIn(fitting).every(isAccountedFor)) entry.origin = "derived";
    else if (meant) entry.miscount = { result: meant.result, isSure: meant === own };
    return isAccountedFor(entry);
  };
}

/** "$224 (118 + 96)": a sum with no equals sign follows the figure, and the figure is a slip of its result. */
function isMeantFor({ operands, result, stated }: Expression, { part, value }: Entry): boolean {
  const first = operands[0] as Value;
  const isNext = first.from > value.from && first.from - value.to <= 4 && keyAt(part.tokens, first.from - 1) === "(";
  return !stated && isNext && isSlip(result, quantityOf(value)?.amount ?? 0) && part.values.includes(first);
}

/** A result may be rounded to its last digit, and a number of whole things either way. */
export function isResultOf({ result }: Pick<Expression, "result">, value: Value): boolean {
  const quantity = quantityOf(value);
  if (!quantity) return false;
  const goal = goalOf(quantity, value.bound === "about");
  const isCut = Math.abs(result - goal.size) < 2 * goal.slack && !Number.isInteger(result);
  return (
    isCut || meets(goal, result) || meets(goal, result * (goal.sort === "percent" ? 100 : (quantity.unit?.size ?? 1)))
  );
}

/** "19,440 ÷ 1.08 = 18 kg": operands that name no unit of the result's sort may be in any. */
function isResultInOtherUnit({ operands, result, stated }: Expression, value: Value): boolean {
  const unit = quantityOf(value)?.unit;
  if (stated !== value || !unit || unit.isMoney || unit.dimension === "percent") return false;
  if (operands.some((operand) => quantityOf(operand)?.unit?.dimension === unit.dimension)) return false;
  const scales = unit.dimension === "time" ? [60] : [100, 1000];
  return scales.some((scale) => [result * scale, result / scale].some((size) => isResultOf({ result: size }, value)));
}

/** Also a received percentage written as a factor: 1.25 or 0.75 for 25%. */
export function isConstant(value: Value, { sources }: Given): boolean {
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
