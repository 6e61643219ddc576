// Joins the engine to a store, the providers and the protocols. Every view starts, resumes and decides runs here.
import { randomUUID } from "node:crypto";
import { t } from "@vscode/l10n";
import { ActiveRun } from "./active-run.ts";
import {
  bind,
  type Connection,
  checkAddress,
  nextService,
  playedByWorkers,
  type ServiceSource,
  sharedSource,
} from "./binding.ts";
import type {
  ConsentStore,
  RerunOptions,
  ResumeOptions,
  RunHandle,
  Runs,
  RunUpdate,
  StartOptions,
} from "./engine/api.ts";
import { consentsFor } from "./engine/consent.ts";
import { chosenGate, decide, type GateDecided } from "./engine/decision.ts";
import type { RunStarted, Service } from "./engine/events.ts";
import { applyEvent, startState } from "./engine/fold.ts";
import { endsRun } from "./engine/gates.ts";
import type { Provider, Throttle } from "./engine/model.ts";
import { playRun } from "./engine/play.ts";
import { previewOf } from "./engine/preview.ts";
import { RunError } from "./engine/problem.ts";
import { rerunStarted } from "./engine/rerun.ts";
import type { Services, Toolbox } from "./engine/session.ts";
import { modelledRoles, runStarted } from "./engine/start.ts";
import type { RoleState, RunState, RunStatus } from "./engine/state.ts";
import type { EventStore, EventWriter } from "./store.ts";

export interface RunsHost extends ServiceSource {
  /** The project's folder: MCP servers are read from it, and a consent holds for it alone. */
  root: string;
  store: EventStore;
  consents: ConsentStore;
  /** Stands between the engine and the project's MCP servers. */
  wrapToolbox?(toolbox: Toolbox): Toolbox;
  onUpdate?(update: RunUpdate): void;
}

export function openRuns(host: RunsHost): Runs {
  return new ProjectRuns(host);
}

/** For a view that serves several projects. Each is opened when it is first asked for. */
export class Projects {
  private readonly opened = new Map<string, Runs>();

  constructor(private readonly open: (root: string) => Runs) {}

  at(root: string): Runs {
    const runs = this.opened.get(root) ?? this.open(root);
    this.opened.set(root, runs);
    return runs;
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.values()].map((runs) => runs.close()));
  }
}

class ProjectRuns implements Runs {
  private readonly active = new Map<string, { run: ActiveRun; done: Promise<RunState> }>();
  /** A run's servers stay up while it waits, so that a browser or a database session outlives an approval. */
  private readonly toolboxes = new Map<string, Promise<Toolbox>>();
  private readonly sources = new WeakMap<Throttle, ServiceSource>();

  constructor(private readonly host: RunsHost) {}

  preview: Runs["preview"] = (options) => previewOf(options, this.servicesFor({ provider: options.provider }));

  list: Runs["list"] = async (options) => {
    for (const id of this.toolboxes.keys()) {
      if (!this.active.has(id)) await this.load(id).catch(() => this.closeToolbox(id));
    }
    return this.host.store.list(options);
  };

  async load(id: string): Promise<RunState> {
    const run = this.active.get(id)?.run.state ?? (await this.host.store.load(id));
    await this.releaseToolbox(id, run.status);
    return run;
  }

  async start(options: StartOptions): Promise<RunHandle> {
    return this.begin(runStarted(newRunId(), options), options.throttle);
  }

  async rerun(id: string, options: RerunOptions): Promise<RunHandle> {
    const old = await this.load(id);
    const started = rerunStarted(newRunId(), old, options);
    return this.begin({ ...started, service: nextService(this.host, old, options).service }, options.throttle);
  }

  async resume(id: string, options: ResumeOptions = {}): Promise<RunHandle> {
    const { decision, gate, throttle } = options;
    const before = await this.load(id);
    // A worker may be at it this moment, so even a named provider does not bring it here.
    if (before.service.provider === "temporal" && (before.status !== "completed" || decision)) throw playedByWorkers();
    const active = this.active.get(id);
    if (active?.run.state.status === "running") {
      if (decision) active.run.decide(decide(active.run.state, decision, gate));
      return { id, done: active.done };
    }
    await active?.done.catch(() => {});
    if (before.status === "completed" && !decision) return { id, done: Promise.resolve(before) };

    const { service, provider } = await this.prepare(before, options);
    const { state, writer } = await this.host.store.open(id);
    return this.play(state, writer, this.servicesFor(service, id, provider, throttle), (run) => {
      checkResumable(state);
      const decided = decision && decide(state, decision, gate);
      if (needsModel(state, decided)) checkAddress(this.host, service);
      run.record({ type: "run-resumed", service });
      if (decided) run.decide(decided);
    });
  }

  async stop(id: string, status: "cancelled" | "interrupted" = "cancelled"): Promise<void> {
    const active = this.active.get(id);
    active?.run.stop(status);
    await active?.done.catch(() => {});
    await this.closeToolbox(id);
  }

  async delete(id: string): Promise<void> {
    await this.stop(id);
    await this.host.store.delete(id);
  }

