// What no other check has claimed: sums that are wrong, and values that have no source.
import { FIGURES, lastAtOrBefore, lazily, WORDS } from "#language";
import { excerptAt } from "../excerpt.ts";
import { follows, goalOf, type Term, termOf } from "../origins/arithmetic.ts";
import { isMonthEdge } from "../origins/calendar.ts";
import type { Entry } from "../origins/entries.ts";
import { operandsOf } from "../origins/given.ts";
import { gapsIn } from "../origins/licence.ts";
import { isLabelled, type Part } from "../parts.ts";
import { isSlip, isTransposed } from "../values/likeness.ts";
import { rewrittenAs } from "../values/numbers.ts";
import { isMeasure, type Kind, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";

const MOST_COMPARED = 400;
const FEW_OPERANDS = 5;
const MOST_OPERANDS = 60;
/** An output with more new figures than this is not adding a few of its own. */
const MOST_SEARCHES = 30;

export function findUnsourced(comparison: Comparison): Fault[] {
  const mayBeWorkedOut = workedOutTest(comparison);
  return comparison.entries.flatMap((entry): Fault[] => {
    const { origin, part, value, miscount, strayOperand } = entry;
    if (origin !== "unknown" && !miscount && !strayOperand) return [];
    const fault = { kind: "invented", at: excerptAt(part, value) } as const;
    if (miscount) {
      const { result, isSure } = miscount;
      const expected = typeof result === "string" ? result : rewrittenAs(value.text, result);
      return [{ ...fault, subject: "sum", holds: isSure, expected }];
    }
    if (strayOperand) return [{ ...fault, subject: "sum", holds: true, name: strayOperand.text }];
    return [{ ...fault, holds: false, isUnchecked: mayBeWorkedOut(entry) }];
  });
}

/** Roles bring formulas and rules that no search tries, so where the output's form shows work, a failed search says nothing. */
function workedOutTest({ received, task, entryOf, parts, states }: Comparison): (entry: Entry) => boolean {
  const given = lazily(() => received.parts.flatMap(({ values }) => values));
  const units = lazily(
    () =>
      new Set(
        given()
          .filter(isMeasure)
          .map((value) => quantityOf(value)?.unit),
      ),
  );
  const has = (values: Value[], kind: Kind): boolean => values.some((value) => kindOf(value) === kind);
  // A timetable also follows from the start that the task sets and the lengths that were received.
  const hasTimes = lazily(
    () => has(given(), "time") || (has(received.task.values, "time") && has(given(), "duration")),
  );
  // A task need not say "calculate" to ask for it: "What will the client get in the end?"
  const mayCalculate = lazily(
    () =>
      !task.computes &&
      !task.retells &&
      received.parts.filter(({ place, values }) => place.field && values.some(quantityOf)).length > 1,
  );
  const hasRows = parts.some(({ place }) => place.record);
  const isSlipOfGiven = ({ amount, unit }: Quantity): boolean =>
    given()
      .slice(0, MOST_COMPARED)
      .some((value) => {
        const other = quantityOf(value);
        if (!other || other.unit !== unit) return false;
        const isReplaced = !!unit && isSlip(other.amount, amount) && !states(value);
        return isReplaced || other.amount === -amount || isTransposed(other.amount, amount);
      });
  const operands = lazily(() => operandsOf(given(), MOST_OPERANDS));
  const halves = lazily((): Term[] =>
    received.parts.some(({ tokens }) => tokens.some((_, at) => FIGURES.denominator(tokens, at)?.meaning === 2))
      ? [{ size: 50, sort: "percent" }]
      : [],
  );
  let searches = 0;
  const isReached = (wanted: Quantity): boolean =>
    follows(goalOf(wanted, false), [...operands().map(termOf), ...halves()], 1, "plain");
  // The two weights in a text have a difference, which even a summary may give.
  const isFromItsLikes = (wanted: Quantity): boolean => {
    const likes = operands().filter(({ unit }) => unit === wanted.unit);
    return likes.length <= 3 && follows(goalOf(wanted, false), likes.map(termOf), 1, "plain");
  };
  return ({ part, value }) => {
    const [kind, quantity] = [kindOf(value), quantityOf(value)];
    if (kind === "code") return false;
    if (kind === "date")
      return (task.worksOutDate || (!task.retells && isPlanned(part, value))) && gapsIn(received).length === 0;
    if (quantity && mayCalculate() && (hasRows || goalOf(quantity, false).isPrecise) && !isSlipOfGiven(quantity))
      return true;
    // A writer with many figures at hand compares, converts and advises. Only money is still held to one step.
    const isFree =
      !!quantity &&
      !task.retells &&
      searches++ < MOST_SEARCHES &&
      operands().length > FEW_OPERANDS &&
      !isSlipOfGiven(quantity);
    if (quantity?.unit?.isMoney) return isFree && isReached(quantity);
    if (isFree || (quantity && isMeasure(value) && isFromItsLikes(quantity))) return true;
    const glossed = glossedBy(part, value);
    return (
      (kind === "time" && hasTimes()) ||
      (isMeasure(value) && units().size > 0 && !units().has(quantity?.unit)) ||
      (!!glossed && entryOf(glossed).origin !== "unknown") ||
      !!part.label?.words.some((word) => task.results.has(word))
    );
  };
}

/** A term begins or ends with a month, and a timetable has dates of its own. */
function isPlanned(part: Part, { readings: [date] }: Value): boolean {
  return (date.kind === "date" && isMonthEdge(date)) || (isLabelled(part, WORDS.timetables) && part.values.length > 2);
}

/** The figure that this one says again in another way: "10 km in 52 minutes (about 5:12 a km)". */
function glossedBy({ tokens, values }: Part, value: Value): Value | undefined {
  const previous = values[lastAtOrBefore(values, value.from, ({ from }) => from) - 1];
  const isNear = previous && value.from - previous.to <= 3;
  return isNear && tokens.slice(previous.to, value.from).some(({ key }) => key === "(") ? previous : undefined;
}
