// One chain over one table. A view shows `results`, and calls the methods.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Preview, ResumeOptions, RunHandle } from "../engine/api.ts";
import type { Decision } from "../engine/gates.ts";
import type { Problem } from "../engine/problem.ts";
import { RunError } from "../engine/problem.ts";
import { openGates, type Spending } from "../engine/state.ts";
import type { InputSource } from "./match.ts";
import { DEFAULT_CONCURRENCY, type TableOptions } from "./options.ts";
import { Player } from "./player.ts";
import { countRows, type ResultGrid, type RowCounts, type RowResult, resultGrid } from "./results.ts";
import type { Rows, RunnableRow } from "./rows.ts";
import type { Table } from "./table.ts";
import { writeResult } from "./write/index.ts";

const ESTIMATED_ROWS = 40;
const LEAST_SAVE_INTERVAL_MS = 10_000;
/** A large result is written less often, so that writing takes at most this share of the time. */
const SAVE_SHARE = 0.02;

export interface TableEstimate extends Pick<Preview, "tokens" | "usd"> {
  /** How many rows `play` would start or take further. */
  rows: number;
}

export interface RowDecision {
  index: number;
  decision: Decision;
  /** May be left out when only one gate is open. */
  gate?: string;
}

export class TableRun {
  readonly table: Table;
  readonly sources: InputSource[];
  /** One for each of `table.rows`. */
  readonly results: readonly RowResult[];
  /** What halted the latest work, if anything did. */
  problem?: Problem;
  /** Work that overlaps, such as a decision during `play`, shares one player, and so one budget. */
  private work?: { player: Player; jobs: number };
  private isRecalled: boolean;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly options: TableOptions,
    private readonly rows: Rows,
    /** Of one run with no inputs: its roles, models and consents. */
    readonly preview: Preview,
  ) {
    ({ table: this.table, sources: this.sources, results: this.results } = rows);
    this.isRecalled = !options.fresh;
  }

  counts(): RowCounts {
    return countRows(this.results);
  }

  spending(): Spending {
    return this.rows.spending();
  }

  /** The result as it stands, with the headers that its file has. */
  grid(): ResultGrid {
    return resultGrid(this.options.plan, this.table, this.results);
  }

  /** Rows of like length cost alike, so the middle row of each such group is previewed for all of it. */
  async estimate(): Promise<TableEstimate> {
    const { runs, plan, provider, model, mode, defaultModel } = this.options;
    const lengthOf = ({ inputs }: RunnableRow): number =>
      Object.values(inputs).reduce((sum, text) => sum + text.length, 0);
    const due = this.rows.runnable.filter((row) => this.isDue(row)).sort((a, b) => lengthOf(a) - lengthOf(b));
    const size = Math.ceil(due.length / ESTIMATED_ROWS);
    const total = { input: 0, output: 0, usd: 0 };
    for (let start = 0; start < due.length; start += size) {
      const count = Math.min(size, due.length - start);
      const { inputs } = due[start + (count >> 1)] as RunnableRow;
      const { tokens, usd = 0 } = await runs.preview({ plan, inputs, provider, model, mode, defaultModel });
      total.input += tokens.input * count;
      total.output += tokens.output * count;
      total.usd += usd * count;
    }
    const { usd, ...tokens } = total;
    return { rows: due.length, tokens, usd: this.preview.usd === undefined ? undefined : usd };
  }

  /**
   * Plays each row that is pending or failed, and writes the result as it goes and at the end. Gives the problem that
   * halted the table, if one did. Throws a `RunError` if no row could even begin, or the result cannot be written.
   * With `only`, just the row of that index is played.
   */
  play(only?: number): Promise<Problem | undefined> {
    const rows = this.rows.runnable.filter(({ index }) => index === (only ?? index));
    return this.withPlayer(async (player) => {
      const ledger = await this.rows.ledger.open();
      try {
        await this.refresh();
        this.isRecalled = true;
        await this.inTurn(player, rows, async (row) => {
          if (this.isDue(row) || (await this.mayHaveConsent(row))) await player.play(row, ledger);
        });
      } finally {
        ledger.close();
      }
      // An earlier result is not replaced by one in which nothing has been done.
      if (player.problem && !player.hasPlayed) throw new RunError(player.problem.code, player.problem.message);
      await this.write();
      return player.problem;
    });
  }

  /**
   * Takes each decision to its row, plays the rows on, and writes the result. It may be called during `play`.
   * Gives the refusal for each row whose decision did not fit, and which therefore still waits.
   */
  decide(decisions: RowDecision[]): Promise<(Problem & { index: number })[]> {
    return this.withPlayer(async (player) => {
      const refusals: (Problem & { index: number })[] = [];
      await this.inTurn(player, decisions, async ({ index, decision, gate }) => {
        try {
          await player.resume(index, { decision, gate });
        } catch (error) {
          if (!(error instanceof RunError)) throw error;
          refusals.push({ index, code: error.code, message: error.message });
        }
      });
      await this.write();
      return refusals;
    });
  }

  /**
   * Takes one row further under the table's limits, and writes the result. `onBegin` hears that the run has taken the
   * step, and a refusal is thrown.
   */
  resume(index: number, step: ResumeOptions, onBegin: (handle: RunHandle) => void): Promise<void> {
    return this.withPlayer(async (player) => {
      await player.resume(index, step, onBegin);
      await this.write();
    });
  }

  /** Interrupts the rows at work, after which `play` and `decide` settle. They can be called again. */
  stop(): void {
    this.work?.player.halt();
  }

  /** Takes in what was done to the rows' runs elsewhere, such as a decision or a rerun. Gives the rows that changed. */
  async refresh(): Promise<RowResult[]> {
    return this.isRecalled ? this.rows.recall() : [];
  }

  write(): Promise<void> {
    const { out } = this.options;
    const written = this.writing.then(() =>
      out === undefined ? undefined : writeResult(out, this.grid(), this.table),
    );
    this.writing = written.catch(() => {});
    return written;
  }

  private isDue({ index }: RunnableRow): boolean {
    return ["pending", "failed"].includes(this.rows.at(index).status);
  }

  /** Whether the row waits for a consent, which a flag or another row's decision may have given since. */
  private async mayHaveConsent({ index }: RunnableRow): Promise<boolean> {
    const { status, run } = this.rows.at(index);
    const usesOthers = this.preview.consents.length > 0;
    return (
      usesOthers &&
      status === "waiting" &&
      run !== undefined &&
      openGates(await this.options.runs.load(run)).some((gate) => "consent" in gate)
    );
  }

  private async withPlayer<Result>(job: (player: Player) => Promise<Result>): Promise<Result> {
    const work =
      this.work && !this.work.player.isHalted ? this.work : { player: new Player(this.options, this.rows), jobs: 0 };
    this.work = work;
    work.jobs++;
    try {
      return await job(work.player);
    } finally {
      if (--work.jobs === 0) {
        work.player.close();
        this.problem = work.player.problem;
        if (this.work === work) this.work = undefined;
      }
    }
  }

  private async inTurn<Item>(player: Player, items: Item[], play: (item: Item) => Promise<void>): Promise<void> {
    const queue = items.values();
    let saveAt = Date.now() + LEAST_SAVE_INTERVAL_MS;
    const saveIfDue = async (): Promise<void> => {
      const now = Date.now();
      if (now < saveAt || !player.hasPlayed) return;
      saveAt = Infinity;
      // A spreadsheet may have the file open for a look. Only the last write has to succeed.
      await this.write().catch(() => {});
      saveAt = Date.now() + Math.max(LEAST_SAVE_INTERVAL_MS, (Date.now() - now) / SAVE_SHARE);
    };
    const lane = async (): Promise<void> => {
      for (const item of queue) {
        if (player.isHalted) return;
        await play(item).catch((error: unknown) => {
          player.halt();
          throw error;
        });
        await saveIfDue();
        // Rows that need no service never yield, and Ctrl-C would go unheard.
        await nextTurn();
      }
    };
    const lanes = await Promise.allSettled(
      Array.from({ length: this.options.concurrency ?? DEFAULT_CONCURRENCY }, lane),
    );
    for (const outcome of lanes) if (outcome.status === "rejected") throw outcome.reason;
  }
}