  async close(): Promise<void> {
    await Promise.all([...this.active.keys()].map((id) => this.stop(id, "interrupted")));
    await Promise.all([...this.toolboxes.keys()].map((id) => this.closeToolbox(id)));
  }

  /** Readies a run at rest to go on. A decision that ends it needs neither a service nor its tools. */
  private async prepare(run: RunState, options: ResumeOptions): Promise<Connection> {
    const { decision } = options;
    // A run that another process plays has no gate to find, and opening it will say who holds it.
    const gate = run.status === "running" ? undefined : decision && chosenGate(run, options.gate);
    if (gate && decision && endsRun(gate, decision)) return { service: run.service };
    const { service, isMoved } = nextService(this.host, run, options);
    if (isMoved && gate?.kind === "paste") {
      throw new RunError(
        "usage",
        t("A model would answer anew, and this reply would be lost. Give the reply first, and then move the run."),
      );
    }
    // A server's settings may have changed while the run waited, and the person is then asked about the new ones.
    await (await this.toolboxes.get(run.id))?.refresh();
    // A run that stays connects only when it has something to send, so that approving the last role needs no key.
    return isMoved ? bind(this.sourceFor(options.throttle), run.plan, service) : { service };
  }

  private async begin(started: RunStarted, throttle?: Throttle): Promise<RunHandle> {
    await consentsFor(started.plan, started.plan.roles, this.servicesFor(started.service));
    const { service, provider } = await bind(this.sourceFor(throttle), started.plan, started.service);
    const event = { ...started, service, at: new Date().toISOString() };
    const state = startState(event);
    const writer = await this.host.store.create(event);
    return this.play(state, writer, this.servicesFor(service, event.id, provider, throttle), () => {
      this.host.onUpdate?.({ id: event.id, event, state });
    });
  }

  private play(state: RunState, writer: EventWriter, services: Services, prepare: (run: ActiveRun) => void): RunHandle {
    const { id } = state;
    const run = new ActiveRun(state, writer, services, (update) => this.host.onUpdate?.(update));
    try {
      prepare(run);
    } catch (error) {
      writer.close();
      throw error;
    }
    const done = playRun(run)
      .finally(async () => {
        writer.close();
        if (run.state.status !== "waiting") await this.closeToolbox(id);
        this.active.delete(id);
      })
      .then(() => run.state);
    this.active.set(id, { run, done });
    return { id, done };
  }

  private async connect(service: Service, throttle?: Throttle): Promise<Provider> {
    checkAddress(this.host, service);
    return this.sourceFor(throttle).connect(service.provider);
  }

  private sourceFor(throttle: Throttle | undefined): ServiceSource {
    if (!throttle) return this.host;
    const source = this.sources.get(throttle) ?? sharedSource(this.host);
    this.sources.set(throttle, source);
    return source;
  }

  private servicesFor(service: Service, id?: string, connected?: Provider, throttle?: Throttle): Services {
    const { root, consents, wrapToolbox = (toolbox) => toolbox } = this.host;
    let provider = connected && Promise.resolve(connected);
    return {
      project: root,
      consents,
      throttle,
      provider: () => {
        provider ??= this.connect(service, throttle);
        return provider;
      },
      agent: async (address) => (await import("./protocols/agent.ts")).remoteAgent(address),
      toolbox: () => {
        const toolbox =
          (id && this.toolboxes.get(id)) ||
          import("./protocols/toolbox.ts").then(({ openToolbox }) => wrapToolbox(openToolbox(root)));
        if (id) this.toolboxes.set(id, toolbox);
        return toolbox;
      },
    };
  }

  /** Another process may have finished, ended or deleted a run that waited here. */
  private async releaseToolbox(id: string, status: RunStatus): Promise<void> {
    if (!this.active.has(id) && status !== "waiting" && status !== "running") await this.closeToolbox(id);
  }

  private async closeToolbox(id: string): Promise<void> {
    const toolbox = this.toolboxes.get(id);
    this.toolboxes.delete(id);
    await toolbox?.then(
      (open) => open.close(),
      () => {},
    );
  }
}

/** The local time of the start, so that ids sort as their runs began, and a random tail against collisions. */
export function newRunId(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return local.replace(/[-:Z]/g, "").replace(/[T.]/g, "-") + randomUUID().slice(-10);
}

/** Whether a model may still be asked for something, once the decision is taken. */
function needsModel(before: RunState, decided?: GateDecided): boolean {
  const { plan, roles } = decided ? applyEvent(before, { ...decided, at: before.updatedAt }) : before;
  if (roles.some(({ status }) => status === "rejected")) return false;
  const isSettled = ({ name, status, handoff }: RoleState): boolean =>
    status === "done" || (name === decided?.role && handoff !== undefined && decided.decision.kind !== "answer");
  return modelledRoles(plan).length > 0 && !roles.every(isSettled);
}

function checkResumable({ roles }: RunState): void {
  const rejected = roles.find(({ status }) => status === "rejected");
  if (rejected)
    throw new RunError(
      "usage",
      t('This run was rejected at the role "{0}". Rerun from that role instead.', rejected.name),
    );
}
