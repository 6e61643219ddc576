// A rate that a role applies has been passed on, though the rate itself is not repeated.
import { UNITS, WORDS } from "#language";
import { quantityOf, type Value } from "../values/value.ts";
import type { Passed } from "./compare.ts";
import { presenceOf } from "./presence.ts";
import { bestRival } from "./rivals.ts";
import type { Wanted } from "./wanted.ts";

const MOST_FIGURES = 50;

export function isOnlyApplied(wanted: Wanted, { regions, entries }: Passed, received: Value[]): boolean {
  const [figure, ...more] = wanted.values;
  const factors = figure && more.length === 0 ? factorsOf(wanted, figure) : [];
  if (!figure || factors.length === 0) return false;
  const amountsOf = (values: Value[]) => values.slice(0, MOST_FIGURES).flatMap((value) => quantityOf(value) ?? []);
  const bases = [...amountsOf(received), ...amountsOf(entries.map(({ value }) => value))];
  const results = amountsOf(entries.filter(({ origin }) => origin === "derived").map(({ value }) => value));
  const isApplied = results.some((result) =>
    bases.some(
      (base) =>
        base !== result &&
        factors.some((factor) => Math.abs(base.amount * factor - result.amount) <= Math.min(result.step, 1) / 2),
    ),
  );
  return isApplied && presenceOf(wanted, regions).state === "absent" && !bestRival(wanted, figure, entries);
}

/** What the rate multiplies by. A percentage may be taken, added or taken off. */
function factorsOf({ tokens }: Wanted, figure: Value): number[] {
  const { amount = 0, unit, per } = quantityOf(figure) ?? {};
  if (unit === UNITS.percent) return [amount / 100, 1 + amount / 100, 1 - amount / 100];
  const isPerItem = tokens.slice(figure.to, figure.to + 2).some(({ key }) => WORDS.perItem.has(key));
  return unit && (per || isPerItem) ? [amount] : [];
}
