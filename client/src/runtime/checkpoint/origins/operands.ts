import { UNITS, type Unit } from "#language";
import type { Scan } from "../values/read.ts";
import { type Quantity, quantityOf, type Value } from "../values/value.ts";
import { type Term, termOf } from "./arithmetic.ts";

/** The value as something to calculate with. A bare "one" is too often a mere turn of speech. */
export function operandOf(value: Value): Quantity | undefined {
  const quantity = quantityOf(value);
  if (!quantity || quantity.isOrdinal || quantity.amount === 0) return undefined;
  return quantity.isSpelled && quantity.amount === 1 && !quantity.unit ? undefined : quantity;
}

/** The first `limit` that differ. */
export function distinct(quantities: Iterable<Quantity>, limit: number): Quantity[] {
  const kept: Quantity[] = [];
  for (const quantity of quantities) {
    if (kept.length === limit) break;
    if (!kept.some(({ amount, unit }) => amount === quantity.amount && unit === quantity.unit)) kept.push(quantity);
  }
  return kept;
}

/** Adds what a calculation takes for granted: 20 years as 240 months, and the 12 between a monthly and a yearly sum. */
export function termsFor(wanted: Quantity, operands: Quantity[], periods: ReadonlySet<Unit>): Term[] {
  const all = [wanted, ...operands];
  const units = new Set(all.flatMap(({ unit, per }) => [unit, per]).filter((unit) => unit !== undefined));
  const terms = operands.map(termOf);
  for (const { amount, unit } of operands) {
    if (!unit || unit.isMoney || unit.offset || unit.dimension === "percent") continue;
    for (const other of units) {
      if (other !== unit && other.dimension === unit.dimension)
        terms.push({ size: amount * ratioOf(unit, other), sort: other });
    }
  }

  const constants = new Set<number>();
  for (const { per } of all) {
    if (per)
      for (const period of [...periods, ...units]) {
        if (period.dimension === "time") constants.add(Math.max(ratioOf(period, per), ratioOf(per, period)));
      }
  }
  for (const size of constants) if (size > 1 && size <= 365) terms.push({ size, sort: "count" });
  return terms;
}

/** People count 30 days to a month and 52 weeks to a year. */
function ratioOf(unit: Unit, other: Unit): number {
  const ratio = unit.size / other.size;
  if (unit.dimension !== "time" || unit.isRough === other.isRough) return ratio;
  return ratio > 1 ? Math.floor(ratio) : 1 / Math.floor(1 / ratio);
}

/** What the amounts of a text add up to: plainly, and as a bill of counts and prices. */
export function totalsOf(values: Value[]): Quantity[] {
  const quantities = values
    .map(quantityOf)
    .filter((quantity) => quantity !== undefined)
    .filter((quantity) => !quantity.isOrdinal);
  const sums = new Map<Unit | undefined, { total: Quantity; count: number }>();
  for (const quantity of quantities) {
    if (quantity.unit === UNITS.percent) continue;
    const sum = sums.get(quantity.unit) ?? { total: { ...quantity, amount: 0, isSpelled: false }, count: 0 };
    sum.total.amount += quantity.amount;
    sum.count++;
    sums.set(quantity.unit, sum);
  }
  const totals = [...sums.values()].filter(({ count }) => count > 1).map(({ total }) => total);

  const prices = quantities.flatMap((quantity, index) => (quantity.unit?.isMoney ? [{ price: quantity, index }] : []));
  const bills = [-1, 1].flatMap((side) => {
    const lines = prices.map(({ price, index }) => {
      const count = quantities[index + side];
      return price.amount * (count && !count.unit?.isMoney && count.unit !== UNITS.percent ? count.amount : 1);
    });
    return prices[1] ? [{ ...prices[1].price, amount: lines.reduce((a, b) => a + b) }] : [];
  });
  return distinct([...totals, ...bills], 6);
}

export function operandsIn({ values }: Scan): Quantity[] {
  return values.map(operandOf).filter((quantity) => quantity !== undefined);
}
