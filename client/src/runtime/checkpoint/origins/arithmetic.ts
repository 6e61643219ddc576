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
  /** It has three digits or more that are not zeros at its end, so it is seldom reached by chance. */
  isPrecise: boolean;
}

/** `scaling` only multiplies and divides, `plain` also adds, and `all` also undoes a percentage or takes a mean. */
export type Operations = "scaling" | "plain" | "all";

export function termOf(quantity: Quantity): Term {
  const { unit, isCount } = quantity;
  if (unit?.isMoney || unit?.dimension === "percent")
    return { size: Math.abs(baseOf(quantity)), sort: unit.isMoney ? "money" : "percent" };
  const isShare = quantity.isSpelled && !unit && quantity.amount < 1;
  if (isShare) return { size: quantity.amount * 100, sort: "percent" };
  return { size: Math.abs(quantity.amount), sort: unit === UNITS.times || isCount ? "count" : (unit ?? "bare") };
}

export function goalOf(quantity: Quantity, isApproximate: boolean): Goal {
  const { size, sort } = termOf(quantity);
  const step = (isApproximate ? roundness(quantity) : quantity.step) * (size / Math.abs(quantity.amount) || 1);
  const isPrecise = Math.abs(quantity.amount) / roundness(quantity) >= 100;
  return { size, sort, slack: Math.min(step / 2, 0.1 * size), isPrecise };
}

export function meets(goal: Goal, size: number, mayRound = true): boolean {
  return mayRound ? Math.abs(size - goal.size) <= goal.slack * 1.000001 : isEqual(size, goal.size);
}

export function suits(goal: Sort, result: Sort): boolean {
  if (goal === result || goal === "bare" || (result === "bare" && goal !== "percent")) return true;
  if (goal === "money" || goal === "percent" || result === "money" || result === "percent") return false;
  return goal === "count" || result === "mixed";
}

/** Whether up to `steps` operations, which use each term once at most, give the goal. */
export function follows(goal: Goal, terms: Term[], steps: number, operations: Operations): boolean {
  const digits = goal.size / goal.slack / 2;
  // Several steps over many terms come near to any number of three digits.
  const isNarrow = operations === "all" && terms.length <= 4;
  const mayRound =
    steps === 1
      ? operations === "all" || goal.sort === "percent" || digits >= 10
      : digits >= (isNarrow ? 100 : 1000) || (isNarrow && goal.sort === "percent");
  // Boxes, buses and days are rounded up or down, not to the nearest.
  const takesWhole = operations === "all" && goal.sort !== "bare" && goal.slack === 0.5 && (steps === 1 || isNarrow);
  const fits = (size: number, sort: Sort): boolean =>
    (meets(goal, size, mayRound) || (takesWhole && sort === "mixed" && Math.abs(size - goal.size) < 1)) &&
    suits(goal.sort, sort);
  return someResult(terms, steps, operations, fits);
}

export function someResult(
  terms: Term[],
  steps: number,
  operations: Operations,
  fits: (size: number, sort: Sort) => boolean,
  /** The last step has to use the result of the one before it, which stands first. */
  firsts = terms.length,
): boolean {
  for (let first = 0; first < firsts; first++) {
    for (let second = first + 1; second < terms.length; second++) {
      const rest = steps > 1 ? terms.filter((_, at) => at !== first && at !== second) : [];
      let isFound = false;
      combine(terms[first] as Term, terms[second] as Term, operations, (size, sort) => {
        isFound ||=
          fits(size, sort) ||
          (rest.length > 0 &&
            someResult([{ size, sort }, ...rest], steps - 1, "plain", fits, steps === 2 ? 1 : undefined));
      });
      if (isFound) return true;
    }
  }
  return false;
}

function combine(a: Term, b: Term, operations: Operations, emit: (size: number, sort: Sort) => void): void {
  const isAll = operations === "all";
  if ((a.sort === "percent") !== (b.sort === "percent")) {
    const { size, sort } = a.sort === "percent" ? b : a;
    const share = (a.sort === "percent" ? a : b).size / 100;
    for (const factor of [share, 1 + share, 1 - share]) emit(size * factor, sort);
    if (isAll) for (const by of [share, 1 + share, 1 - share, 1 + 1 / share]) emit(size / by, sort);
    return;
  }

  const common = a.sort === b.sort || b.sort === "bare" ? a.sort : a.sort === "bare" ? b.sort : undefined;
  if (common) {
    const difference = Math.abs(a.size - b.size);
    if (common === "percent") emit(100 - a.size - b.size, common);
    if (operations !== "scaling") for (const size of [a.size + b.size, difference]) emit(size, common);
    if (common === "percent") return;
    // The perimeter of a rectangle.
    if (typeof common === "object" && common.dimension === "length") emit(2 * (a.size + b.size), common);
    for (const part of [a.size / b.size, b.size / a.size, difference / a.size, difference / b.size])
      emit(part * 100, "percent");
    if (isAll) emit((a.size + b.size) / 2, common);
  }
  // Money times money makes sense only as an exchange rate, which is small or has decimals.
  const isRate = isAll && (!Number.isInteger(a.size * b.size) || a.size > 10 * b.size || b.size > 10 * a.size);
  if (a.sort !== "money" || b.sort !== "money" || isRate) emit(a.size * b.size, productSort(a.sort, b.sort));
  else if (!isAll && !Number.isInteger(a.size / b.size) && !Number.isInteger(b.size / a.size)) return;
  const divide = (top: Term, bottom: Term): void => {
    const keepsSort = top.sort === "money" || top.sort === "bare";
    if (bottom.sort !== "money") emit(top.size / bottom.size, keepsSort ? top.sort : "mixed");
    else if (keepsSort) emit(top.size / bottom.size, isRate ? "bare" : "mixed");
  };
  divide(a, b);
  divide(b, a);
}

function productSort(a: Sort, b: Sort): Sort {
  if (a === "money" || b === "money") return "money";
  return a === "bare" || b === "bare" ? "bare" : a === "count" ? b : b === "count" ? a : "mixed";
}

/** Adds what a calculation takes for granted: 20 years as 240 months, and the 12 between a monthly and a yearly sum. */
export function termsFor(wanted: Quantity, operands: Quantity[], periods: ReadonlySet<Unit>): Term[] {
  const all = [wanted, ...operands];
  const units = [...new Set(all.flatMap(({ unit, per }) => [unit, per]))].filter((unit) => unit !== undefined);
  const converted = operands.flatMap(({ amount, unit }) =>
    !unit || unit.isMoney || unit.offset || unit.dimension === "percent"
      ? []
      : units
          .filter((other) => other !== unit && other.dimension === unit.dimension)
          .map((other) => ({ size: amount * ratioOf(unit, other), sort: other })),
  );
  const times = [...periods, ...units].filter(({ dimension }) => dimension === "time");
  const ratios = all.flatMap(({ per }) =>
    per ? times.map((time) => Math.max(ratioOf(time, per), ratioOf(per, time))) : [],
  );
  const constants = [...new Set(ratios)].filter((size) => size > 1 && size <= 365);
  return [...operands.map(termOf), ...converted, ...constants.map((size): Term => ({ size, sort: "count" }))];
}

/** People count 30 days to a month and 52 weeks to a year. */
function ratioOf(unit: Unit, other: Unit): number {
  const ratio = unit.size / other.size;
  if (unit.dimension !== "time" || unit.isRough === other.isRough) return ratio;
  return ratio > 1 ? Math.floor(ratio) : 1 / Math.floor(1 / ratio);
}
