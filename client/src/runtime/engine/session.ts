// A run at work: what the engine is handed from outside, and the few things that every step needs.
import type { PlanRole } from "#compiler";
import type { ConsentStore } from "./api.ts";
import type { Notice, RunEventBody } from "./events.ts";
import type { Consent, Decision, GateSubject } from "./gates.ts";
import type { JsonSchema, Model, Provider, Throttle } from "./model.ts";
import { openGateOf, positionOf, type RoleState, type RunState } from "./state.ts";

export interface ServerTool {
  name: string;
  description: string;
  schema: JsonSchema;
}

/** The project's MCP servers. Each starts on first use, so the engine must hold the consent before it asks. */
export interface Toolbox {
  /** One consent of the kind `server` for each. */
  servers: Consent[];
  tools(server: string, signal: AbortSignal): Promise<ServerTool[]>;
  /** `input` may hold the marked numbers of tools/arguments.ts. */
  call(server: string, tool: string, input: unknown, signal: AbortSignal): Promise<{ text: string; isError: boolean }>;
  /** Reads the settings again, and stops each server whose own have changed. Only for a run that is at rest. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}

export interface Services {
  /** Names the project in a consent. */
  project: string;
  consents: ConsentStore;
  provider(): Promise<Provider>;
  /** For requests to the provider, and not to a remote agent. */
  throttle?: Throttle;
  agent(address: string): Promise<Model>;
  toolbox(): Promise<Toolbox>;
}

export interface Session {
  readonly state: RunState;
  readonly signal: AbortSignal;
  readonly services: Services;
  /** The very decisions that a person made in this process. A gate's id would not do: a run file can repeat one. */
  readonly witnessed: ReadonlySet<Decision>;
  /** Returns once the event is in the store and in `state`. `stored` is the same event, less what must not be kept. */
  record(event: RunEventBody, stored?: RunEventBody): void;
  /** Settles once every recorded event would outlast this process. Nothing is paid for, or acts, before that. */
  flush(): Promise<void>;
  notify(notice: Notice): void;
  /** Settles when a person next decides a gate. */
  nextDecision(): Promise<void>;
}

/** A role about to take one step. A step records at least one event, or leaves the role waiting. */
export interface Turn {
  session: Session;
  spec: PlanRole;
  role: RoleState;
}

export function turnsOf(session: Session): Turn[] {
  const { plan, roles } = session.state;
  return plan.roles.map((spec, index) => ({ session, spec, role: roles[index] as RoleState }));
}

/** The person's decision on exactly this, if there is one. Otherwise the role waits at a gate for it. */
export function askPerson({ session, role }: Turn, subject: GateSubject): Decision | undefined {
  const last = role.gates.at(-1);
  if (last?.round === role.round && last.position === positionOf(role)) {
    const { id: _id, role: _role, ...asked } = last.gate;
    // A run file can come with someone else's repository, so it cannot vouch for a decision that lets something act.
    const letsAct = subject.kind === "tool" || subject.kind === "consent";
    const isSame = JSON.stringify(asked) === JSON.stringify(subject);
    if (isSame && last.decision && (!letsAct || session.witnessed.has(last.decision))) return last.decision;
    if (isSame && openGateOf(role)) return undefined;
  }
  const id = `g${session.state.roles.reduce((count, other) => count + other.gates.length, 1)}`;
  session.record({ type: "gate-opened", role: role.name, gate: { ...subject, id, role: role.name } });
  return undefined;
}
