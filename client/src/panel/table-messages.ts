// What crosses for a chain's table. The page gets counts and one screen of rows, so its cost does not grow with the table.
import type { Problem, RowResult, RowStatus, TableEstimate } from "#runtime";

export const ROWS_A_PAGE = 50;

/** `failed` takes in the rejected rows. */
export type RowFilter = "all" | Exclude<RowStatus, "rejected">;

/** What the person has chosen. It is remembered for each chain. */
export interface TableSetup {
  path: string;
  sheet?: string;
  /** By input. One that is absent takes the column of its name, and else its default. */
  sources: Record<string, SourceChoice>;
  out: string;
  /** As they were typed. Empty means the default. */
  concurrency: string;
  budget: string;
}

/** `form` is the value in the chain's form, for every row. */
export type SourceChoice = { column: string } | "form" | "default";

export interface TableState {
  /** With the paths as the workspace shows them. */
  setup: TableSetup;
  sheets: string[];
  headers: string[];
  /** Those in force, with the first row's value of each column. An input that has none is absent. */
  sources: Record<string, { choice: SourceChoice; sample?: string }>;
  notes: string[];
  /** Why the table cannot run as it is set up. */
  fault?: string;
  isReading: boolean;
  progress?: TableProgress;
}

export interface TableProgress {
  counts: Record<RowFilter, number>;
  /** Whether any row has a run. */
  hasRuns: boolean;
  spent: { tokens: number; isEstimate?: boolean; usd?: number };
  /** Of the rows that are left to run. */
  estimate: TableEstimate;
  /** Present while rows are at work. */
  work?: { leftMs?: number; pauseMs?: number };
  /** What stopped the latest work, unless the person did. */
  halt?: Problem;
  /** The rows on show are of an earlier prompt, model or shared value, and stay until the person lets them go. */
  isOutdated: boolean;
  filter: RowFilter;
  /** The place of `rows[0]` among those that pass the filter. */
  first: number;
  rows: ShownRow[];
  /** How many rows could be approved together, and how many of them are chosen. */
  approvable: number;
  chosen: number;
  /** Present when the run on show is a row's. `others` is how many more rows need the person. */
  shown?: { number: number; others: number };
}

/** Long texts are cut. The row's run has them whole. */
export interface ShownRow extends Pick<RowResult, "status" | "run" | "answer" | "findings"> {
  index: number;
  number: number;
  excerpt: string;
  fields: [name: string, text: string][];
  /** Absent unless the row can be approved together with others. */
  isChosen?: boolean;
}

export type TableAction =
  | { type: "pick"; what: "file" | "folder" | "result" }
  | { type: "set-up"; change: Partial<Pick<TableSetup, "sheet" | "concurrency" | "budget">> }
  | { type: "set-source"; input: string; choice: SourceChoice }
  | { type: "take-changes" }
  | { type: "play"; fresh?: boolean; withNewKey?: boolean }
  | { type: "stop" }
  | { type: "show-rows"; filter: RowFilter; first: number }
  | { type: "choose"; row: number | "all"; isChosen: boolean }
  | { type: "approve-chosen" }
  | { type: "next-row" }
  | { type: "open-result" }
  | { type: "write-result" };
