// Tells a figure that a role worked out from a received one, which is no change, from a wrong copy of it.
import { UNITS } from "#language";
import { follows, goalOf, termsFor } from "../origins/arithmetic.ts";
import { operandsOf } from "../origins/given.ts";
import { hasSameDigits, isTransposed } from "../values/likeness.ts";
import { roundness } from "../values/same.ts";
import { quantityOf, type Value } from "../values/value.ts";
import type { Comparison } from "./fault.ts";

const MOST_OPERANDS = 30;

/**
 * "£140 a day" is "£420" for three days. A wrong copy keeps its unit and period, or else its digits. In the same unit a
 * figure must be a multiple or a share of the old one, by a role that was told to calculate or to revise.
 */
export function isReworkOf(old: Value, value: Value, { entryOf, received, task }: Comparison): boolean {
  const [was, now] = [quantityOf(old), quantityOf(value)];
  const { origin } = entryOf(value);
  if (!was || !now || origin === "received" || hasSameDigits(old, value)) return false;
  if (was.unit === now.unit && isTransposed(was.amount, now.amount)) return false;
  // Nobody miscopies 650,000 as 720,687.50.
  if (now.amount / roundness(now) >= (1000 * was.amount) / roundness(was)) return true;
  // "At least 9" after "12" is a threshold that the role has found.
  if (!old.bound && value.bound && value.bound !== "about" && (task.computes || task.choices.length > 0)) return true;
  if (origin === "unknown") return false;
  if (was.per !== now.per || (was.unit && now.unit && was.unit !== now.unit)) return true;
  // A tax or a discount may be applied by a role that was told nothing of it.
  const mayScale = task.computes || task.revises;
  const factors = operandsOf(
    received.all.flatMap(({ values }) => values.slice(0, MOST_OPERANDS)),
    MOST_OPERANDS,
  ).filter(({ unit }) => (mayScale ? !unit || unit !== was.unit : unit === UNITS.percent && !task.retells));
  return factors.some((factor) => follows(goalOf(now, false), termsFor(now, [was, factor], new Set()), 1, "scaling"));
}
