// What the events of a run add up to. Plain data, so that it can be posted to a webview.
import type { Plan } from "#compiler";
import type { Account, Proposal } from "../checkpoint/types.ts";
import type {
  MarkedText,
  Mode,
  Origin,
  Purpose,
  Received,
  RunFinding,
  Service,
  SetAside,
  ToolOutcome,
} from "./events.ts";
import type { Decision, Gate } from "./gates.ts";
import type { Handoff } from "./handoff.ts";
import type { Adaptation, ModelReply, ModelRequest, Usage } from "./model.ts";
import type { Problem } from "./problem.ts";
import type { Fault } from "./reply/faults.ts";

export type RunStatus = "running" | "waiting" | "interrupted" | "completed" | "failed" | "cancelled";

/** `stopped`: the run ended while the role was at work. */
export type RoleStatus = "pending" | "running" | "waiting" | "done" | "failed" | "rejected" | "stopped";

export interface Exchange {
  round: number;
  purpose: Purpose;
  request: ModelRequest;
  /** Absent while the request is in flight, and if it failed. */
  reply?: ModelReply;
  usd?: number;
  discarded?: boolean;
}

export interface ToolUse {
  round: number;
  call: string;
  /** `server/tool`. */
  tool: string;
  input: unknown;
  /** Absent while the call is in flight, and if it was cut short. */
  outcome?: ToolOutcome;
  result?: MarkedText;
}

export interface GateRecord {
  round: number;
  gate: Gate;
  decision?: Decision;
  /** How many exchanges and tool uses the role had when the gate opened: a decision holds for that moment only. */
  position: number;
}

export interface RoleState {
  name: string;
  status: RoleStatus;
  /** Counts from 0, and grows each time the role has to do its work again. */
  round: number;
  /** These three hold every round. */
  exchanges: Exchange[];
  toolUses: ToolUse[];
  gates: GateRecord[];
  /** What its service refused in this role's requests. The other roles' requests are changed in the same way. */
  adaptations?: Adaptation[];
  /** Time at work, without the waits. While the role is running, add the time since `since`. */
  elapsedMs: number;
  since?: string;

  // The rest is of the current round.
  received?: Received[];
  /** The role has seen untrusted text, so what it passes on is untrusted too. */
  untrusted: boolean;
  /** Present before the role is done, so that a person can judge it. For the last role it is the answer. */
  handoff?: Handoff;
  summary?: string;
  notes?: string;
  setAside?: SetAside[];
  account?: Account;
  unread?: string[];
  causes?: Fault[];
  /** The role whose exchanges hold this one's reply. In `mode: single` it may be an earlier one. */
  draftedBy?: string;
  /** A follow-up to the `handoff` has been answered, and the reply is yet to be read. */
  hasNewReply?: boolean;
  /** A person has asked for another try, and its reply has not come. */
  retry?: { note?: string };
  /** The faults for which the draft last went back to the role. */
  sentBackFor?: RunFinding[];
  /** The checkpoint has seen the present `handoff`. */
  checked: boolean;
  findings: RunFinding[];
  proposed: Proposal[];
  /** A person changed the handoff. */
  edited?: boolean;
  /** The result comes from the run in `origin`, at no cost. */
  carried?: boolean;
  /** The remarks with which this role is about to send the work back. */
  returning?: string;
  problem?: Problem;
}

export interface Return {
  role: string;
  to: string;
  remarks: string;
  /** What `to` had passed on. */
  draft?: Handoff;
  untrusted: boolean;
}

export interface RunState {
  id: string;
  status: RunStatus;
  startedAt: string;
  updatedAt: string;
  plan: Plan;
  inputs: Record<string, string>;
  mode: Mode;
  service: Service;
  /** What the present service has refused. A run that moves to another starts afresh. */
  adaptations?: Adaptation[];
  origin?: Omit<Origin, "carried">;
  /** In the order of `plan.roles`. */
  roles: RoleState[];
  returns: Return[];
}

export interface Spending extends Usage {
  /** Absent unless the price of every request is known. */
  usd?: number;
}

export function openGates(run: RunState): Gate[] {
  if (run.status === "completed" || run.roles.some((role) => role.status === "rejected")) return [];
  return run.roles.flatMap((role) => openGateOf(role) ?? []);
}

export function openGateOf(role: RoleState): Gate | undefined {
  const last = role.gates.at(-1);
  return role.status === "waiting" && !last?.decision ? last?.gate : undefined;
}

/** The calls that reached a server and gave no result, and so may or may not have taken effect. */
export function cutShortCalls({ status, toolUses }: RoleState): ToolUse[] {
  const inFlight = status === "running" ? toolUses.at(-1) : undefined;
  return toolUses.filter((use) => !use.outcome && use !== inFlight);
}

export function answerOf(run: RunState): string | undefined {
  const last = run.roles.at(-1);
  return last?.status === "done" ? last.handoff?.text : undefined;
}

/** Pass one role for its own spending, or `run.roles` for the whole run's. */
export function spendingOf(roles: RoleState[]): Spending {
  const paid = roles.flatMap((role) => role.exchanges).filter((exchange) => exchange.reply?.usage);
  const sum = (count: (usage: Usage) => number | undefined): number =>
    paid.reduce((total, { reply }) => total + ((reply?.usage && count(reply.usage)) || 0), 0);
  const isPriced = paid.length > 0 && paid.every((exchange) => exchange.usd !== undefined);
  return {
    input: sum((usage) => usage.input),
    output: sum((usage) => usage.output),
    cacheRead: sum((usage) => usage.cacheRead),
    cacheWrite: sum((usage) => usage.cacheWrite),
    estimated: paid.some(({ reply }) => reply?.usage?.estimated),
    usd: isPriced ? paid.reduce((total, exchange) => total + (exchange.usd ?? 0), 0) : undefined,
  };
}

/** The items of the role's current round. */
export function thisRound<Item extends { round: number }>(role: RoleState, items: Item[]): Item[] {
  return items.filter((item) => item.round === role.round);
}

export function positionOf(role: RoleState): number {
  return role.exchanges.length + role.toolUses.length;
}

/** Of several runs. Dollars are given only if the price of every request is known. */
export function totalSpending(parts: (Spending | undefined)[]): Spending {
  const paid = parts.filter((part): part is Spending => part !== undefined && part.input + part.output > 0);
  const sum = (key: Exclude<keyof Spending, "estimated">): number =>
    paid.reduce((total, part) => total + (part[key] ?? 0), 0);
  return {
    input: sum("input"),
    output: sum("output"),
    cacheRead: sum("cacheRead"),
    cacheWrite: sum("cacheWrite"),
    estimated: paid.some(({ estimated }) => estimated),
    usd: paid.length > 0 && paid.every(({ usd }) => usd !== undefined) ? sum("usd") : undefined,
  };
}
