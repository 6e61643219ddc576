import { valuesOverlapping } from "./kept/excerpt.ts";
import { findDrift } from "./kept/index.ts";
import type { Traced } from "./origins/entries.ts";
import { traceValues } from "./origins/index.ts";
import { isShortLabel } from "./origins/significance.ts";
import { partsOf } from "./parts.ts";
import { checkQuotations } from "./quotations.ts";
import type { CheckResult, Turn, ValueFinding } from "./types.ts";

/** Findings that hold the run come first. */
export function checkTurn(turn: Turn): CheckResult {
  const parts = partsOf(turn.output);
  const { entries, asksForArithmetic } = traceValues(turn, parts);
  const drift = findDrift(turn, parts, entries, asksForArithmetic);
  const misquoted = checkQuotations(turn, parts, entries);

  // A value that replaced a kept one is reported as changed, and not as invented too.
  const replaced = new Set(drift.flatMap(({ at }) => (at ? valuesOverlapping(at) : [])));
  const misquotedCells = new Set(misquoted.map(({ field, record }) => `${record} ${field}`));
  const misquotedParts = new Set(parts.filter(({ place }) => misquotedCells.has(`${place.record} ${place.field}`)));
  const isReported = ({ part, value }: Traced): boolean => misquotedParts.has(part) || replaced.has(value);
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
