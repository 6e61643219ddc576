import { lazily } from "#language";
import { auditTaken, excuse, reasonFor } from "./compare/account.ts";
import { findLostConditions } from "./compare/conditions.ts";
import { compareFacts } from "./compare/facts.ts";
import type { Comparison, Fault } from "./compare/fault.ts";
import { keysIn } from "./compare/items.ts";
import { compareKept } from "./compare/kept.ts";
import { labelFinder } from "./compare/labels.ts";
import { findMisnamed } from "./compare/misnamed.ts";
import { compareNamed } from "./compare/named.ts";
import { compareQualifiers } from "./compare/qualifiers.ts";
import { compareQuotations, compareQuotedFields, findExperiences } from "./compare/quotations.ts";
import { repeatFinder, valuesAtFault } from "./compare/repeats.ts";
import { compareRows } from "./compare/rows.ts";
import { compareSentences } from "./compare/sentences.ts";
import { withSeriesUnchecked } from "./compare/series.ts";
import { compareShortLists } from "./compare/short-lists.ts";
import { findStandIns } from "./compare/stand-ins.ts";
import { findMisspeltNames } from "./compare/surnames.ts";
import { findUnsourced } from "./compare/unsourced.ts";
import type { Entry } from "./origins/entries.ts";
import { traceValues } from "./origins/index.ts";
import { Sources } from "./origins/sources.ts";
import { linesOf, partsOf, underLabel, wholeOf } from "./parts.ts";
import { isAmong, receivedBy } from "./received.ts";
import { readTask } from "./task.ts";
import type { CheckResult, Proposal, Turn, ValueFinding } from "./types.ts";

/** The surest first. What one has reported, those after it leave alone. */
const CHECKS = [
  compareKept,
  compareQuotedFields,
  compareFacts,
  compareNamed,
  findMisnamed,
  compareShortLists,
  compareRows,
  compareQualifiers,
  findLostConditions,
  compareQuotations,
  auditTaken,
  compareSentences,
  findMisspeltNames,
  findExperiences,
  findUnsourced,
  findStandIns,
];

/** Findings that hold the run come first. */
export function checkTurn(turn: Turn): CheckResult {
  const comparison = comparisonOf(turn);
  const findings: ValueFinding[] = [];
  const proposed: Proposal[] = [];
  const found = CHECKS.flatMap((check) => check(comparison));
  const faults = withSeriesUnchecked(found, comparison).sort((a, b) => rankOf(b) - rankOf(a));
  const isRepeat = repeatFinder();
  for (const fault of faults.filter((fault) => !isRepeat(fault))) {
    const reason = reasonFor(fault, comparison);
    const shown = excuse(fault, reason, comparison);
    if (shown) proposed.push(...shown);
    else findings.push({ ...findingOf(fault, turn), ...(reason && { reason }) });
  }
  const listed = new Set(faults.flatMap(valuesAtFault).map(({ text }) => text));
  for (const { origin, why, part, value } of comparison.entries) {
    if (origin !== "proposed" || listed.has(value.text)) continue;
    listed.add(value.text);
    proposed.push({ text: value.text, why, ...part.place });
  }
  if (comparison.isCutShort) proposed.push({ text: String(comparison.entries.length), why: "not-compared" });
  return { findings, proposed };
}

/** A value that is only unchecked gives way to any fault that is found in it. */
function rankOf({ holds, isUnchecked }: Fault): number {
  return holds ? 2 : isUnchecked ? 0 : 1;
}

function comparisonOf(turn: Turn): Comparison {
  const received = receivedBy(turn);
  const task = readTask(received.task);
  const parts = partsOf(turn.output);
  const regions = parts.map(wholeOf);
  const entries = traceValues(received, task, parts, turn.account);
  const byValue = lazily(() => new Map(entries.map((entry) => [entry.value, entry])));
  const stated = lazily(() => new Sources(parts, new Set()));
  const kept = [...(turn.keep ?? []), ...(turn.owes ?? [])];
  return {
    turn,
    task,
    received,
    parts,
    regions,
    entries,
    entryOf: (value) => byValue().get(value) as Entry,
    states: (value) => stated().has(value),
    words: lazily(() => keysIn(regions)),
    fieldsNamed: labelFinder(regions),
    linesNamed: labelFinder(parts.flatMap(linesOf).flatMap((line) => underLabel(line) ?? [])),
    isKept: (part) => isAmong(part, kept),
    isCutShort: false,
  };
}

function findingOf(fault: Fault, { role }: Turn): ValueFinding {
  const { kind, subject, holds, from, name, expected, at, isLoose, quotation } = fault;
  const found = at?.part.text.slice(at.start, at.end);
  const range = at && expected !== undefined && !isLoose ? { start: at.start, end: at.end } : undefined;
  return {
    kind,
    subject,
    holds,
    role,
    source: from?.source,
    name,
    expected,
    found,
    range,
    quotation,
    ...(at?.part.place ?? fault.place),
  };
}
