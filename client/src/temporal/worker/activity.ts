// Temporal's side of an attempt: its heartbeat, its claim on the run, and its handover to another worker.
import type { Context } from "@temporalio/activity";
import { messageOf, RunError } from "#runtime";
import { patiently } from "../connection.ts";
import { EVENTS_SIGNAL, type Order, type Outcome, type Piece } from "../contract.ts";
import { readRun } from "../history.ts";
import type { RunLog } from "../run-log.ts";
import { playOrder, refusalFor } from "./play.ts";
import type { WorkerService } from "./service.ts";

const HEARTBEAT_MS = 1000;

/** Absent when another worker should go on with the order. */
export async function attemptOrder(
  order: Order,
  context: Context,
  service: WorkerService,
  closing: AbortSignal,
): Promise<Outcome | undefined> {
  const { client, cancellationSignal, info } = context;
  const { attempt, activityId, workflowExecution: execution } = info;
  if (!execution) return {};
  const [pause, stop] = [new AbortController(), new AbortController()];
  const onClosing = (): void => pause.abort();
  closing.addEventListener("abort", onClosing);
  if (closing.aborted) pause.abort();
  let isHalted = false;
  const halt = (): void => {
    isHalted = true;
    pause.abort();
  };
  // Any cause but a sender's halt means that the run is, or will be, another worker's.
  cancellationSignal.addEventListener("abort", () =>
    context.cancellationDetails?.cancelRequested ? halt() : stop.abort(),
  );
  const heartbeat = setInterval(() => context.heartbeat(), HEARTBEAT_MS);

  const handle = client.workflow.getHandle(execution.workflowId, execution.runId);
  let index = 0;
  const send = (text: string): Promise<void> => {
    const piece: Piece = { order: activityId, attempt, index: index++, text };
    return patiently(() => handle.signal(EVENTS_SIGNAL, piece), stop.signal);
  };
  // The SDK's heartbeats are sent in the background, so their answer may come after the next request has gone.
  const confirm = async (): Promise<void> => {
    const beat = { namespace: info.namespace, taskToken: info.taskToken, identity: service.identity };
    try {
      const answer = await patiently(() => client.workflowService.recordActivityTaskHeartbeat(beat), stop.signal);
      if (answer.cancelRequested) halt();
    } catch (error) {
      stop.abort();
      throw error;
    }
  };
  try {
    // An empty piece shuts the lost worker out. Once it shows in the history, so does all that the lost one wrote.
    if (attempt > 1) await send("");
    const until = ({ writer }: RunLog): boolean => writer?.order === activityId && writer.attempt >= attempt;
    const { events, state } = await patiently(() => readRun(client, { ...execution, until }, stop.signal), stop.signal);
    if (!state) return {};
    const signals = { pause: pause.signal, stop: stop.signal };
    const outcome = await playOrder({ order, isRetry: attempt > 1, events, state, send, confirm, ...signals }, service);
    return outcome.status === "interrupted" && !outcome.refusal && !outcome.isShort && !isHalted ? undefined : outcome;
  } catch (error) {
    if (error instanceof RunError) return { refusal: refusalFor(error, execution.workflowId, service) };
    if (!stop.signal.aborted) service.log(`${execution.workflowId}: ${messageOf(error)}`);
    return undefined;
  } finally {
    clearInterval(heartbeat);
    closing.removeEventListener("abort", onClosing);
  }
}
