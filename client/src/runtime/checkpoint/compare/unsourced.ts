// What no other check has claimed: sums that are wrong, and values that have no source.
import { lastAtOrBefore, lazily } from "#language";
import { excerptAt } from "../excerpt.ts";
import { goalOf } from "../origins/arithmetic.ts";
import type { Entry } from "../origins/entries.ts";
import { gapsIn } from "../origins/licence.ts";
import type { Part } from "../parts.ts";
import { isTransposed } from "../values/likeness.ts";
import { rewrittenAs } from "../values/numbers.ts";
import { type Kind, kindOf, type Quantity, quantityOf, type Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";

const MOST_COMPARED = 400;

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
function workedOutTest({ received, task, entryOf, parts }: Comparison): (entry: Entry) => boolean {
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
      .map(quantityOf)
      .some((other) => other && other.unit === unit && isTransposed(other.amount, amount));
  return ({ part, value }) => {
    const [kind, quantity] = [kindOf(value), quantityOf(value)];
    if (kind === "code") return false;
    if (kind === "date") return task.worksOutDate && gapsIn(received).length === 0;
    if (quantity && mayCalculate() && (hasRows || goalOf(quantity, false).isPrecise) && !isSlipOfGiven(quantity))
      return true;
    if (quantity?.unit?.isMoney) return false;
    const glossed = glossedBy(part, value);
    return (
      (kind === "time" && hasTimes()) ||
      (isMeasure(value) && units().size > 0 && !units().has(quantity?.unit)) ||
      (!!glossed && entryOf(glossed).origin !== "unknown") ||
      !!part.label?.words.some((word) => task.results.has(word))
    );
  };
}

/** The figure that this one says again in another way: "10 km in 52 minutes (about 5:12 a km)". */
function glossedBy({ tokens, values }: Part, value: Value): Value | undefined {
  const previous = values[lastAtOrBefore(values, value.from, ({ from }) => from) - 1];
  const isNear = previous && value.from - previous.to <= 3;
  return isNear && tokens.slice(previous.to, value.from).some(({ key }) => key === "(") ? previous : undefined;
}

function isMeasure(value: Value): boolean {
  const unit = quantityOf(value)?.unit;
  return !!unit && kindOf(value) === "amount" && !unit.isMoney && unit.dimension !== "percent";
}
