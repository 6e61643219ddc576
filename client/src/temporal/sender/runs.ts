// A project's runs, played by workers. It has the methods of the local ones, so a table or a single run takes either.
import { randomUUID } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Client } from "@temporalio/client";
import { t } from "@vscode/l10n";
import type { Budget } from "#compiler";
import {
  decide,
  interrupted,
  Journal,
  type Lender,
  newRunId,
  previewOf,
  type RerunOptions,
  type ResumeOptions,
  RunError,
  type RunEvent,
  type RunHandle,
  type RunStarted,
  type RunState,
  type Runs,
  type RunUpdate,
  rerunStarted,
  runStarted,
  type Spending,
  type StartOptions,
  spendingOf,
  startState,
} from "#runtime";
import { connect, type Server, type ServerFlags, serverFailure, serverOf } from "../connection.ts";
import type { Order, Outcome } from "../contract.ts";
import { checkDecision, oversizedInput, silenceFor } from "../limits.ts";
import { RunCopy } from "./copy.ts";
import { Courier, findRun } from "./courier.ts";
import { Watch } from "./watch.ts";

/** An id becomes a file's name. */
const ID = /^[\w-]+$/;

type Step = Pick<Order, "decision" | "gate"> & { lend?: Lender; isNew?: boolean };

export class TemporalRuns implements Omit<Runs, "delete"> {
  /** Hears each event once it is in the run file. */
  onUpdate?: (update: RunUpdate) => void;
  private readonly journal: Journal;
  private readonly watch: Watch;
  private readonly closing = new AbortController();
  private readonly active = new Map<string, { controller: AbortController; done: Promise<RunState> }>();

  /** `tell` hears why the work stands still. */
  static async open(root: string, flags: ServerFlags, tell: (message: string) => void): Promise<TemporalRuns> {
    const server = await serverOf(flags);
    return new TemporalRuns(root, await connect(server), server, flags.taskQueue, tell);
  }

  private constructor(
    root: string,
    private readonly client: Client,
    private readonly server: Server,
    private readonly taskQueue: string | undefined,
    tell: (message: string) => void,
  ) {
    this.journal = new Journal(root);
    this.watch = new Watch(client, server, tell);
  }

  preview: Runs["preview"] = (options) => previewOf(options);

  list: Runs["list"] = (options) => this.journal.list(options);

  /** First brings the run file up to what Temporal has, or makes it for a run that was sent from elsewhere. */
  async load(id: string): Promise<RunState> {
    const saved = this.journal.has(id) ? await this.journal.load(id) : undefined;
    const isSettled =
      saved && (saved.service.provider !== "temporal" || ["completed", "running"].includes(saved.status));
    if (isSettled || !ID.test(id)) return saved ?? this.journal.load(id);
    const log = await findRun(this.client, id, this.closing.signal).catch((error: unknown) => {
      throw serverFailure(error, this.server);
    });
    if (!saved && !log)
      throw new RunError("unknown-run", t("There is no run {0}, here or on Temporal at {1}.", id, this.server.address));
    if (!log || (saved && log.events.length <= this.journal.events(id).length)) return saved as RunState;
    const copy = saved ? await this.openCopy(id) : await this.createCopy(log.events[0] as RunStarted & RunEvent);
    try {
      copy.take(log);
    } finally {
      copy.close();
    }
    return stopped(copy.state);
  }

  async start(options: StartOptions): Promise<RunHandle> {
    return this.begin(runStarted(newRunId(), { ...options, provider: "temporal" }), options.lend);
  }

  async rerun(id: string, options: RerunOptions): Promise<RunHandle> {
    const old = await this.load(id);
    return this.begin(rerunStarted(newRunId(), old, { ...options, provider: "temporal" }), options.lend);
  }

