// A run is a list of these events, one a line in its run file. Old files must stay readable: only ever add.

import type { Plan } from "#compiler";
import type { Range } from "#language";
import type { Account, ClosureFault, Proposal, ValueFinding } from "../checkpoint/types.ts";
import type { Decision, Gate } from "./gates.ts";
import type { Handoff } from "./handoff.ts";
import type { Adaptation, ModelReply, ModelRequest, ProviderName } from "./model.ts";
import type { Problem } from "./problem.ts";
import type { Fault } from "./reply/faults.ts";

export const RUN_FORMAT = 1;

export type Mode = "chain" | "single";

/** Which service plays the roles. Its address and key are never stored. */
export interface Service {
  provider: ProviderName;
  /** The model that the person chose over the prompt's. */
  model?: string;
  /** The model for roles that nothing else gives one. It is kept because the person's settings may change. */
  defaultModel?: string;
  /** A hash, by which a resume knows the address again. Runs of 0.1.0 have none. */
  addressFingerprint?: string;
  /** The address is not the vendor's own. */
  hasCustomAddress?: boolean;
}

/** Text that reached a role as data. */
export interface MarkedText {
  text: string;
  untrusted: boolean;
  /** The stretches of untrusted `text` that read as orders to a model. */
  orders: Range[];
}

export interface Received extends MarkedText {
  /** `note` and `answer` come from a person. `remarks` come from a reviewer, with the `draft` that it sent back. */
  kind: "input" | "handoff" | "note" | "answer" | "remarks" | "draft";
  /** The input's name, the name of the role that wrote it, or the question that was answered. */
  name: string;
  /** For a `handoff`: the fields that the role received. `text` is how the model saw them. */
  handoff?: Handoff;
  /** What that role wrote beside its fields. */
  notes?: string;
}

/** `unsupported` is a claim that `verify` found no source for. */
export type RunFinding =
  | ValueFinding
  | (ClosureFault & { holds: boolean })
  | { kind: "unsupported"; holds: true; text: string; reason: string };

/** A part of a reply that is no part of the role's work. People can see it, and later roles do not. */
export interface SetAside {
  kind: "reasoning" | "small-talk" | "superseded";
  text: string;
}

/** A role's result as it was read from a reply, before any check. */
export interface Draft {
  role: string;
  handoff: Handoff;
  /** How the role sums up its work. People see it and later roles do not. */
  summary?: string;
  /** What the role wrote beside its fields, such as a warning. */
  notes?: string;
  setAside?: SetAside[];
  account?: Account;
  /** Fields that a pasted reply did not yield. Empty when it is the role's text that was not found. */
  unread?: string[];
  /** Why. Absent in old run files. */
  causes?: Fault[];
}

/** A result that a rerun takes over from the run it started from. */
export interface CarriedRole extends Draft {
  received: Received[];
  findings: RunFinding[];
  proposed: Proposal[];
  untrusted: boolean;
  edited: boolean;
}

export interface Origin {
  run: string;
  role: string;
  note?: string;
  carried: CarriedRole[];
}

/** `role` opens a conversation, `verify` stands apart from it, and the others go on with it. */
export type Purpose = "role" | "tools" | "repair" | "answer" | "closure" | "mend" | "verify";

export interface RunStarted {
  type: "run-started";
  format: number;
  id: string;
  plan: Plan;
  inputs: Record<string, string>;
  mode: Mode;
  service: Service;
  origin?: Origin;
}

export type RunEventBody =
  | RunStarted
  | { type: "run-resumed"; service: Service }
  | { type: "run-stopped"; status: "waiting" | "interrupted" | "completed" | "failed" | "cancelled" }
  /** The reviewer `role` sends the work back. The roles in `redo`, of which `to` is the first, start a new round. */
  | { type: "work-returned"; role: string; to: string; remarks: string; redo: string[] }
  | RoleEventBody;

export type RoleEventBody = { role: string } & (
  | { type: "role-started"; received: Received[] }
  | { type: "request-sent"; purpose: Purpose; request: ModelRequest }
  /** The service refused an option, and the request went again in another form. */
  | { type: "request-adapted"; adaptation: Adaptation }
  | { type: "reply-received"; reply: ModelReply; usd?: number }
  /** The last reply is of no use, and its request is to be sent again. */
  | { type: "reply-discarded" }
  | { type: "tool-started"; call: string; tool: string; input: unknown }
  | { type: "tool-finished"; call: string; tool: string; input: unknown; outcome: ToolOutcome; result: MarkedText }
  /** In `mode: single` one reply holds the drafts of this role and of all after it. */
  | { type: "reply-read"; drafts: Draft[] }
  | { type: "return-asked"; remarks: string }
  | { type: "handoff-checked"; findings: RunFinding[]; proposed: Proposal[] }
  | { type: "gate-opened"; gate: Gate }
  | { type: "gate-decided"; gate: string; decision: Decision }
  | { type: "role-finished" }
  | { type: "role-failed"; problem: Problem }
);

/** A `rejected` or `blocked` call never reached the server. */
export type ToolOutcome = "done" | "error" | "rejected" | "blocked";

/** `at` is an ISO time. */
export type RunEvent = RunEventBody & { at: string };

/** What is worth showing while it happens and not worth keeping. */
export type Notice = { role: string } & (
  | { type: "text"; delta: string }
  /** Sent once a second. The text streamed so far is void. */
  | { type: "retry"; seconds: number; attempt: number; attempts: number; problem: Problem }
  /** Sent once a second while the service is silent: for `seconds` so far, of the `limit` at which the role fails. */
  | { type: "silence"; seconds: number; limit: number }
);
