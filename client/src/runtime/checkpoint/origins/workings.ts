// Arithmetic that a role writes out, in its output or in its account, is checked exactly.
import { addToList, keyAt } from "#language";
import type { Part } from "../parts.ts";
import type { Account } from "../types.ts";
import { isSlip } from "../values/likeness.ts";
import { scan } from "../values/read.ts";
import { restates } from "../values/same.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { goalOf, meets } from "./arithmetic.ts";
import type { Entry } from "./entries.ts";
import { type Expression, expressionsIn } from "./expressions.ts";
import type { Given } from "./given.ts";

/** Numbers that anyone may bring to a written calculation: percent, the calendar, the clock, metric prefixes. */
const CONSTANTS = new Set([100, 1000, 365, 360, 52, 30, 31, 24, 60, 3600, 1024, 16, 0.5]);
const MOST_WORKINGS = 200;

/** Gives a function that settles an entry by its working, and is false if it has none that decides. */
export function checkWorkings(
  given: Given,
  parts: Part[],
  entries: Entry[],
  account?: Account,
): (entry: Entry) => boolean {
  const written = parts.flatMap(expressionsIn);
  const stated = new Map(written.map((expression) => [expression.stated, expression]));
  const entryOf = new Map(written.length > 0 ? entries.map((entry) => [entry.value, entry]) : []);
  for (const { operands, stated } of written) {
    for (const entry of stated ? operands.map((operand) => entryOf.get(operand) as Entry) : [])
      if (entry.origin === "unknown" && isConstant(entry.value, given)) entry.origin = "minor";
  }
  const accounted = (account?.derived ?? []).slice(0, MOST_WORKINGS).flatMap(({ value, working }) => {
    const [figure] = scan(value).values.filter(quantityOf);
    const steps = expressionsIn(scan(working));
    const last = steps.at(-1);
    if (!figure || !last) return [];
    const earlier = steps.slice(0, -1).flatMap((step) => (step.stated ? [{ ...step, stated: step.stated }] : []));
    return [...earlier, { ...(steps.find((step) => isResultOf(step, figure)) ?? last), stated: figure }];
  });
  const byAmount = new Map<number, Entry[]>();
  if (accounted.length > 0)
    for (const entry of entries) addToList(byAmount, quantityOf(entry.value)?.amount ?? 0, entry);

  /** An operand of the account must be received, stated and explained, or worked out rightly by another of its lines. */
  const isGrounded = (operand: Value, depth: number): boolean =>
    given.sources.has(operand) ||
    isConstant(operand, given) ||
    isSmallCount(operand) ||
    !!byAmount
      .get(quantityOf(operand)?.amount ?? 0)
      ?.some(({ origin, miscount }) => origin !== "unknown" || miscount) ||
    (depth < 4 &&
      accounted.some(
        (step) =>
          restates(step.stated, operand) &&
          isResultOf(step, step.stated) &&
          step.operands.every((inner) => isGrounded(inner, depth + 1)),
      ));
  const isSound = ({ operands }: Expression): boolean =>
    operands.every((operand) => {
      const entry = entryOf.get(operand);
      return entry ? entry.origin !== "unknown" || entry.miscount : isGrounded(operand, 0);
    });

  return (entry) => {
    const { value } = entry;
    const own = stated.get(value) ?? accounted.find((step) => restates(step.stated, value));
    const fitting = (own ? [own] : written.slice(0, MOST_WORKINGS)).find((expression) => isResultOf(expression, value));
    if (fitting && isSound(fitting)) entry.origin = "derived";
    else if (own && !fitting && own.isPlain) entry.miscount = { result: own.result, isSure: true };
    else if (fitting && !stated.has(value) && own)
      entry.strayOperand = own.operands.find((operand) => !isGrounded(operand, 0));
    else if (!fitting && !own) {
      const beside = written.slice(0, MOST_WORKINGS).find((expression) => isMeantFor(expression, entry));
      entry.miscount = beside && { result: beside.result, isSure: false };
    }
    return entry.origin === "derived" || entry.miscount !== undefined;
  };
}

/** "$224 (118 + 96)": a sum with no equals sign follows the figure, and the figure is a slip of its result. */
function isMeantFor({ operands, result, stated }: Expression, { part, value }: Entry): boolean {
  const first = operands[0] as Value;
  const isInBrackets =
    first.from > value.from && first.from - value.to <= 4 && keyAt(part.tokens, first.from - 1) === "(";
  return !stated && isInBrackets && isSlip(result, quantityOf(value)?.amount ?? 0) && part.values.includes(first);
}

/** A result may be rounded to its last digit, and a number of whole things either way. */
function isResultOf({ result }: Expression, value: Value): boolean {
  const quantity = quantityOf(value);
  if (!quantity) return false;
  const goal = goalOf(quantity, value.bound === "about");
  const isCut = Math.abs(result - goal.size) < 2 * goal.slack && !Number.isInteger(result);
  return (
    isCut || meets(goal, result) || meets(goal, result * (goal.sort === "percent" ? 100 : (quantity.unit?.size ?? 1)))
  );
}

function isSmallCount(value: Value): boolean {
  const quantity = quantityOf(value);
  return !!quantity && !quantity.unit?.isMoney && Number.isInteger(quantity.amount) && quantity.amount <= 12;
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
