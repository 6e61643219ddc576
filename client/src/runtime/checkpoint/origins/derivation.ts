// Whether a value with no source follows from those around it, and how surely.
import { hasPhrase, keyAt, lastAtOrBefore, UNITS, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import { isLabelled, lineOf, type Part, sentenceAround } from "../parts.ts";
import { isSlip, isTransposed } from "../values/likeness.ts";
import { roundness } from "../values/same.ts";
import { type Quantity, quantityOf, type Value } from "../values/value.ts";
import {
  follows,
  type Goal,
  goalOf,
  meets,
  type Operations,
  someResult,
  suits,
  termOf,
  termsFor,
} from "./arithmetic.ts";
import { followsFromYears, followsInTime, isYear, type Surroundings } from "./chronology.ts";
import type { Entry, Miscount } from "./entries.ts";
import { distinct, type Given, operandsOf } from "./given.ts";
import { miscountOf } from "./miscount.ts";
import { balanceOf, type Column, type Member, netSumsOf, sumOf } from "./totals.ts";

/** One value of an output, with what it could be worked out from. */
export interface Problem extends Surroundings {
  /** The output's own columns. */
  columns: Column[];
  isKnown(value: Value): boolean;
  /** The other values of its line, accounted for or not. */
  fellows: Value[];
  previous?: Value;
}

/** With more operands than these, so many steps reach almost any number. */
const MOST_FOR_ONE_STEP = 14;
const MOST_FOR_TWO_STEPS = 8;
const MOST_FOR_THREE_STEPS = 5;

/** The output says that it has worked the value out. */
export function isCalledResult({ part, value }: Entry): boolean {
  const { from, to } = sentenceAround(part, value, 4);
  return (
    isLabelled(part, WORDS.computing) ||
    hasPhrase(part.tokens, WORDS.computing, from, Math.min(to, value.to + 2)) ||
    hasPhrase(part.tokens, WORDS.resultCues, Math.max(from, value.from - 3), value.to + 1)
  );
}

export function isCalledTotal({ part, value }: Entry): boolean {
  if (/^[*+/×÷x]$/.test(keyAt(part.tokens, value.to)) && part.tokens[value.to + 1]?.kind === "number") return false;
  const previous = part.values[lastAtOrBefore(part.values, value.from, ({ from }) => from) - 1];
  // The name of a table's row stands some cells before its figure.
  const before = part.tokens.slice(Math.max(value.from - 8, previous?.to ?? 0), value.from);
  const from = value.from - before.length + before.findLastIndex(({ key }) => key === "\n" || key === ";") + 1;
  return (
    (isLabelled(part, WORDS.totals) && !previous) ||
    isInTotalRow(part, value) ||
    hasPhrase(part.tokens, WORDS.totals, from, value.from) ||
    WORDS.totals.endAt(part.tokens, value.to) > 0
  );
}

/** A table's last row has a total for each column. */
function isInTotalRow(part: Part, value: Value): boolean {
  const line = lineOf(part, value);
  return !!line && keyAt(part.tokens, line.from) === "|" && WORDS.totals.hasAt(part.tokens, line.from + 1);
}

/** `derived` or `possible` if it follows. If it is meant for a sum and is not that sum, the sum. */
export function workOut(problem: Problem): "derived" | "possible" | Miscount | undefined {
  const { given, entry, neighbours } = problem;
  if (followsInTime(problem) || followsFromYears(problem)) return "possible";
  const wanted = quantityOf(entry.value);
  const isResult = isCalledResult(entry);
  if (!wanted || (isYear(wanted) && !given.task.computes)) return undefined;

  const goal = goalOf(wanted, entry.value.bound === "about" || (!!entry.value.bound && wanted.unit === UNITS.percent));
  const isInPoints = WORDS.points.endAt(entry.part.tokens, entry.value.to) > 0;
  if (isInPoints) goal.sort = "percent";
  const isAsked = given.task.computes || isResult || isInPoints;
  // A round sum of money is the sum of some two others too often by chance.
  const operations: Operations = isAsked
    ? "all"
    : goal.isPrecise || !["money", "percent"].includes(goal.sort as string)
      ? "plain"
      : "scaling";
  const search = (operands: Quantity[], steps: number, allowed: Operations = operations): boolean =>
    follows(goal, termsFor(wanted, operands, given.periods()), steps, allowed);
  const valuesOf = (entries: Entry[], limit: number): Quantity[] =>
    operandsOf(
      entries.map(({ value }) => value),
      limit,
    );
  const line = valuesOf(
    neighbours.filter((other) => other.line === entry.line),
    MOST_FOR_THREE_STEPS,
  );
  if (given.isSummary && !isResult) return goal.isPrecise && search(line, 1, "plain") ? "possible" : undefined;
  const restated = valuesOf(neighbours, MOST_FOR_ONE_STEP);
  const all = given.isSummary && !goal.isPrecise ? restated : distinct([...restated, ...given.amounts()], Infinity);
  const [own, others] = [problem.columns, given.columns()].map((columns) => sumsFor(goal, entry, columns)) as [
    Member[][],
    Member[][],
  ];
  const columns = given.isSummary && !isCalledTotal(entry) ? own : [...own, ...others];
  const isMean = (members: Member[]): boolean =>
    isAsked && members.length > 2 && meets(goal, sumOf(members) / members.length);
  const fitting = columns.filter((members) => netSumsOf(members).some((sum) => meets(goal, sum)) || isMean(members));
  // Figures that only agree with each other explain nothing.
  if (fitting.some((members) => members.every(({ value }) => problem.isKnown(value)))) return "derived";
  if (goal.sort === "percent" && problem.columns.some((column) => isShareOf(goal, column, problem.fellows)))
    return "possible";
  const whole = isAsked ? own.find((members) => lacksOneLine(goal, members, problem)) : undefined;
  if (whole) return { result: sumOf(whole), isSure: false, lacksLine: true };
  if (search(line, 1, isAsked || line.length <= 3 ? "plain" : operations)) return isAsked ? "derived" : "possible";

  // A total may take one more step, such as a discount or a delivery, with a figure that is not among those summed.
  const isFromSum = (members: Member[], operands: Quantity[]): boolean =>
    operands
      .map(termOf)
      .some(
        (operand) =>
          !members.some(({ size }) => size === operand.size) &&
          netSumsOf(members).some((size) => follows(goal, [{ size, sort: goal.sort }, operand], 1, "plain")),
      );
  if (isAsked && !isCalledTotal(entry) && others.some((members) => isSubtotal(goal, members))) return "possible";
  const miscount =
    (given.task.computes || given.task.retells || isCalledTotal(entry)) &&
    miscountOf(goal, entry, {
      own,
      others: isAsked ? others : [],
      fitting,
      previous: problem.previous,
      isCalledTotal: isCalledTotal(entry),
    });
  if (miscount) {
    const isSlipped = isSlip(miscount.result, goal.size);
    const isFar = !miscount.isSure && !isSlipped && goal.size / roundness(wanted) >= 1000;
    // Some other column and some other figure reach a slip of this one too often by chance.
    const bases = isSlipped ? columns.filter((members) => balanceOf(members) === miscount.result) : columns;
    // What stands in the summed rows, such as a unit price, is no discount or fee on the whole.
    const inRows = new Set(bases.flat().flatMap(({ row }) => valuesIn(row).map((value) => quantityOf(value)?.amount)));
    const adjustments = all.filter(
      ({ unit, amount }) => unit === UNITS.percent || (unit === wanted.unit && !(isSlipped && inRows.has(amount))),
    );
    const summed = new Set(
      own
        .filter((members) => balanceOf(members) === miscount.result)
        .flat()
        .map(({ value }) => value),
    );
    const atHand = valuesOf(
      neighbours.filter(({ value }) => !summed.has(value)),
      3,
    );
    // Only a total that has its lines above it, or a field to itself, is surely meant for a sum.
    const isLoose = entry.value.from > 0 && (!miscount.isTotal || (summed.size === 0 && !wanted.unit?.isMoney));
    // "£427, including £20 for delivery" names its last step after it.
    const after = operandsOf(
      problem.fellows.filter(({ start }) => start > entry.value.start),
      3,
    );
    const isExplained =
      bases.some((members) => isFromSum(members, [...adjustments, ...after])) ||
      search(isFar || isLoose ? all : atHand, 1, "plain");
    if (!isExplained) return { result: miscount.result, isSure: miscount.isSure };
  }

  const few = all.slice(0, MOST_FOR_TWO_STEPS);
  const isFound =
    search(isAsked || goal.isPrecise || all.length <= 2 * MOST_FOR_ONE_STEP ? all : restated, 1) ||
    (!given.isSummary && (isAsked || all.length < MOST_FOR_TWO_STEPS) && search(few, 2)) ||
    (isAsked &&
      !given.isSummary &&
      (columns.some((members) => isFromSum(members, few)) ||
        (line.length > 1 &&
          given
            .amounts()
            .slice(0, MOST_FOR_TWO_STEPS)
            .some((operand) => search([...line.slice(0, 3), operand], 2))) ||
        (all.length <= MOST_FOR_THREE_STEPS && !nearestResult(goal, all) && search(all, 3))));
  if (isFound) return "possible";
  // Only a swap of two digits is too rare to be chance among so many results.
  const result = isAsked && goal.isPrecise ? nearestResult(goal, few, isTransposed) : undefined;
  // A figure that agrees with its own line is no slip of something else.
  if (
    result === undefined ||
    few.some(({ amount }) => amount === result) ||
    search(operandsOf(problem.fellows, MOST_FOR_THREE_STEPS), 1, "plain")
  )
    return undefined;
  return { result, isSure: false };
}

/** A percentage stands on the line of one of the column's figures, and is that figure's share of it. */
function isShareOf(goal: Goal, { members, sort }: Column, fellows: Value[]): boolean {
  const own = sort === "percent" ? undefined : members.find(({ value }) => fellows.includes(value));
  return !!own && meets(goal, (100 * own.size) / sumOf(members));
}

/** The figure follows a list, and is the sum of all its lines but one, while the sum of them all is nowhere. */
function lacksOneLine(goal: Goal, members: Member[], { entry, neighbours }: Problem): boolean {
  const sum = sumOf(members);
  const last = neighbours.find(({ value }) => value === members.at(-1)?.value);
  return (
    goal.isPrecise &&
    members.length > 3 &&
    !!last &&
    last.line < entry.line &&
    members.every(({ isLine }) => isLine) &&
    members.some(({ size }) => meets(goal, sum - size, false)) &&
    !entry.part.values
      .concat(neighbours.map(({ value }) => value))
      .some((value) => quantityOf(value)?.amount === sum) &&
    (isCalledTotal(entry) || entry.part.values.length === 1)
  );
}

/** The sum of some rows that stand together, such as the parts of a bill without its labour. */
function isSubtotal(goal: Goal, members: Member[]): boolean {
  if (members.length > MOST_FOR_ONE_STEP) return false;
  return members.some((_, from) =>
    members.some((_, to) => to > from + 1 && meets(goal, sumOf(members.slice(from, to + 1)), false)),
  );
}

/** The columns that could add up to the goal. One that holds the value itself counts up to it, and from it on. */
function sumsFor(goal: Goal, { part, value }: Entry, columns: Column[]): Member[][] {
  return columns
    .filter(
      ({ sort }) =>
        (suits(goal.sort, sort) || suits(sort, goal.sort)) && (sort === "percent") === (goal.sort === "percent"),
    )
    .flatMap(({ members }) => {
      const isHere = members[0]?.row.part === part;
      const at = members.findIndex((member) => member.value === value || (isHere && member.value.start > value.start));
      if (at < 0) return [members];
      const [before, after] = [members.slice(0, at), members.slice(at).filter((member) => member.value !== value)];
      return isHere ? [before, after, [...before, ...after]] : [[...before, ...after]];
    })
    .filter((members) => members.length > 1);
}

/** What one operation gives, if the goal is a slip of it. */
function nearestResult(goal: Goal, operands: Quantity[], isLike = isSlip): number | undefined {
  let result: number | undefined;
  someResult(operands.map(termOf), 1, "plain", (size, sort) => {
    if (suits(goal.sort, sort) && isLike(size, goal.size)) result = size;
    return result !== undefined;
  });
  return result;
}

/** With so few amounts every likely calculation has been tried, so a figure that none gives is wrong. */
export function isSearchComplete({ amounts }: Given): boolean {
  return amounts().length <= MOST_FOR_THREE_STEPS;
}
