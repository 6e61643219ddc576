import { quantityOf } from "../values/value.ts";
import { type Goal, meets, PRECISE, type Term, termOf } from "./arithmetic.ts";
import type { Entry } from "./entries.ts";

const FARTHEST = 2000;

/** Whether the entry is the sum or the mean of a run of amounts next to it: a list, a column, or the ends of lines. */
export function totalsNeighbours(
  entries: Entry[],
  index: number,
  goal: Goal,
  isKnown: (entry: Entry) => boolean,
): boolean {
  const { column } = entries[index] as Entry;
  return [-1, 1].some((direction) => {
    const runs = new Map<string, { sum: number; count: number }>();
    for (let at = index + direction; Math.abs(at - index) < FARTHEST && entries[at]; at += direction) {
      const entry = entries[at] as Entry;
      const quantity = quantityOf(entry.value);
      const term = quantity && isKnown(entry) ? termOf(quantity) : undefined;
      if (!term || !addsTo(goal, term)) continue;

      const names = term.sort === goal.sort ? ["all"] : [];
      if (entry.column === column || entry.part.place.record !== undefined) names.push(entry.column);
      if (entries[at + 1]?.line !== entry.line) names.push("line ends");
      if (entries[at - 1]?.line !== entry.line) names.push("line starts");
      for (const name of names) {
        const { sum, count } = runs.get(name) ?? { sum: 0, count: 0 };
        const run = { sum: sum + term.size, count: count + 1 };
        runs.set(name, run);
        if (run.count > 1 && meets(goal, run.sum, true)) return true;
        if (run.count > 2 && meets(goal, run.sum / run.count, goal.precision >= PRECISE)) return true;
      }
    }
    return false;
  });
}

/** A bare number may be of any sort, though it is no sum of percentages. */
function addsTo(goal: Goal, { sort }: Term): boolean {
  return sort === goal.sort || sort === "bare" || (goal.sort === "bare" && sort !== "percent");
}
