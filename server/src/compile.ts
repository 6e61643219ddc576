// The steps of the compiler put together: from a file to its findings, its plan or its mended text.

import { INVALID_TEST, readTests } from "./formats/tests/read.ts";
import type { SourceFile } from "./language/span.ts";
import { analyse, type Fault, findFaults, readChain, toFindings } from "./lint/analyse.ts";
import { fixFile } from "./lint/fixes.ts";
import { ALONE, DEFAULT_CONFIG, type Surroundings } from "./lint/surroundings.ts";
import { planChain } from "./plan/plan.ts";
import { whyNotRun } from "./plan/runnable.ts";
import type { Finding, PlanResult, TestsResult } from "./protocol.ts";

/** A file that no format claims is read as a role file. */
export function lint(file: SourceFile, surroundings: Surroundings = ALONE): Finding[] {
  return toFindings(file, analyse(file, surroundings).faults);
}

/** Neither the config nor a comment can lift a blocker: a safeguard must not vanish because a rule was silenced. */
export function plan(file: SourceFile, surroundings: Surroundings = ALONE): PlanResult {
  const { chain } = readChain(file, surroundings).reading;
  // The roles of a crew stand in its file of tasks, whichever of its files was named.
  const home = chain.file === file.path ? undefined : surroundings.neighbours.read(chain.file);
  if (home) return plan(home, surroundings);
  const blockers = findFaults(chain, DEFAULT_CONFIG)
    .filter(({ report }) => report.blocksRun && report.span.file === file.path)
    .sort((a, b) => a.report.span.start - b.report.span.start);
  return { plan: planChain(chain, file), blockers: toFindings(file, blockers), hostNeed: whyNotRun(chain, "command") };
}

/** A file of tests with the plan of its chain. As in `plan`, nothing can lift a blocker. */
export function planTests(file: SourceFile, surroundings: Surroundings = ALONE): TestsResult {
  const { suite, reports } = readTests(file, surroundings.neighbours);
  const chain = surroundings.neighbours.read(suite.chain);
  const planned = chain && plan(chain, surroundings);
  if (planned?.hostNeed) reports.push({ span: { file: file.path, start: 0, end: 0 }, message: planned.hostNeed });
  const faults = reports
    .sort((a, b) => a.span.start - b.span.start)
    .map((report): Fault => ({ rule: INVALID_TEST, severity: "error", report }));
  return { suite, plan: planned?.plan, blockers: [...(planned?.blockers ?? []), ...toFindings(file, faults)] };
}

/** Applies every fix that needs no typing to the draft of a role file, and gives the findings that are left. */
export function mend(text: string): { text: string; findings: Finding[] } {
  const { file, faults } = fixFile({ path: "/draft.roles.md", text }, ALONE, { unsafe: true }).analysis;
  return { text: file.text, findings: toFindings(file, faults) };
}
