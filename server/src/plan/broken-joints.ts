// Which findings break a joint of a chain, and where in the chain each of them lies.

import { contains, overlaps, type SourceFile, type Span } from "../language/span.ts";
import { type Analysis, analyse, type Fault } from "../lint/analyse.ts";
import type { Surroundings } from "../lint/surroundings.ts";
import type { Chain, Role } from "../model/chain.ts";
import type { Call, Exit } from "../model/joints.ts";
import { rules } from "../rules/index.ts";

const ARROW_RULES = new Set(["missing-handoff", "handoff-mismatch"]);

/** Findings on wording are left to the editor: they would bury these. */
const JOINT_RULES = new Set([
  ...ARROW_RULES,
  "agent-not-loaded",
  "conflicting-value",
  "crew-not-loaded",
  "handoff-to-file-name",
  "invalid-handoff",
  "misread-argument",
  "missing-file",
  "missing-tool",
  "not-checked",
  "unfilled-placeholder",
  "unknown-agent",
  "unknown-reference",
  "unknown-skill",
  "unknown-task",
  "unknown-tool",
  "unreadable-file",
]);

const MOST_FAULTS = 200;

export function isOnArrow({ rule }: Fault): boolean {
  return ARROW_RULES.has(rule);
}

export function brokenJoints({ faults }: Analysis): Fault[] {
  return faults.filter(({ rule }) => JOINT_RULES.has(rule)).slice(0, MOST_FAULTS);
}

/** A drawing reads many files at a keystroke, so the other rules are not run on them. */
export function analyseJoints(file: SourceFile, { neighbours, config }: Surroundings): Analysis {
  const others = rules.filter(({ id }) => !JOINT_RULES.has(id)).map(({ id }) => [id, "off"] as const);
  const levels = { ...config.rules, ...Object.fromEntries(others) };
  const analysis = analyse(file, { neighbours, config: { ...config, rules: levels } }, MOST_FAULTS);
  return config.isExcluded ? { ...analysis, faults: [] } : analysis;
}

/** The agents that a step is given to. */
export function callsOf({ actor, partners = [] }: Role): Call[] {
  return actor ? [actor, ...partners] : partners;
}

/** The broken joints of an agent's file that matter to a step that calls it. Its own handoffs play no part there. */
export function jointsForCaller(analysis: Analysis): Fault[] {
  const exits = exitsOf(analysis.reading.chain);
  return brokenJoints(analysis).filter((fault) => fault.rule !== "invalid-handoff" && !isAtExit(fault, exits));
}

export function exitsOf({ roles }: Chain): Exit[] {
  return roles.flatMap(({ exits = [] }) => exits);
}

export function isAtExit(fault: Fault, exits: Exit[]): boolean {
  return exits.some(({ call }) => isAtCall(fault, call));
}

export function isAtCall({ report: { span } }: Fault, { name }: Call): boolean {
  return span.file === name.span.file && overlaps(span, name.span);
}

/** An agent's name may stand in a roster and a setting in the front matter, both outside the role's own text. */
export function roleAtFault({ roles, references }: Chain, fault: Fault): Role | undefined {
  const { span } = fault.report;
  const holds = (outer: Span): boolean => outer.file === span.file && contains(outer, span);
  const length = (role: Role): number => role.span.end - role.span.start;
  return (
    roles.find((role) => callsOf(role).some((call) => isAtCall(fault, call))) ??
    roles.filter((role) => holds(role.span)).sort((a, b) => length(a) - length(b))[0] ??
    references.find(({ name, from }) => from && holds(name.span))?.from
  );
}
