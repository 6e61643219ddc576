// The checkpoint for other people's pipelines: one handoff as plain JSON in, its findings as plain JSON out.
import { t } from "@vscode/l10n";
import { distance } from "fastest-levenshtein";
import { describeFinding, describeProposal } from "./describe.ts";
import { checkTurn } from "./turn.ts";
import type { Cell, Output, Proposal, ValueFinding } from "./types.ts";

export interface CaseFinding extends Omit<ValueFinding, "source" | "found"> {
  /** The input that changed or was lost. */
  input?: string;
  /** The value as the output writes it, or as the input did if it was lost. */
  text: string;
  message: string;
}

export type CaseResult = { findings: CaseFinding[]; proposed: (Proposal & { message: string })[] } | { error: string };

const KEYS = ["task", "inputs", "keep", "output"];

/** Checks `{task, inputs, keep, output}`, as it came from outside. `keep` is the role's own. */
export function checkCase(data: unknown): CaseResult {
  if (!isObject(data)) return { error: t('Expected an object with "task", "inputs", "keep" and "output".') };
  // A misspelt "keep" would switch the check off without a word.
  for (const key of Object.keys(data)) {
    const meant = KEYS.find((known) => distance(key.slice(0, 20).toLowerCase(), known) <= 1);
    if (meant && !(meant in data)) return { error: t('Unknown key "{0}". Did you mean "{1}"?', key, meant) };
  }
  const { task = "", inputs = {}, keep = [], output } = data;
  if (typeof task !== "string") return { error: t('"task" must be a string.') };
  if (!isObject(inputs)) return { error: t('"inputs" must be an object of names and values.') };
  if (!Array.isArray(keep) || !keep.every((name) => typeof name === "string")) {
    return { error: t('"keep" must be a list of input names.') };
  }
  const stranger = keep.find((name) => !Object.hasOwn(inputs, name));
  if (stranger !== undefined) return { error: t('"keep" names "{0}", which is not in "inputs".', stranger) };
  const passed = outputOf(output);
  if (!passed) return { error: t('"output" must be a string, an object of fields, or a list of such objects.') };

  const { findings, proposed } = checkTurn({
    task,
    inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, flatten(value)])),
    owes: keep.map((input) => ({ input })),
    output: passed,
  });
  return {
    findings: findings.map(caseFindingOf),
    proposed: proposed.map((proposal) => ({ ...proposal, message: describeProposal(proposal) })),
  };
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function outputOf(output: unknown): Output | undefined {
  if (typeof output === "string") return { records: [], text: output };
  const rows: unknown[] = Array.isArray(output) ? output : [output];
  if (!rows.every(isObject)) return undefined;
  const cellsOf = (row: object): Record<string, Cell> =>
    Object.fromEntries(Object.entries(row).map(([field, value]) => [field, { value: flatten(value) }]));
  return { records: rows.map(cellsOf) };
}

const DEEPEST = 50;

/** Nested data as the lines that a person would write. */
function flatten(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (depth === DEEPEST) return "";
  const lineOf = ([key, item]: [string, unknown]): string =>
    (Array.isArray(value) ? "" : `${key}: `) + flatten(item, depth + 1);
  return Object.entries(value).map(lineOf).join("\n");
}

function caseFindingOf(finding: ValueFinding): CaseFinding {
  const { source, found, expected, ...rest } = finding;
  const input = finding.kind !== "invented" && source && "input" in source ? source.input : undefined;
  return { ...rest, input, text: found ?? expected ?? "", expected, message: describeFinding(finding) };
}
