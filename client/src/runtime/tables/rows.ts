// A table's rows, each with its inputs and with what its run has come to. It plays nothing.
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Preview } from "../engine/api.ts";
import type { Problem } from "../engine/problem.ts";
import { type Spending, totalSpending } from "../engine/state.ts";
import type { Ledger } from "../journal/ledger.ts";
import { type InputSource, inputsOfRow } from "./match.ts";
import type { TableOptions } from "./options.ts";
import { failedRow, PENDING, type RowResult, rowResult } from "./results.ts";
import { ledgerOf, rowKeys, savedRuns } from "./saved.ts";
import type { Table } from "./table.ts";

/** Reading thousands of runs in one turn would freeze an editor. */
const ROWS_A_TURN = 200;

export interface RunnableRow {
  index: number;
  key: string;
  inputs: Record<string, string>;
}

export class Rows {
  readonly results: RowResult[] = [];
  /** Those whose inputs are not at fault. */
  readonly runnable: RunnableRow[] = [];
  readonly ledger: Ledger;

  constructor(
    private readonly options: TableOptions,
    readonly table: Table,
    readonly sources: InputSource[],
    preview: Preview,
  ) {
    const { plan, root } = options;
    const keyOf = rowKeys(plan, preview);
    this.ledger = ledgerOf(root, plan, table.path);
    for (const [index, row] of table.rows.entries()) {
      const read = inputsOfRow(plan, sources, row);
      const problem: Problem | undefined =
        "fault" in read ? { code: "missing-input", message: read.fault } : options.refusalOf?.(read.inputs);
      this.results.push(problem ? failedRow(problem) : PENDING);
      if ("inputs" in read && !problem) this.runnable.push({ index, key: keyOf(read.inputs), inputs: read.inputs });
    }
  }

  at(index: number): RowResult {
    return this.results[index] ?? PENDING;
  }

  set(index: number, result: RowResult): void {
    this.results[index] = result;
    this.options.onRow?.(index, result);
  }

  /** Brings each row up to its saved run, which may have been taken further elsewhere. Gives the rows that changed. */
  async recall(): Promise<RowResult[]> {
    const ids = this.ledger.read();
    const begun = this.runnable.filter(({ key }) => ids.has(key));
    if (begun.length === 0) return [];
    const saved = await savedRuns(this.options.runs, this.options.plan);
    const changed: RowResult[] = [];
    for (const [place, { index, key, inputs }] of begun.entries()) {
      if (place % ROWS_A_TURN === ROWS_A_TURN - 1) await nextTurn();
      const [id, before] = [ids.get(key) ?? "", this.at(index)];
      const listed = saved.newest(id);
      if (listed && listed.id === before.run && listed.status === before.status) continue;
      const run = await saved.load(id, inputs);
      const result = run ? rowResult(run) : PENDING;
      // The row may have been played while its run was read.
      if (this.at(index) !== before || isDeepStrictEqual(result, before)) continue;
      this.set(index, result);
      changed.push(result);
    }
    return changed;
  }

  spending(): Spending {
    return totalSpending(this.results.map(({ spending }) => spending));
  }
}