  async resume(id: string, { decision, gate, lend }: ResumeOptions = {}): Promise<RunHandle> {
    const run = await this.load(id);
    if (run.status === "completed" && !decision) return { id, done: Promise.resolve(run) };
    // Its events may name the address of its service.
    if (run.service.provider !== "temporal") {
      const message = t(
        "This run began here. Resume it without --temporal, or rerun it on the workers with --from ROLE.",
      );
      throw new RunError("usage", message);
    }
    checkDecision(decision);
    // The gate is named, so that a decision cannot fall on the next one if somebody else is quicker.
    const step = decision && { decision, gate: decide(run, decision, gate).gate };
    return this.play(await this.openCopy(id), { ...step, lend });
  }

  /** The worker lets the requests in flight finish, since they are paid for, and makes no more. */
  async stop(id: string): Promise<void> {
    const active = this.active.get(id);
    active?.controller.abort();
    await active?.done.catch(() => {});
  }

  async close(): Promise<void> {
    await Promise.all([...this.active.keys()].map((id) => this.stop(id)));
    this.closing.abort();
    this.watch.close();
    await this.client.connection.close();
  }

  private async begin(started: RunStarted, lend?: Lender): Promise<RunHandle> {
    const problem = oversizedInput(started.plan, started.inputs);
    if (problem) throw new RunError(problem.code, problem.message);
    const event = { ...started, at: new Date().toISOString() };
    const copy = await this.createCopy(event);
    this.onUpdate?.({ id: event.id, event, state: copy.state });
    return this.play(copy, { lend, isNew: true });
  }

  private play(copy: RunCopy, step: Step): RunHandle {
    const { id } = copy.state;
    const controller = new AbortController();
    const done = this.seeThrough(copy, step, controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted) throw serverFailure(error, this.server);
      })
      .finally(() => {
        copy.close();
        this.active.delete(id);
      })
      .then(() => stopped(copy.state));
    this.active.set(id, { controller, done });
    return { id, done };
  }

  private async seeThrough(copy: RunCopy, { lend, isNew = false, ...step }: Step, signal: AbortSignal): Promise<void> {
    // The caller notes the run's id first, so that a sender that is killed leaves no workflow that it cannot find.
    await nextTurn();
    const courier = new Courier(this.client, copy, signal, this.taskQueue, isNew);
    let asked = step;
    const deliver = async (ceiling?: Budget): Promise<Outcome> => {
      const order = { ...asked, ceiling, id: randomUUID(), silenceMs: silenceFor(copy.state.inputs) };
      asked = {};
      const outcome = await this.watch.during(copy.state.id, () => courier.deliver(order));
      if (outcome.refusal) throw new RunError(outcome.refusal.code, outcome.refusal.message);
      return outcome;
    };
    if (!lend) return void (await deliver());
    const { tokens } = await previewOf({ ...copy.state, provider: "temporal" });
    await lend(tokens, signal, async (allowance) => {
      const before = spendingOf(copy.state.roles);
      const { isShort = false } = await deliver(ceilingOf(before, allowance));
      return { spent: spentSince(before, spendingOf(copy.state.roles)), isShort };
    });
  }

  private async createCopy(first: RunStarted & RunEvent): Promise<RunCopy> {
    return new RunCopy(startState(first), [first], await this.journal.create(first), this.onEvent);
  }

  private async openCopy(id: string): Promise<RunCopy> {
    const { state, events, writer } = await this.journal.open(id);
    return new RunCopy(state, events, writer, this.onEvent);
  }

  private readonly onEvent = (update: RunUpdate): void => {
    this.watch.onProgress(update.id);
    this.onUpdate?.(update);
  };
}

/** A run that this process no longer follows is shown as its file would show it. */
function stopped(run: RunState): RunState {
  return run.status === "running" ? interrupted(run) : run;
}

function ceilingOf({ input, output, usd: paid = 0 }: Spending, { tokens = 0, usd }: Budget): Budget {
  return usd === undefined ? { tokens: input + output + tokens } : { usd: paid + usd };
}

function spentSince(before: Spending, after: Spending): Spending {
  return {
    input: after.input - before.input,
    output: after.output - before.output,
    usd: (after.usd ?? 0) - (before.usd ?? 0),
  };
}
