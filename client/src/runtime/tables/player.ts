// Plays rows, each as an ordinary run, under one rate limit and one budget, until it is halted.
import type { Lender, ResumeOptions, RunHandle } from "../engine/api.ts";
import type { Throttle } from "../engine/model.ts";
import { type Problem, RunError } from "../engine/problem.ts";
import type { LedgerWriter } from "../journal/ledger.ts";
import { SharedBudget } from "./budget.ts";
import type { TableOptions } from "./options.ts";
import { FATAL, Outages } from "./outages.ts";
import { failedRow, rowResult } from "./results.ts";
import type { Rows, RunnableRow } from "./rows.ts";
import { Slowdown } from "./slowdown.ts";

export class Player {
  isHalted = false;
  /** Why, unless a person stopped it. */
  problem?: Problem;
  /** Whether any run has been started or resumed. */
  hasPlayed = false;
  private readonly outages = new Outages();
  private readonly atWork = new Set<string>();
  private readonly slowdown: Slowdown;
  private readonly limits: { throttle: Throttle; lend?: Lender };

  constructor(
    private readonly options: TableOptions,
    private readonly rows: Rows,
  ) {
    const { budget, provider, plan, onPause } = options;
    const replies = rows.results.filter(({ spending }) => spending?.output).length * plan.roles.length;
    const shared =
      budget && new SharedBudget(budget, provider, rows.spending(), replies, (problem) => this.halt(problem));
    this.slowdown = new Slowdown(onPause);
    const throttle: Throttle = (model) => this.slowdown.throttle(shared ? shared.throttle(model) : model);
    this.limits = { throttle, lend: shared?.lend };
  }

  /** Starts the row's run, or takes its saved one further. Whatever goes wrong is the row's result, or halts the table. */
  async play({ index, key, inputs }: RunnableRow, ledger: LedgerWriter): Promise<void> {
    const { runs, plan, provider, model, mode } = this.options;
    try {
      if (this.rows.at(index).run) return await this.resume(index, {});
      const handle = await runs.start({ plan, inputs, provider, model, mode, ...this.limits });
      await this.follow(index, handle, () => ledger.add(key, handle.id));
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      const before = this.rows.at(index);
      const problem = { code: error.code, message: error.message };
      if (!before.run || FATAL.includes(error.code)) this.halt(problem);
      else this.rows.set(index, failedRow(problem, before));
    }
  }

  /** Throws when the run refuses, as for a decision that does not fit its gate. */
  async resume(index: number, step: ResumeOptions, onBegin?: (handle: RunHandle) => void): Promise<void> {
    const { runs, isAddressNamed } = this.options;
    const id = this.rows.at(index).run ?? "";
    const handle = await runs.resume(id, { isAddressNamed, ...step, ...this.limits });
    await this.follow(index, handle, () => onBegin?.(handle));
  }

  /** Ends the requests in flight at once. Their rows can go on later. */
  halt(problem?: Problem): void {
    if (this.isHalted) return;
    this.isHalted = true;
    this.problem = problem && { code: problem.code, message: problem.message };
    for (const id of this.atWork) void this.options.runs.stop(id, "interrupted");
  }

  close(): void {
    this.slowdown.close();
  }

  private async follow(index: number, { id, done }: RunHandle, record?: () => void): Promise<void> {
    const { runs } = this.options;
    this.hasPlayed = true;
    this.atWork.add(id);
    this.rows.set(index, { ...this.rows.at(index), status: "running", run: id });
    try {
      record?.();
      if (this.isHalted) void runs.stop(id, "interrupted");
      const result = rowResult(await done);
      // The result gets passed around, so it takes the run file's words, which leave out the service's address.
      if (result.problem) result.findings = rowResult(await runs.load(id).catch(() => done)).findings;
      this.rows.set(index, result);
      if (this.outages.isHopeless(result.problem)) this.halt(result.problem);
    } catch (error) {
      this.rows.set(index, { ...this.rows.at(index), status: "pending" });
      throw error;
    } finally {
      this.atWork.delete(id);
      // A waiting run would keep its tool servers up, and a table can have thousands that wait.
      await runs.stop(id, "interrupted");
    }
  }
}
