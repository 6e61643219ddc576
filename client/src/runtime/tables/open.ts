import { t } from "@vscode/l10n";
import type { CodePageOptions } from "#host";
import { RunError } from "../engine/problem.ts";
import { unpriced } from "./budget.ts";
import { expectedHeaders, matchColumns } from "./match.ts";
import { MOST_CONCURRENCY, type TableOptions } from "./options.ts";
import { readTable } from "./read/index.ts";
import { Rows } from "./rows.ts";
import type { Table } from "./table.ts";
import { TableRun } from "./table-run.ts";
import { checkResultPath } from "./write/index.ts";

/**
 * Reads and matches the table, and finds what its rows have done so far. It sends nothing, writes nothing and needs no key.
 * Throws a `RunError` or an `UnreadableFile` for whatever can be refused at no cost.
 */
export async function openTable(options: TableOptions, read?: Table): Promise<TableRun> {
  const { runs, plan, provider, model, mode, defaultModel, out, concurrency = 1 } = options;
  if (!Number.isInteger(concurrency) || concurrency < 1 || concurrency > MOST_CONCURRENCY)
    throw new RunError("usage", t("The concurrency must be a whole number from 1 to {0}.", MOST_CONCURRENCY));
  if (out !== undefined) checkResultPath(out, [options.table, plan.file]);
  const preview = await runs.preview({ plan, inputs: {}, provider, model, mode, defaultModel });
  // Only a worker knows its model, and so its price.
  if (options.budget?.usd !== undefined && preview.usd === undefined && provider !== "temporal") throw unpriced();

  const table = read ?? (await readTableFor(options));
  const rows = new Rows(options, table, matchColumns(plan, table, options), preview);
  if (!options.fresh) await rows.recall();
  return new TableRun(options, rows, preview);
}

/** The table as `openTable` reads it, for a view that shows the columns even when they do not match. */
export function readTableFor(options: TableOptions, codePage?: CodePageOptions): Promise<Table> {
  const { plan, table, sheet } = options;
  return readTable(table, { expected: expectedHeaders(plan, options), sheet, exclude: [plan.file], codePage });
}
