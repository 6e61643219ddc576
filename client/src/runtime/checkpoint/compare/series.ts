// A slip comes alone. Several values that differ from their sources by one rule are the role's work.
import { groupBy } from "#language";
import { keyOf } from "../values/likeness.ts";
import { kindOf, quantityOf, type Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";
import { valuesAtFault } from "./repeats.ts";

const SHORTEST_SERIES = 3;

/** Marks the faults of a series as unchecked, so that they are shown to confirm. */
export function withSeriesUnchecked(faults: Fault[], comparison: Comparison): Fault[] {
  // Dates that are counted from a miscopied one are new as well, and do not excuse it.
  const isMiscopiedDate = (fault: Fault): boolean =>
    fault.holds && valuesAtFault(fault).some((value) => kindOf(value) === "date") && !fault.name;
  const members = faults.flatMap((fault) => {
    const [value, another] = fault.isFirm || fault.subject || isMiscopiedDate(fault) ? [] : valuesAtFault(fault);
    const isNew = value && !another && comparison.entryOf(value).origin !== "received";
    return isNew ? [{ fault, value }] : [];
  });
  const steps = members.flatMap(({ fault, value }) =>
    rulesFor(fault, value, comparison).map((rule) => ({ value, rule })),
  );
  const inSeries = new Set(
    [...groupBy(steps, ({ rule }) => rule).values()]
      .filter((group) => new Set(group.map(({ value }) => keyOf(value))).size >= SHORTEST_SERIES)
      .flatMap((group) => group.map(({ value }) => value)),
  );
  const unchecked = new Set(members.filter(({ value }) => inSeries.has(value)).map(({ fault }) => fault));
  return faults.map((fault) => (unchecked.has(fault) ? { ...fault, isUnchecked: true } : fault));
}

/** Amounts share a factor or a difference. Dates follow from rules that no search tries, unless the role only retells. */
function rulesFor({ from, expected }: Fault, value: Value, { task }: Comparison): string[] {
  if (kindOf(value) === "date") return task.retells ? [] : ["dates"];
  const original = from?.values.find(({ text }) => text === expected);
  const [was, now] = [original && quantityOf(original)?.amount, quantityOf(value)?.amount];
  return was && now && was !== now ? [`× ${(now / was).toPrecision(3)}`, `+ ${(now - was).toPrecision(6)}`] : [];
}
