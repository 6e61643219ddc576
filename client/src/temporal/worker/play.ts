// One attempt at an order: the engine of a local run, over events that come from Temporal and go back to it.
import { t } from "@vscode/l10n";
import {
  chosenGate,
  type EventStore,
  messageOf,
  openGates,
  openRuns,
  type Problem,
  RunError,
  type RunEvent,
  type RunState,
  type Runs,
  redactedModel,
  redactedToolbox,
  SharedBudget,
  spendingOf,
  type Throttle,
  unpriced,
} from "#runtime";
import type { Order, Outcome } from "../contract.ts";
import { type Channel, Outbox } from "./outbox.ts";
import { allowedServers, checkApproval, checkPlan, flagConsents } from "./permissions.ts";
import { publicProblem } from "./public.ts";
import type { WorkerService } from "./service.ts";
import { brake, screened } from "./throttles.ts";

export interface Attempt extends Channel {
  order: Order;
  /** An earlier attempt may have done any part of the order. */
  isRetry: boolean;
  events: RunEvent[];
  state: RunState;
  /** Asks to make no more requests. */
  pause: AbortSignal;
  /** Ends those in flight too. */
  stop: AbortSignal;
}

/** Rejects only when Temporal cannot be given the events. */
export async function playOrder(attempt: Attempt, service: WorkerService): Promise<Outcome> {
  const { state } = attempt;
  const outbox = new Outbox(attempt.events, service.identity, attempt);
  const runs = runsFor(state, outbox, service);
  let outcome: Outcome;
  try {
    outcome = await play(runs, attempt, service);
  } catch (error) {
    outcome = { status: state.status, refusal: refusalFor(error, state.id, service) };
  } finally {
    await runs.close();
  }
  await outbox.drain();
  return outcome;
}

/** A refusal that is not about the decision would meet every row of a table. */
export function refusalFor(error: unknown, id: string, { identity, log }: WorkerService): Problem {
  const problem: Problem = { code: error instanceof RunError ? error.code : "internal", message: messageOf(error) };
  log(`${id}: ${problem.message}`);
  const { code, message } = publicProblem(problem, identity);
  return { code: code === "usage" || code === "internal" ? code : "workers", message };
}

async function play(runs: Runs, attempt: Attempt, service: WorkerService): Promise<Outcome> {
  const { order, state } = attempt;
  const { flags, provider, secrets, slowdown } = service;
  const isDecided = attempt.isRetry && !openGates(state).some(({ id }) => id === order.gate);
  const decision = isDecided ? undefined : order.decision;
  const isOver = ["completed", "cancelled", "waiting"].includes(state.status);
  if (attempt.isRetry && !decision && isOver) return { status: state.status };

  checkPlan(state.plan, flags);
  if (decision) checkApproval(chosenGate(state, order.gate), decision, flags);
  if (order.ceiling?.usd !== undefined) {
    const { name, defaultModel } = provider;
    const { usd } = await runs.preview({ ...state, provider: name, model: flags.model, defaultModel });
    if (usd === undefined) throw new RunError("workers", unpriced().message);
  }

  let isShort = false;
  const stop = (): void => void runs.stop(state.id, "interrupted");
  const onShort = (): void => {
    isShort = true;
    stop();
  };
  const replies = state.roles.flatMap(({ exchanges }) => exchanges.filter(({ reply }) => reply)).length;
  const budget =
    order.ceiling && new SharedBudget(order.ceiling, provider.name, spendingOf(state.roles), replies, onShort);
  const held = brake(attempt.pause, stop);
  const throttle: Throttle = (model) => {
    const redacted = redactedModel(model, secrets);
    return slowdown.throttle(held(screened(budget ? budget.throttle(redacted) : redacted)));
  };

  const { done } = await runs.resume(state.id, { decision, gate: order.gate, throttle, isAddressNamed: true });
  if (attempt.stop.aborted) stop();
  attempt.stop.addEventListener("abort", stop);
  return { status: (await done).status, isShort };
}

function runsFor(saved: RunState, writer: Outbox, service: WorkerService): Runs {
  const { flags, root, provider, address, secrets, log } = service;
  // Whatever the events say of a service is replaced by the worker's own.
  const state = { ...saved, service: { provider: provider.name, model: flags.model } };
  return openRuns({
    root,
    store: storeOf(state, writer),
    addressOf: () => address,
    connect: async () => provider,
    consents: flagConsents(flags),
    wrapToolbox: (toolbox) => redactedToolbox(allowedServers(toolbox, flags), secrets),
    onUpdate(update) {
      if ("event" in update && update.event.type === "role-failed")
        log(`${update.id}: ${update.event.role}: ${update.event.problem.message}`);
    },
  });
}

function storeOf(state: RunState, writer: Outbox): EventStore {
  const refuse = (): Promise<never> => Promise.reject(new Error(t("The worker could not play this run.")));
  return {
    load: async () => state,
    open: async () => ({ state, writer }),
    list: async () => [],
    create: refuse,
    delete: refuse,
  };
}
