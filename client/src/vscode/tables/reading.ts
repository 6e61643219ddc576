// A table as far as it could be opened. Whatever stops it is kept beside what was read, for the person to mend.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { PlanResult } from "#compiler";
import {
  findSources,
  type InputSource,
  messageOf,
  openTable,
  RunError,
  readTableFor,
  type Table,
  type TableEstimate,
  type TableOptions,
  type TableRun,
  UnknownSheet,
} from "#runtime";
import type { OpenChain } from "../chains/open-chain.ts";
import { codePageOf } from "../code-page.ts";
import { type Basis, limitsOf, optionsOf } from "./setup.ts";

export interface Reading {
  basis: Basis;
  planned: PlanResult;
  table?: Table;
  sheets?: string[];
  sources?: InputSource[];
  run?: TableRun;
  estimate?: TableEstimate;
  fault?: string;
}

export async function readingOf(
  chain: OpenChain,
  planned: PlanResult,
  basis: Basis,
  extras: Pick<TableOptions, "fresh" | "onRow" | "onPause">,
  known?: Table,
): Promise<Reading> {
  const reading: Reading = { basis, planned };
  try {
    const options = { ...(await optionsOf(chain, planned, basis)), ...extras };
    const table = known ?? (await withEncodingNotes(options));
    Object.assign(reading, { table, sheets: table.sheets });
    // The shared values are left blank here, so that one which is half typed does not hide the other sources.
    const others = planned.plan.inputs.filter(({ name }) => !Object.hasOwn(basis.rows.shared, name));
    reading.sources = findSources({ ...planned.plan, inputs: others }, table, { columns: options.columns });
    reading.run = await openTable({ ...options, ...limitsOf(basis) }, table);
    reading.estimate = await reading.run.estimate();
  } catch (error) {
    if (error instanceof UnknownSheet) reading.sheets = error.sheets;
    reading.fault = faultOf(error);
  }
  return reading;
}

async function withEncodingNotes(options: TableOptions): Promise<Table> {
  const notes: string[] = [];
  const codePage = codePageOf(vscode.Uri.file(options.table), (note) => notes.push(note));
  const table = await readTableFor(options, codePage);
  return { ...table, notes: [...table.notes, ...notes] };
}

/** The command's own words for these name its flags, or list what the page already shows. */
function faultOf(error: unknown): string {
  if (error instanceof UnknownSheet) return t("Choose the sheet to read.");
  if (error instanceof RunError && error.code === "missing-column") return t("Choose a column for each input.");
  return messageOf(error);
}
