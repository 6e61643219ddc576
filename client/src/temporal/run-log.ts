// A workflow's history, read as a run. The sender and the workers read it by the same rules, so they agree on the events.
import type { WorkflowHandle } from "@temporalio/client";
import { t } from "@vscode/l10n";
import { RUN_FORMAT, RunError, type RunEvent, type RunState, withEvent } from "#runtime";
import { EVENTS_SIGNAL, HALT, ORDER_SIGNAL, type Order, type Outcome, type Piece, WORKFLOW } from "./contract.ts";
import { unpacked } from "./limits.ts";

export type HistoryEvent = NonNullable<Awaited<ReturnType<WorkflowHandle["fetchHistory"]>>["events"]>[number];
type Payloads = { payloads?: { data?: Uint8Array | null }[] | null } | null | undefined;

export class RunLog {
  readonly events: RunEvent[] = [];
  /** The fold of `events`. */
  state?: RunState;
  taskQueue?: string;
  isClosed = false;
  /** The one attempt whose pieces count. A worker that was given up for lost may still be writing. */
  writer?: { order: string; attempt: number; next: number; tail: string };
  private queued: string[] = [];
  private readonly outcomes = new Map<string, Outcome>();

  constructor(private readonly id: string) {}

  /** The last order that is not carried out yet. */
  get openOrder(): string | undefined {
    return this.queued.at(-1) ?? this.writer?.order;
  }

  knows(order: string): boolean {
    return this.outcomes.has(order) || this.queued.includes(order) || this.writer?.order === order;
  }

  outcomeOf(order: string): Outcome | undefined {
    return this.outcomes.get(order);
  }

  /** Throws a `RunError` when the history is not that of this run. */
  take(event: HistoryEvent): void {
    try {
      this.read(event);
    } catch {
      throw new RunError(
        "run-file",
        t("The workflow {0} on Temporal holds no run that this Rolechain can read.", this.id),
      );
    }
  }

  private read(event: HistoryEvent): void {
    const {
      workflowExecutionStartedEventAttributes: started,
      workflowExecutionSignaledEventAttributes: signal,
      activityTaskScheduledEventAttributes: scheduled,
      activityTaskCompletedEventAttributes: completed,
    } = event;
    if (started) {
      if (started.workflowType?.name !== WORKFLOW) throw new TypeError();
      this.taskQueue = started.taskQueue?.name ?? undefined;
      this.addLines(unpacked(valueIn<string>(started.input)));
      if (this.state?.id !== this.id) throw new TypeError();
    } else if (signal?.signalName === EVENTS_SIGNAL) this.addPiece(valueIn(signal.input));
    else if (signal?.signalName === ORDER_SIGNAL) this.addOrder(valueIn(signal.input));
    else if (scheduled) {
      const order = scheduled.activityId ?? "";
      this.queued = this.queued.filter((other) => other !== order);
      this.writer = { order, attempt: 1, next: 0, tail: "" };
    } else if (completed) this.endOrder(valueIn(completed.result));
    else if (event.activityTaskCanceledEventAttributes) this.endOrder({});
    else if (event.activityTaskFailedEventAttributes || event.activityTaskTimedOutEventAttributes) {
      const message = t("One worker after another was lost while it played this run. Look at their logs, and resume.");
      this.endOrder({ refusal: { code: "internal", message } });
    } else if (isClosing(event)) {
      // The workflow carries out every order before it ends, unless somebody ends it.
      const message = t("The run's workflow was ended on Temporal. Resume to send it again.");
      const outcome: Outcome = { refusal: { code: "internal", message } };
      this.isClosed = true;
      this.endOrder(outcome);
      this.dropQueued(outcome);
    }
  }

  private addOrder(order: Order | typeof HALT): void {
    if (order === HALT) this.dropQueued({});
    else if (typeof order?.id === "string") this.queued.push(order.id);
  }

  private endOrder(outcome: Outcome): void {
    if (this.writer) this.outcomes.set(this.writer.order, outcome);
    this.writer = undefined;
  }

  private dropQueued(outcome: Outcome): void {
    for (const order of this.queued.splice(0)) this.outcomes.set(order, outcome);
  }

  private addPiece({ order, attempt, index, text }: Piece): void {
    if (order !== this.writer?.order || attempt < this.writer.attempt) return;
    // The line that the lost worker left unfinished goes with it.
    if (attempt > this.writer.attempt) this.writer = { order, attempt, next: 0, tail: "" };
    // A piece comes twice when the answer to its first sending was lost.
    if (index !== this.writer.next) return;
    this.writer.next++;
    this.writer.tail = this.addLines(this.writer.tail + text);
  }

  /** Gives what is left after the last whole line. */
  private addLines(text: string): string {
    const lines = text.split("\n");
    const tail = lines.pop() ?? "";
    for (const line of lines) {
      const event = JSON.parse(line);
      if (event.format > RUN_FORMAT) throw new TypeError();
      this.state = withEvent(this.state, event);
      if (!this.state) throw new TypeError();
      this.events.push(event);
    }
    return tail;
  }
}

function valueIn<Value>(payloads: Payloads): Value {
  return JSON.parse(new TextDecoder().decode(payloads?.payloads?.[0]?.data ?? undefined));
}

function isClosing(event: HistoryEvent): boolean {
  return Boolean(
    event.workflowExecutionCompletedEventAttributes ??
      event.workflowExecutionTerminatedEventAttributes ??
      event.workflowExecutionCanceledEventAttributes ??
      event.workflowExecutionFailedEventAttributes ??
      event.workflowExecutionTimedOutEventAttributes,
  );
}
