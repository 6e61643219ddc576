// Searches for a calculation that gives a value. Enough steps reach any number, so units must agree and depth is limited.
import { UNITS, type Unit } from "#language";
import { roundness } from "../values/same.ts";
import { baseOf, isEqual, type Quantity } from "../values/value.ts";

/** `bare` is a number with nothing to say what it is, and `mixed` a product or a ratio of measures. */
type Sort = "money" | "percent" | "count" | "bare" | "mixed" | Unit;

export interface Term {
  size: number;
  sort: Sort;
}

export interface Goal extends Term {
  /** How far rounding may have moved it. */
  slack: number;
  /** Its size over its rounding step. The higher it is, the less likely a rounded match is an accident. */
  precision: number;
}

export const PRECISE = 100;

interface Search {
  steps: 1 | 2;
  /** The role was told to calculate, so rarer operations are tried too. */
  asksForArithmetic: boolean;
}

export function termOf(quantity: Quantity): Term {
  const { unit, isCount } = quantity;
  if (unit?.isMoney || unit?.dimension === "percent")
    return { size: Math.abs(baseOf(quantity)), sort: unit.isMoney ? "money" : "percent" };
  const isShare = quantity.isSpelled && !unit && quantity.amount < 1;
  if (isShare) return { size: quantity.amount * 100, sort: "percent" };
  return { size: Math.abs(quantity.amount), sort: unit === UNITS.times || isCount ? "count" : (unit ?? "bare") };
}

export function goalOf(quantity: Quantity, isApproximate: boolean): Goal {
  const term = termOf(quantity);
  const step = (isApproximate ? roundness(quantity) : quantity.step) * (term.size / Math.abs(quantity.amount));
  return {
    size: term.size,
    sort: term.sort,
    slack: Math.min(step / 2, 0.1 * term.size),
    precision: term.size / step,
  };
}

export function meets(goal: Goal, size: number, mayRound: boolean): boolean {
  return mayRound ? Math.abs(size - goal.size) <= goal.slack * 1.000001 : isEqual(size, goal.size);
}

export function follows(goal: Goal, terms: Term[], { steps, asksForArithmetic }: Search): boolean {
  let isFound = false;
  let mayRound = asksForArithmetic || goal.sort === "percent" || goal.size / goal.slack >= 20;
  const test = (size: number, sort: Sort): void => {
    // Boxes, buses and days are rounded up or down, not to the nearest.
    const isWhole =
      asksForArithmetic &&
      sort === "mixed" &&
      goal.sort !== "bare" &&
      goal.slack === 0.5 &&
      Math.abs(size - goal.size) < 1;
    if ((isWhole || meets(goal, size, mayRound)) && suits(goal.sort, sort)) isFound = true;
  };

  const results: (Term & { from: [Term, Term] })[] = [];
  for (const [index, a] of terms.entries()) {
    if (a.sort === "percent" && asksForArithmetic) test(100 - a.size, "percent");
    for (const b of terms.slice(index + 1)) {
      if (a.sort === "percent" && b.sort === "percent") test(100 - a.size - b.size, "percent");
      combine(a, b, asksForArithmetic, steps === 1 ? test : (size, sort) => results.push({ size, sort, from: [a, b] }));
      if (isFound) return true;
    }
  }
  for (const { size, sort } of results) test(size, sort);

  // Two steps over many terms come near to any number of three digits.
  const isNarrow = asksForArithmetic && terms.length <= 4;
  mayRound = goal.precision >= (isNarrow ? PRECISE : 10 * PRECISE) || (isNarrow && goal.sort === "percent");
  if (!asksForArithmetic && goal.sort === "percent") return isFound;
  for (const result of results) {
    if (isFound) return true;
    for (const term of terms) if (!result.from.includes(term)) combine(result, term, false, test);
  }
  if (isFound || steps === 1 || !asksForArithmetic || goal.sort === "percent") return isFound;

  // A sum of two products, as in two lines of a bill.
  const products = results.filter(
    ({ size, sort, from: [a, b] }) =>
      sort !== "mixed" && (isEqual(size, a.size * b.size) || isEqual(size * 100, a.size * b.size)),
  );
  return products.some((a, index) =>
    products
      .slice(index + 1)
      .some((b) => a.sort === b.sort && suits(goal.sort, a.sort) && meets(goal, a.size + b.size, false)),
  );
}

