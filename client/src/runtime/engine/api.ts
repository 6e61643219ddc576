// The one way in for every view and the library. `openRuns` in ../runs.ts gives it for a project.
import type { Budget, Plan, PlanRole } from "#compiler";
import type { Mode, Notice, RunEvent } from "./events.ts";
import type { Consent, Decision } from "./gates.ts";
import type { Handoff } from "./handoff.ts";
import type { ProviderName, Throttle, Usage } from "./model.ts";
import type { RunState, RunStatus, Spending } from "./state.ts";

/** `state` is the run after `event`, so a view may either fold the events itself or take the state. */
export type RunUpdate = { id: string; state: RunState } & ({ event: RunEvent } | { notice: Notice });

/** Where agreements are kept. It must lie outside the workspace. */
export interface ConsentStore {
  has(consent: Consent): boolean;
  grant(consent: Consent): void | PromiseLike<void>;
}

/**
 * A shared budget, for a run whose requests are made elsewhere and so pass no throttle. It calls `play` with the most that
 * the run may spend, and again with more for as long as that falls short. Throws a `RunError` once there is no more.
 */
export type Lender = (
  estimate: Usage,
  signal: AbortSignal,
  play: (allowance: Budget) => Promise<{ spent: Spending; isShort: boolean }>,
) => Promise<void>;

export interface StartOptions {
  /** Check `PlanResult.blockers` first. */
  plan: Plan;
  /** An input that is left out takes its default. */
  inputs: Record<string, string>;
  provider: ProviderName;
  /** Wins over the prompt's `model`. For a mere default, set the provider's `defaultModel`. */
  model?: string;
  mode?: Mode;
  /** Holds until the run next stops. Runs with the same throttle share one connection to the service too. */
  throttle?: Throttle;
  lend?: Lender;
}

/** What a person says about the service of a run that has begun. With none of it, the run stays where it is. */
export interface ServiceChoice {
  /** Another provider than the run's own moves the run. */
  provider?: ProviderName;
  model?: string;
  /** The person has just named the address that the host gives, so the run moves there. */
  isAddressNamed?: boolean;
}

export interface ResumeOptions extends ServiceChoice {
  decision?: Decision;
  /** May be left out when only one gate is open. */
  gate?: string;
  throttle?: Throttle;
  lend?: Lender;
}

/** What is left out is as in the old run. */
export interface RerunOptions extends Partial<StartOptions>, ServiceChoice {
  /** The prompt as it is now. */
  plan: Plan;
  /** This role runs again, and so does every role that depends on it. */
  from: string;
  note?: string;
  /** Stands as the result of `from`, so that only the roles after it run. */
  handoff?: Handoff;
}

export interface RunHandle {
  id: string;
  /** Settles when the run ends or waits. A failure is in the state: only an event that cannot be kept rejects. */
  done: Promise<RunState>;
}

export interface RunSummary {
  id: string;
  status: RunStatus;
  /** The plan's `file` and `name`. */
  file: string;
  name: string;
  startedAt: string;
  /** The start of the inputs, by which two runs of one prompt are told apart. */
  excerpt?: string;
  /** The run that this one is a rerun of. */
  origin?: string;
}

export interface ListOptions {
  /** Only the runs of the prompt at this path. */
  file?: string;
  status?: RunStatus;
  /** Only so many of the newest. */
  limit?: number;
}

export interface RolePreview extends Pick<PlanRole, "name" | "receives" | "tools" | "agent" | "returnsTo"> {
  /** Absent when a remote agent or a chat plays the role, or no model is chosen yet. */
  model?: string;
  /** The gates that the prompt asks for. A question or a finding can open one at any role. */
  gates: ("approve" | "verify")[];
  untrusted: boolean;
  /** In `mode: single` the first role has the whole estimate. */
  tokens: { input: number; output: number };
}

export interface Preview {
  provider: ProviderName;
  mode: Mode;
  roles: RolePreview[];
  tokens: { input: number; output: number };
  usd?: number;
  budget?: Budget;
  /** The servers and agents that the run needs. */
  consents: (Consent & { granted: boolean })[];
}

/** A wrong call throws a `RunError` and changes nothing. */
export interface Runs {
  /** Sends nothing and needs no key. Inputs may be missing. */
  preview(options: StartOptions & { defaultModel?: string }): Promise<Preview>;
  start(options: StartOptions): Promise<RunHandle>;
  /** Also takes a decision for a run that is still at work on other roles. */
  resume(id: string, options?: ResumeOptions): Promise<RunHandle>;
  /** Starts a new run from a role of an old one, which is kept. */
  rerun(id: string, options: RerunOptions): Promise<RunHandle>;
  /** Ends the requests in flight at once, and closes the run's tool servers. The run can be resumed. */
  stop(id: string, status?: "cancelled" | "interrupted"): Promise<void>;
  /** Newest first. */
  list(options?: ListOptions): Promise<RunSummary[]>;
  load(id: string): Promise<RunState>;
  delete(id: string): Promise<void>;
  /** Interrupts every run at work and closes the tool servers. */
  close(): Promise<void>;
}
