import { type CaseResult, checkCase } from "#runtime";
import { RolechainError } from "./errors.ts";
import { asJson } from "./json.ts";

export interface HandoffCase {
  /** What the role was told to do. */
  task?: string;
  /** What it received. */
  inputs?: Record<string, unknown>;
  /** The inputs that it had to pass on unchanged. */
  keep?: string[];
  /** What it passed on: text, an object of fields, or a list of such objects. */
  output: string | object;
}

export type CheckReport = Exclude<CaseResult, { error: string }>;

/** Finds the values that one handoff changed, lost or invented. It calls no model. */
export async function check(handoff: HandoffCase): Promise<CheckReport> {
  const result = checkCase(handoff);
  if ("error" in result) throw new RolechainError("usage", result.error);
  return asJson(result);
}
