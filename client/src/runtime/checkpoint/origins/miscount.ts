// Which sum a figure is meant for, when it is not that sum.
import { keyAt } from "#language";
import { wordsIn } from "../parts.ts";
import { isSlip } from "../values/likeness.ts";
import type { Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import { type Goal, meets } from "./arithmetic.ts";
import type { Entry, Miscount } from "./entries.ts";
import { balanceOf, type Member, sumOf } from "./totals.ts";

const FEW_COLUMNS = 6;
/** How far from a sum a figure may be, and still be meant for it. */
const NEAR = 0.15;
/** In tokens. */
const NAME_REACH = 4;

export interface Sums {
  /** The columns of the output, and those that were received. */
  own: Member[][];
  others: Member[][];
  /** Those of either that do come to the figure. */
  fitting: Member[][];
  /** The value before the figure in the output. */
  previous?: Value;
  isCalledTotal: boolean;
}

/** The figure is given as a total and is near a sum, or it is a sum but for a slip. */
export function miscountOf(goal: Goal, entry: Entry, sums: Sums): (Miscount & { isTotal: boolean }) | undefined {
  const { own, others, fitting, previous, isCalledTotal } = sums;
  // It is the right sum of figures that are themselves at fault.
  if (fitting.some((members) => members.every(({ value }) => value.start < entry.value.start))) return undefined;
  const [best] = [...own, ...others]
    .flatMap((members) => {
      const result = balanceOf(members);
      const distance = Math.abs(result - goal.size) / result;
      const [isNear, isSlipped, isList] = [distance <= NEAR, isSlip(result, goal.size), members.length > 2];
      const areLines = members.every(({ isLine }) => isLine);
      const isUnderList = isSlipped && areLines && entry.value.from === 0 && members.at(-1)?.value === previous;
      const isTotal = isCalledTotal || isUnderList || bearsName(entry, members) || isListedAfter(entry, members);
      // Among the many sums that the clauses of a long text give, one is always a slip away.
      const isPlain = areLines || own.length + others.length <= FEW_COLUMNS;
      const isMeant = isTotal
        ? isNear || (isSlipped && isList)
        : isSlipped && isList && isNear && goal.isPrecise && isPlain;
      const isSure = isTotal && isList && own.includes(members) && (isSlipped || areLines);
      const rank = 2 * Number(isSlipped) + Number(isSure) + Number(isList) - distance;
      return isMeant ? [{ result, isSure, isTotal, isSlipped, rank }] : [];
    })
    .sort((a, b) => b.rank - a.rank);
  // A figure may be followed by its own breakdown, but so may a wrong total by shares that add up to it.
  const hasBreakdown = fitting.some((members) => members.length > 2 && meets(goal, sumOf(members)));
  return best && (!hasBreakdown || (best.isSure && best.isSlipped)) ? best : undefined;
}

/** "Hours: 31" is the sum of the column "Hours", and "other costs £420" that of the field "Other costs". */
function bearsName({ part, value }: Entry, members: Member[]): boolean {
  const [{ row }] = members as [Member];
  const isShared = members.length > 2 && members.every((member) => member.row.label === row.label);
  if (!row.label || !isShared || row.part === part) return false;
  const before = wordsIn({ part, from: Math.max(value.from - NAME_REACH, 0), to: value.from }).map(({ key }) => key);
  const name = value.from === 0 ? part.label : new WordSet(before);
  return row.label.words.every((word) => name?.has(word));
}

/** "£900 (hall £400, band £300, food £200)" */
function isListedAfter({ part, value }: Entry, members: Member[]): boolean {
  const [{ row }] = members as [Member];
  return members.length > 2 && keyAt(part.tokens, value.to) === "(" && row.part === part && row.from === value.to + 1;
}
