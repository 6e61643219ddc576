// What a row's run adds to the table, and under which headers.
import type { Plan, PlanRole } from "#compiler";
import { groupBy, nameKey } from "#language";
import type { Gate } from "../engine/gates.ts";
import { cellText, type Handoff } from "../engine/handoff.ts";
import type { Problem } from "../engine/problem.ts";
import { answerOf, openGates, type RunState, type Spending, spendingOf } from "../engine/state.ts";
import { describeGate, describeRunFinding } from "../engine/wording.ts";
import { type Cell, DOCUMENT_COLUMN, type Table } from "./table.ts";

/** A `pending` row has not begun, or was stopped on its way. A `rejected` one was ended by a person. */
export type RowStatus = "pending" | "running" | "waiting" | "completed" | "failed" | "rejected";

/** Small and plain, since one is held for every row. The rest is in the run. */
export interface RowResult {
  status: RowStatus;
  /** The run's id. A row whose inputs are at fault has none. */
  run?: string;
  /** In the order of `fieldsOf`. */
  fields: string[];
  answer: string;
  /** A line each for why the row failed or waits, and for what the checkpoint found. */
  findings: string;
  /** The first of those at which the row waits, with the text that it holds, such as an answer to approve. */
  gate?: Pick<Gate, "id" | "kind"> & { text?: string };
  problem?: Problem;
  spending?: Spending;
}

/** `failed` takes in the rejected rows, and `pending` those at work. */
export type RowCounts = Record<"rows" | "completed" | "waiting" | "failed" | "pending", number>;

/** The result as it is written. */
export interface ResultGrid {
  headers: string[];
  /** How many of the columns are the table's own. */
  own: number;
  rows: Iterable<Cell[]>;
}

const OUR_COLUMNS = ["answer", "status", "findings", "run"];
export const PENDING: RowResult = { status: "pending", fields: [], answer: "", findings: "" };

export function fieldsOf({ roles }: Plan): { role: string; field: string }[] {
  return roles.flatMap((role) => fieldNames(role).map((field) => ({ role: role.name, field })));
}

export function rowResult(run: RunState): RowResult {
  const { roles, plan } = run;
  const fields = roles.flatMap(({ status, handoff }, index) =>
    fieldNames(plan.roles[index] as PlanRole).map((field) =>
      handoff && (status === "done" || status === "waiting") ? fieldText(handoff, field) : "",
    ),
  );
  const findings = [
    ...roles.flatMap(({ name, problem }) => (problem ? `${name}: ${problem.message}` : [])),
    ...openGates(run).map((gate) => `${gate.role}: ${gate.kind === "question" ? gate.question : describeGate(gate)}`),
    ...roles.flatMap(({ name, findings }) => findings.map((finding) => `${name}: ${describeRunFinding(finding)}`)),
  ];
  const [gate] = openGates(run);
  return {
    status: statusOf(run),
    run: run.id,
    fields,
    answer: answerOf(run) ?? "",
    findings: findings.join("\n"),
    gate: gate && { id: gate.id, kind: gate.kind, text: roles.find(({ name }) => name === gate.role)?.handoff?.text },
    problem: roles.find(({ problem }) => problem)?.problem,
    spending: spendingOf(roles),
  };
}

export function failedRow(problem: Problem, before = PENDING): RowResult {
  return { ...before, status: "failed", findings: problem.message, problem };
}

export function countRows(results: readonly RowResult[]): RowCounts {
  const counts = { rows: results.length, completed: 0, waiting: 0, failed: 0, pending: 0 };
  for (const { status } of results)
    counts[status === "running" ? "pending" : status === "rejected" ? "failed" : status]++;
  return counts;
}

/** The table's own columns, then the fields, then ours. A folder's documents stay in their files. */
export function resultGrid(plan: Plan, table: Table, results: readonly RowResult[]): ResultGrid {
  const own = table.format === "folder" ? DOCUMENT_COLUMN : table.headers.length;
  const fields = fieldsOf(plan);
  function* rows(): Generator<Cell[]> {
    for (const [index, { cells }] of table.rows.entries()) {
      const result = results[index] ?? PENDING;
      const added = [
        ...fields.map((_, place) => result.fields[place]),
        result.answer,
        result.status,
        result.findings,
        result.run,
      ];
      yield [...cells.slice(0, own), ...added.map((text = "") => ({ text }))];
    }
  }
  return { headers: headersOf(table.headers.slice(0, own), fields), own, rows: { [Symbol.iterator]: rows } };
}

function headersOf(own: string[], fields: { role: string; field: string }[]): string[] {
  const namesakes = groupBy([...own, ...fields.map(({ field }) => field), ...OUR_COLUMNS], nameKey);
  const taken = new Set(own.map(nameKey));
  const added = [
    ...fields.map(({ role, field }) => (namesakes.get(nameKey(field))?.length === 1 ? field : `${role}: ${field}`)),
    ...OUR_COLUMNS.map((name) => (taken.has(name) ? `rolechain: ${name}` : name)),
  ];
  // A result that is run through again has even those names.
  return [...own, ...added.map((name) => freeName(name, taken, nameKey))];
}

/** Adds the name to `taken`, with a number after it if it is there already. */
export function freeName(name: string, taken: Set<string>, keyOf: (name: string) => string = String): string {
  let free = name;
  for (let number = 2; taken.has(keyOf(free)); number++) free = `${name} (${number})`;
  taken.add(keyOf(free));
  return free;
}

function fieldNames({ handoff, answerParts }: PlanRole): string[] {
  return handoff.length > 0 ? handoff.map(({ name }) => name) : answerParts;
}

/** Each of several records takes exactly one line, so that the lines of neighbouring cells stay side by side. */
function fieldText({ records }: Handoff, field: string): string {
  const texts = records.map((record) => {
    const cell = record[field];
    return cell?.value === null ? "" : (cell?.text ?? cellText(cell) ?? "");
  });
  if (texts.length < 2 || !texts.some(Boolean)) return texts[0] ?? "";
  return texts.map((text) => text.trim().replace(/\s*\n\s*/g, " ")).join("\n");
}

function statusOf({ status, roles }: RunState): RowStatus {
  if (roles.some((role) => role.status === "rejected")) return "rejected";
  if (status !== "interrupted" && status !== "cancelled") return status;
  return roles.some(({ problem }) => problem) ? "failed" : "pending";
}
