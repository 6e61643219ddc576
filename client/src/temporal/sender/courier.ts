// Takes one order to a run's workflow, and brings back the events. Any step may be repeated, by this sender or by the next.
import type { Client } from "@temporalio/client";
import { abortable, DEFAULT_TASK_QUEUE, isNotFound, patiently } from "../connection.ts";
import { HALT, ORDER_SIGNAL, type Order, type Outcome, WORKFLOW } from "../contract.ts";
import { readRun } from "../history.ts";
import { packed } from "../limits.ts";
import type { RunLog } from "../run-log.ts";
import type { RunCopy } from "./copy.ts";

const HALT_MS = 3000;

/** Absent when Temporal has no such run, or has it no longer. */
export async function findRun(client: Client, workflowId: string, signal: AbortSignal): Promise<RunLog | undefined> {
  try {
    return await readRun(client, { workflowId }, signal);
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

export class Courier {
  private readonly id: string;

  constructor(
    private readonly client: Client,
    private readonly copy: RunCopy,
    private readonly signal: AbortSignal,
    private readonly taskQueue: string | undefined,
    /** True while the run cannot be on Temporal, which saves a look. */
    private isNew: boolean,
  ) {
    this.id = copy.state.id;
  }

  /** Once the signal is aborted, it halts the run and throws. */
  async deliver(order: Order): Promise<Outcome> {
    try {
      for (;;) {
        const outcome = await patiently(() => this.attempt(order), this.signal);
        if (outcome) return outcome;
      }
    } catch (error) {
      if (this.signal.aborted) await this.halt();
      throw error;
    }
  }

  /** Absent when the history has to be looked at again. */
  private async attempt(order: Order): Promise<Outcome | undefined> {
    const log = this.isNew ? undefined : await findRun(this.client, this.id, this.signal);
    this.isNew = false;
    if (log) this.copy.take(log);
    if (log?.knows(order.id)) return this.follow(order.id);
    if (!order.decision) {
      // The order of a sender that was killed does as well as a new one, unless it was halted or ran short.
      const earlier = log?.openOrder && (await this.follow(log.openOrder));
      const { status } = this.copy.state;
      if (earlier && (earlier.refusal || status === "failed")) return earlier;
      if (status === "completed" || status === "waiting") return {};
      if (log?.openOrder) return undefined;
    }
    return log && !log.isClosed ? this.signalOpen(order) : this.start(order, log?.taskQueue);
  }

  /** A failed run's workflow has closed, so it goes on in a new one, which starts from the events so far. */
  private async start(order: Order, lastQueue = DEFAULT_TASK_QUEUE): Promise<Outcome | undefined> {
    const { signaledRunId } = await abortable(this.client, this.signal, () =>
      this.client.workflow.signalWithStart(WORKFLOW, {
        workflowId: this.id,
        taskQueue: this.taskQueue ?? lastQueue,
        args: [packed(this.copy.events)],
        signal: ORDER_SIGNAL,
        signalArgs: [order],
      }),
    );
    return this.follow(order.id, signaledRunId);
  }

  private async signalOpen(order: Order): Promise<Outcome | undefined> {
    try {
      await abortable(this.client, this.signal, () => this.send(order));
    } catch (error) {
      if (isNotFound(error)) return undefined;
      throw error;
    }
    return this.follow(order.id);
  }

  private async follow(order: string, runId?: string): Promise<Outcome | undefined> {
    const until = (log: RunLog): boolean => {
      this.copy.take(log);
      return log.outcomeOf(order) !== undefined;
    };
    try {
      return (await readRun(this.client, { workflowId: this.id, runId, until }, this.signal)).outcomeOf(order);
    } catch (error) {
      // A server that kept nothing on disk has come back empty.
      if (isNotFound(error)) return undefined;
      throw error;
    }
  }

  /** A run that the signal does not reach goes on, and is collected later. */
  private async halt(): Promise<void> {
    await this.client.withDeadline(Date.now() + HALT_MS, () => this.send(HALT)).catch(() => {});
  }

  private send(order: Order | typeof HALT): Promise<void> {
    return this.client.workflow.getHandle(this.id).signal(ORDER_SIGNAL, order);
  }
}
