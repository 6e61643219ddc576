import { overlaps } from "../../../server/src/text/span.ts";
import { findDrift } from "./kept/index.ts";
import type { Traced } from "./origins/entries.ts";
import { traceValues } from "./origins/index.ts";
import { isShortLabel } from "./origins/significance.ts";
import { type Part, partsOf } from "./parts.ts";
import { checkQuotations } from "./quotations.ts";
import type { CheckResult, Turn, ValueFinding } from "./types.ts";

/** Findings that hold the run come first. */
export function checkTurn(turn: Turn): CheckResult {
  const parts = partsOf(turn.output);
  const { entries, isAsked } = traceValues(turn, parts);
  const drift = findDrift(turn, parts, entries, isAsked);
  const misquoted = checkQuotations(turn, parts, entries);

  // One fault is one finding: the value that took a kept one's place is not also invented.
  const replaced = new Map<Part, typeof drift>();
  for (const item of drift) if (item.at) replaced.set(item.at.part, [...(replaced.get(item.at.part) ?? []), item]);
  const misquotedCells = new Set(misquoted.map(({ field, record }) => `${record} ${field}`));
  const isReported = ({ part, value }: Traced): boolean =>
    misquotedCells.has(`${part.place.record} ${part.place.field}`) ||
    (replaced.get(part)?.some(({ at }) => at && overlaps(at, value)) ?? false);
  const reported = new Set(entries.filter(isReported).map(({ value }) => value.text));

  const firstOfEach = (origin: Traced["origin"]): Traced[] => {
    const seen = new Set(reported);
    return entries.filter(
      (entry) => entry.origin === origin && !seen.has(entry.value.text) && seen.add(entry.value.text),
    );
  };
  const invented = firstOfEach("unknown")
    .filter(({ part, value }) => !isShortLabel(part, value))
    .map(({ part, value }): ValueFinding => ({ kind: "invented", holds: false, found: value.text, ...part.place }));
  return {
    findings: [...drift.map(({ finding }) => finding), ...misquoted, ...invented].sort(
      (a, b) => Number(b.holds) - Number(a.holds),
    ),
    proposed: firstOfEach("proposed").map(({ part, value }) => ({ text: value.text, ...part.place })),
  };
}
