// The audit of what a role says of its own work. Its arithmetic is checked with the output's, in origins/workings.ts.
import { nameKey } from "#language";
import { excerptAt, valuesOverlapping } from "../excerpt.ts";
import { findValue } from "../lookup.ts";
import type { Proposal } from "../types.ts";
import type { Comparison, Fault } from "./fault.ts";
import { auditQuotation } from "./quotations.ts";

const MOST_ENTRIES = 100;

/** The source's words for a value must be in a source, and hold that value. */
export function auditTaken(comparison: Comparison): Fault[] {
  const { turn, parts, entryOf, received } = comparison;
  return (turn.account?.taken ?? []).slice(0, MOST_ENTRIES).flatMap(({ value, quote }) => {
    const [at] = parts.flatMap((part) => {
      const start = part.text.indexOf(value);
      return start < 0 ? [] : [excerptAt(part, { start, end: start + value.length })];
    });
    const values = at ? valuesOverlapping(at) : [];
    const fault = at && nameKey(quote) ? auditQuotation(quote, at, values, comparison) : undefined;
    // A value that a source does give has only been quoted carelessly.
    const isGiven =
      values.length > 0
        ? values.every((value) => entryOf(value).origin !== "unknown")
        : received.all.some(({ text }) => findValue(value, text));
    return fault ? [{ ...fault, holds: !(fault.quotation && isGiven) && (values.length > 0 || !fault.quotation) }] : [];
  });
}

/** The reason that the account gives for a difference, if it owns up to it. */
export function reasonFor({ kind, expected, at }: Fault, { turn: { account } }: Comparison): string | undefined {
  if (!account || !expected) return undefined;
  const names = (said: string, text: string): boolean => !!(findValue(said, text) ?? findValue(text, said));
  if (kind === "lost")
    return account.leftOut.slice(0, MOST_ENTRIES).find(({ row }) => names(row, expected) || sharesStart(row, expected))
      ?.why;
  const found = at?.part.text.slice(at.start, at.end) ?? "";
  return account.changed.slice(0, MOST_ENTRIES).find(({ from, to }) => names(from, expected) && names(to, found))?.why;
}

function sharesStart(a: string, b: string): boolean {
  const start = nameKey(a).split(" ").slice(0, 2).join(" ");
  return start !== "" && ` ${nameKey(b)} `.includes(` ${start} `);
}

/**
 * What is to be shown in place of a finding: nothing for a row that the role was free to drop and says nothing of, and
 * `undefined` if the finding stands. A reason excuses only what the task leaves open.
 */
export function excuse(fault: Fault, reason: string | undefined, { task }: Comparison): Proposal[] | undefined {
  const { kind, at, expected = "", isFirm, isAllowed } = fault;
  const text = at?.part.text.slice(at.start, at.end) ?? "";
  if (fault.isUnchecked) return [{ text, why: "unchecked", ...at?.part.place }];
  const isLeftOpen =
    kind === "lost" ? task.rows !== "every" : !task.retells && (task.computes || task.knows || task.choices.length > 0);
  if (isFirm || !(isAllowed || (reason && isLeftOpen))) return undefined;
  if (!at) return reason ? [{ text: expected, why: "left-out", reason, ...fault.place }] : [];
  return [{ text, why: "changed", was: expected, reason, ...at.part.place }];
}