const MOST_MOVEMENTS = 6;

/** A balance: every amount of its sort is added or taken away, and none is left out. */
export function isBalance(goal: Goal, terms: Term[]): boolean {
  const sizes = terms.filter(({ sort }) => sort !== "percent" && suits(goal.sort, sort)).map(({ size }) => size);
  if (sizes.length < 3 || sizes.length > MOST_MOVEMENTS) return false;
  const sums = sizes.reduce((sums, size) => sums.flatMap((sum) => [sum + size, sum - size]), [0]);
  return sums.some((sum) => meets(goal, sum, false));
}

function suits(goal: Sort, result: Sort): boolean {
  if (goal === result || goal === "bare" || (result === "bare" && goal !== "percent")) return true;
  if (goal === "money" || goal === "percent" || result === "money" || result === "percent") return false;
  return goal === "count" || result === "mixed";
}

function combine(a: Term, b: Term, asksForArithmetic: boolean, emit: (size: number, sort: Sort) => void): void {
  if ((a.sort === "percent") !== (b.sort === "percent")) {
    const [{ size, sort }, share] = a.sort === "percent" ? [b, a.size / 100] : [a, b.size / 100];
    emit(size * share, sort);
    emit(size * (1 + share), sort);
    emit(size * (1 - share), sort);
    if (asksForArithmetic)
      for (const factor of [1 / share, 1 / (1 + share), 1 / (1 - share), share / (1 + share)])
        emit(size * factor, sort);
    return;
  }

  const common = a.sort === b.sort || b.sort === "bare" ? a.sort : a.sort === "bare" ? b.sort : undefined;
  if (common) {
    const difference = Math.abs(a.size - b.size);
    emit(a.size + b.size, common);
    emit(difference, common);
    if (common === "percent") return;
    // The perimeter of a rectangle.
    if (typeof common === "object" && common.dimension === "length") emit(2 * (a.size + b.size), common);
    for (const part of [a.size / b.size, b.size / a.size, difference / a.size, difference / b.size])
      emit(part * 100, "percent");
    if (asksForArithmetic) emit((a.size + b.size) / 2, common);
  }
  // Money times money makes sense only as an exchange rate, which is small or has decimals.
  const isRate =
    asksForArithmetic &&
    (!Number.isInteger(a.size) || !Number.isInteger(b.size) || a.size > 10 * b.size || b.size > 10 * a.size);
  if (a.sort !== "money" || b.sort !== "money" || isRate) emit(a.size * b.size, productSort(a.sort, b.sort));
  else if (!asksForArithmetic && !Number.isInteger(a.size / b.size) && !Number.isInteger(b.size / a.size)) return;
  for (const [top, bottom] of [
    [a, b],
    [b, a],
  ] as const) {
    if (bottom.sort !== "money")
      emit(top.size / bottom.size, top.sort === "money" || top.sort === "bare" ? top.sort : "mixed");
    else if (top.sort === "money" || top.sort === "bare") emit(top.size / bottom.size, isRate ? "bare" : "mixed");
  }
}

function productSort(a: Sort, b: Sort): Sort {
  if (a === "money" || b === "money") return "money";
  return a === "bare" || b === "bare" ? "bare" : a === "count" ? b : b === "count" ? a : "mixed";
}

/** Interest over a term: simple, compounded yearly or monthly, or repaid in equal monthly parts. */
export function isInterest(goal: Goal, operands: Quantity[]): boolean {
  const sums = operands.filter(({ unit }) => unit?.isMoney).map(baseOf);
  const rates = operands.filter(({ unit }) => unit === UNITS.percent).map(({ amount }) => amount / 100);
  const terms = operands.filter(({ unit }) => unit?.dimension === "time").map((term) => baseOf(term) / UNITS.year.size);
  return rates.some((rate) =>
    terms.some((years) => {
      const payment = rate / 12 / (1 - (1 + rate / 12) ** (-12 * years));
      const grown = [1 + rate * years, (1 + rate) ** years, (1 + rate / 12) ** (12 * years), payment * 12 * years];
      const factors = [payment, ...grown, ...grown.map((factor) => factor - 1)];
      return sums.some((sum) => factors.some((factor) => meets(goal, sum * factor, true)));
    }),
  );
}
