import type { Budget } from "#compiler";
import type { Runs, ServiceChoice, StartOptions } from "../engine/api.ts";
import type { Problem } from "../engine/problem.ts";
import type { MatchOptions } from "./match.ts";
import type { RowResult } from "./results.ts";

export const DEFAULT_CONCURRENCY = 4;
export const MOST_CONCURRENCY = 256;

/** What a table asks of whatever plays its rows. */
export type RowRuns = Pick<Runs, "preview" | "start" | "resume" | "stop" | "load" | "list">;

export interface TableOptions
  extends MatchOptions,
    Pick<StartOptions, "plan" | "provider" | "model" | "mode">,
    Pick<ServiceChoice, "isAddressNamed"> {
  runs: RowRuns;
  /** The project's folder, which keeps the record of which row has which run. */
  root: string;
  /** The path of a table, or of a folder of documents. */
  table: string;
  sheet?: string;
  /** The path of the result. With none, nothing is written. */
  out?: string;
  /** The provider's, for the estimate and for knowing a row's saved run again. */
  defaultModel?: string;
  /** How many rows are at work at once. */
  concurrency?: number;
  /** In dollars or in tokens. What the rows' saved runs have spent counts towards it. */
  budget?: Budget;
  /** Runs every row again, whatever is saved. */
  fresh?: boolean;
  /** Why `runs` cannot take a row with these inputs, which then fails at no cost. */
  refusalOf?(inputs: Record<string, string>): Problem | undefined;
  /** Hears each change to a row, by its index in `table.rows`. */
  onRow?(index: number, result: RowResult): void;
  /** The service has asked for a pause, and no row sends anything until this time. */
  onPause?(until: number): void;
}
