// Two rows of a list have each other's value or name.
import { groupBy, WORDS } from "#language";
import { excerptAt, excerptOf } from "../excerpt.ts";
import { isLabelled, type Region, textIn } from "../parts.ts";
import { couldReplace, sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { isCapitalised } from "../values/tokens.ts";
import { amountOf, isEqual, quantityOf, type Value } from "../values/value.ts";
import type { Fault } from "./fault.ts";
import { type Mark, marksOf, partOf, type Row, titleOf } from "./lists.ts";
import type { Match, Pair } from "./matching.ts";

/** Every two rows are tried, so a longer list is left to its marks. */
const MOST_ROWS = 30;

/** Two rows, each of which has lost a mark of its own and has the like mark of the other. */
export function findTrades({ list, pairs }: Match, confirmed: Set<Value>, isSure: boolean): Fault[] {
  const lacks = ({ rows }: Pair, { keys }: Mark): boolean =>
    !rows.some((row) => marksOf(row).some((mark) => mark.keys.some((key) => keys.includes(key))));
  // What each guest must not eat tells the rows apart as a name does.
  const isOfHazards = isLabelled(partOf(list.rows[0] as Row), WORDS.restrictions.or(WORDS.hazards));
  const isName = ({ region, keys }: Mark): boolean =>
    isOfHazards || isCapitalised(region.part.tokens[region.from]) || !!keys[0]?.startsWith("day ");
  const areLike = (a: Mark, b: Mark): boolean =>
    a.value && b.value
      ? couldReplace(a.value, b.value) && !confirmed.has(a.value)
      : !a.value &&
        !b.value &&
        isSure &&
        isName(a) &&
        isName(b) &&
        a.keys[0]?.startsWith("day ") === b.keys[0]?.startsWith("day ");
  const joined = (marks: Mark[]): Region => {
    const { region } = marks[0] as Mark;
    const near = marks
      .filter(
        (mark) => !mark.value && mark.region.part === region.part && Math.abs(mark.region.from - region.from) <= 3,
      )
      .map((mark) => mark.region);
    return {
      ...region,
      from: Math.min(region.from, ...near.map(({ from }) => from)),
      to: Math.max(region.to, ...near.map(({ to }) => to)),
    };
  };
  return [...pairs.values()].flatMap((pair) =>
    pair.strays.flatMap(({ mark, owner }): Fault[] => {
      const other = pairs.get(owner);
      const back =
        other && lacks(other, mark)
          ? other.strays
              .filter((stray) => stray.owner === pair.source && areLike(mark, stray.mark) && lacks(pair, stray.mark))
              .map((stray) => stray.mark)
          : [];
      const original = marksOf(pair.source).find(({ keys }) => keys.some((key) => back[0]?.keys.includes(key)));
      if (!original) return [];
      // The words of one name go together.
      const at = mark.value
        ? excerptAt(mark.region.part, mark.value)
        : excerptOf(
            joined([
              mark,
              ...pair.strays.filter((stray) => stray.owner === owner && isName(stray.mark)).map((stray) => stray.mark),
            ]),
          );
      return [
        {
          kind: "changed",
          holds: isSure && !!mark.value,
          from: original.region.part,
          name: titleOf(pair.source),
          expected: original.value?.text ?? textIn(joined(back)),
          at,
        },
      ];
    }),
  );
}

/**
 * Figures that mark no row, as another row has the same digits or they were worked out. Every row keeps its figure,
 * or has it times one factor, but two that fit only when exchanged.
 */
export function findTradedFigures(pairs: Pair[], confirmed: Set<Value>): Fault[] {
  if (pairs.length < 3 || pairs.length > MOST_ROWS) return [];
  const firstOfSorts = ({ values }: Row): Value[] =>
    [...groupBy(values.filter(amountOf), sortOf).values()].map(([first]) => first as Value);
  const cells = pairs.flatMap(({ source, row }) =>
    firstOfSorts(source).flatMap((was) => {
      const now =
        row.values.find((value) => restates(was, value)) ??
        firstOfSorts(row).find((value) => sortOf(value) === sortOf(was));
      return now ? [{ source, row, was, now, factor: amountOf(now) / amountOf(was) }] : [];
    }),
  );
  // A use in one unit becomes a charge in another.
  const ends = pairs.flatMap(({ source, row }) => {
    const [was, now] = [source, row].map(({ values }) => values.findLast(amountOf));
    return was && now ? [{ source, row, was, now, factor: amountOf(now) / amountOf(was) }] : [];
  });
  return [...groupBy(cells, ({ was }) => sortOf(was)).values(), ends].flatMap((column): Fault[] => {
    const fits = (factor: number, was: Value, now: Value): boolean => isEqual(factor * amountOf(was), amountOf(now));
    for (const { factor } of column) {
      const [a, b, another] = column.filter(({ was, now }) => !fits(factor, was, now));
      if (!a || !b || another || !fits(factor, a.was, b.now) || !fits(factor, b.was, a.now)) continue;
      if (confirmed.has(a.now) || confirmed.has(b.now)) continue;
      return [a, b].map(({ source, row, was, now }) => ({
        kind: "changed",
        holds: factor === 1,
        from: partOf(source, was),
        name: titleOf(source),
        expected: (now === a.now ? b : a).now.text,
        at: excerptAt(partOf(row, now), now),
      }));
    }
    return [];
  });
}

/** A source tells of each person in a paragraph, and two rows each have a figure that only the other's paragraph has. */
export function findCrossedFigures(pairs: Pair[]): Fault[] {
  if (pairs.length > MOST_ROWS) return [];
  const has = ({ values }: Row, value: Value): boolean => values.some((other) => restates(other, value));
  const isTelling = (value: Value): boolean => !!quantityOf(value)?.unit || amountOf(value) >= 100;
  const takenFrom = (pair: Pair, other: Pair): Value[] =>
    pair.row.values.filter(
      (value) => isTelling(value) && !has(pair.source, value) && has(other.source, value) && !has(other.row, value),
    );
  return pairs.flatMap((pair) =>
    pairs.flatMap((other) =>
      takenFrom(pair, other).flatMap((now): Fault[] => {
        const was = takenFrom(other, pair).find((value) => sortOf(value) === sortOf(now));
        const [from, at] = [partOf(pair.source), excerptAt(partOf(pair.row, now), now)];
        return was ? [{ kind: "changed", holds: false, from, name: titleOf(pair.source), expected: was.text, at }] : [];
      }),
    ),
  );
}
