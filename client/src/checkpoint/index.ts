// Compares what a role received with what it passed on. It calls no model and does no I/O.
import type { Plan, PlanRole } from "../../../server/src/protocol.ts";
import type { CheckResult, ClosureFault, Occurrence, Turn, ValueFinding } from "./types.ts";

export type * from "./types.ts";

export function checkTurn(_turn: Turn): CheckResult {
  return { findings: [], proposed: [] };
}

export function fieldsToQuote(_plan: Plan, _role: PlanRole, _inputs: Record<string, string>): string[] {
  return [];
}

export function checkClosure(_answer: string, _answerParts: string[]): ClosureFault[] {
  return [];
}

export function describeFinding(finding: ValueFinding): string {
  return finding.kind;
}

export function findValue(value: string, text: string): Occurrence | undefined {
  const start = text.indexOf(value);
  return start < 0 ? undefined : { start, end: start + value.length, text: value };
}

export function isSameValue(a: string, b: string): boolean {
  return a === b;
}
