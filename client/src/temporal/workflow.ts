// Runs inside Temporal's sandbox. It only hands orders to workers, one at a time: the events are its signals, and it reads none.
// A waiting run replays this code under a later release, so a change to what it schedules needs Temporal's `patched`.
import {
  ActivityCancellationType,
  CancellationScope,
  condition,
  defineSignal,
  scheduleActivity,
  setHandler,
} from "@temporalio/workflow";
import { EVENTS_SIGNAL, HALT, LEAST_SILENCE_MS, ORDER_SIGNAL, type Order, type Outcome } from "./contract.ts";

export async function rolechainRun(): Promise<Outcome> {
  const orders: Order[] = [];
  let atWork: CancellationScope | undefined;
  setHandler(defineSignal(EVENTS_SIGNAL), () => {});
  setHandler(defineSignal<[Order | typeof HALT]>(ORDER_SIGNAL), (order) => {
    if (order === HALT) {
      orders.length = 0;
      atWork?.cancel();
    } else if (typeof order?.id === "string") orders.push(order);
  });

  let last: Outcome = {};
  for (;;) {
    if (last.status === "waiting") await condition(() => orders.length > 0);
    const order = orders.shift();
    if (!order) return last;
    atWork = new CancellationScope();
    // The sender reads a failure from the history. A run that waited goes on waiting.
    last = await atWork.run(() => play(order)).catch(() => last);
    atWork = undefined;
  }
}

function play(order: Order): Promise<Outcome> {
  return scheduleActivity("playOrder", [order], {
    activityId: order.id,
    // The engine times each request itself, so only the heartbeat matters.
    startToCloseTimeout: "7 days",
    heartbeatTimeout: Math.max(LEAST_SILENCE_MS, Number(order.silenceMs) || 0),
    // An attempt fails only with its worker. The limit stops a run that kills every worker it meets.
    retry: { initialInterval: "200 ms", maximumInterval: "5 seconds", maximumAttempts: 10 },
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
    // Through the queue, so that a run goes to a worker with room.
    allowEagerDispatch: false,
  });
}
