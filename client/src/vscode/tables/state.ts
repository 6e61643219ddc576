// What the page is told of a table.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { fieldsOf, type RowResult, type TableEstimate, type TableRun } from "#runtime";
import {
  ROWS_A_PAGE,
  type RowFilter,
  type ShownRow,
  type TableProgress,
  type TableSetup,
  type TableState,
} from "../../panel/table-messages.ts";
import type { OpenTable, Work } from "./open-table.ts";
import type { Reading } from "./reading.ts";
import { isApprovable, needsPerson } from "./review.ts";

const LONGEST_TEXT = 300;

export function tableState(table: OpenTable): TableState | undefined {
  const { setup, reading } = table;
  if (!setup) return undefined;
  const [path, out] = [vscode.workspace.asRelativePath(setup.path), vscode.workspace.asRelativePath(setup.out)];
  const isUnsaved = vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && uri.fsPath === setup.path);
  return {
    setup: { ...setup, path, out, sheet: reading?.table?.sheet },
    sheets: reading?.sheets ?? [],
    headers: reading?.table?.headers ?? [],
    sources: reading ? sourcesOf(setup, reading) : {},
    notes: [
      ...(isUnsaved ? [t("{0} has changes that are not saved, and they are not read.", path)] : []),
      ...(reading?.table?.notes ?? []),
    ],
    fault: reading?.fault,
    isReading: table.isReading || !reading,
    progress: reading?.run && reading.estimate && progressOf(table, reading, reading.run, reading.estimate),
  };
}

function sourcesOf(setup: TableSetup, { planned, table, sources }: Reading): TableState["sources"] {
  const entries = planned.plan.inputs.flatMap(({ name, default: usual }): [string, TableState["sources"][string]][] => {
    const choice = setup.sources[name];
    const column = sources?.find(({ input }) => input === name)?.column;
    if (table && column !== undefined) {
      const sample = cut(table.rows[0]?.cells[column]?.text ?? "");
      return [[name, { choice: { column: table.headers[column] ?? "" }, sample }]];
    }
    if (choice === "form") return [[name, { choice }]];
    return usual === undefined || typeof choice === "object" ? [] : [[name, { choice: "default", sample: cut(usual) }]];
  });
  return Object.fromEntries(entries);
}

function progressOf(table: OpenTable, reading: Reading, run: TableRun, estimate: TableEstimate): TableProgress {
  const { filter, chosen, work, isOutdated, shownRow } = table;
  const counts = { all: run.results.length, pending: 0, running: 0, waiting: 0, completed: 0, failed: 0 };
  const passing: number[] = [];
  let [approvable, others] = [0, 0];
  for (const [index, result] of run.results.entries()) {
    const group = groupOf(result);
    counts[group]++;
    if (filter === "all" || filter === group) passing.push(index);
    if (isApprovable(result)) approvable++;
    if (index !== shownRow && needsPerson(table, result)) others++;
  }
  // Rows leave a filter as they are played, and may take its last page with them.
  const first = Math.max(0, Math.min(table.first, Math.floor((passing.length - 1) / ROWS_A_PAGE) * ROWS_A_PAGE));
  const { input, output, estimated, usd } = run.spending();
  const number = run.table.rows[shownRow ?? -1]?.number;
  return {
    ...{ counts, estimate, isOutdated, filter, first, approvable },
    hasRuns: run.results.some((result) => result.run),
    spent: { tokens: input + output, isEstimate: estimated, usd },
    work: work && paceOf(work),
    halt: work ? undefined : run.problem,
    rows: passing.slice(first, first + ROWS_A_PAGE).map((index) => shownRowOf(table, reading, run, index)),
    chosen: chosen.size,
    shown: number === undefined ? undefined : { number, others },
  };
}

function groupOf({ status }: RowResult): Exclude<RowFilter, "all"> {
  return status === "rejected" ? "failed" : status;
}

function paceOf({ startedAt, due, played, pausedUntil }: Work): TableProgress["work"] {
  const now = Date.now();
  return {
    leftMs: played > 0 && played < due ? ((now - startedAt) / played) * (due - played) : undefined,
    pauseMs: pausedUntil > now ? pausedUntil - now : undefined,
  };
}

function shownRowOf({ chosen }: OpenTable, { planned }: Reading, run: TableRun, index: number): ShownRow {
  const result = run.results[index] as RowResult;
  const { number = 0, cells = [] } = run.table.rows[index] ?? {};
  // The first column usually names the row, and a folder's is the file.
  const columns = new Set([0, ...run.sources.flatMap(({ column }) => column ?? [])]);
  const texts = [...columns].map((column) => cut(cells[column]?.text ?? "")).filter(Boolean);
  return {
    ...{ index, number, status: result.status, run: result.run },
    excerpt: cut(texts.join(" · ")),
    fields: fieldsOf(planned.plan).flatMap(({ field }, place): ShownRow["fields"] => {
      const text = result.fields[place];
      return text ? [[field, cut(text)]] : [];
    }),
    answer: cut(result.answer || (result.gate?.text ?? "")),
    findings: cut(result.findings),
    isChosen: isApprovable(result) ? chosen.has(index) : undefined,
  };
}

function cut(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
