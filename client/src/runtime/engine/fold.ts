// The state of a run as a pure function of its events. A role that an event leaves alone keeps its identity.
import type { CarriedRole, Draft, Purpose, RoleEventBody, RunEvent, RunStarted, Service } from "./events.ts";
import { type Decision, endsRun } from "./gates.ts";
import type { ModelReply, ModelRequest } from "./model.ts";
import { positionOf, type RoleState, type RoleStatus, type RunState } from "./state.ts";

export function startState(event: RunStarted & { at: string }): RunState {
  const { id, plan, inputs, mode, service, origin, at } = event;
  const roles = plan.roles.map(({ name }) => {
    const carried = origin?.carried.find((result) => result.role === name);
    return carried ? carriedRole(carried) : newRole(name);
  });
  return {
    id,
    status: "running",
    startedAt: at,
    updatedAt: at,
    plan,
    inputs,
    mode,
    service,
    origin: origin && { run: origin.run, role: origin.role, note: origin.note },
    roles,
    returns: [],
  };
}

export function applyEvent(before: RunState, event: RunEvent): RunState {
  const run = { ...before, updatedAt: event.at };
  switch (event.type) {
    case "run-started":
      return startState(event);
    case "run-resumed": {
      // After a crash the roles' timers are still running, and the time since the crash must not count as work.
      const roles = stopRoles(run.roles, before.updatedAt).map((role) =>
        role.status === "failed" ? { ...role, status: "stopped" as const, problem: undefined } : role,
      );
      const hasMoved = placeOf(event.service) !== placeOf(run.service);
      return { ...run, status: "running", service: event.service, roles, ...(hasMoved && { adaptations: [] }) };
    }
    case "request-adapted": {
      const roles = run.roles.map((role) => applyToRole(role, event, run));
      return { ...run, roles, adaptations: [...(run.adaptations ?? []), event.adaptation] };
    }
    case "run-stopped":
      return { ...run, status: event.status, roles: stopRoles(run.roles, event.at) };
    case "work-returned": {
      const { role, to, remarks, redo } = event;
      const named = (name: string): RoleState | undefined => run.roles.find((other) => other.name === name);
      const untrusted = [role, to].some((name) => named(name)?.untrusted);
      const sent = { role, to, remarks, draft: named(to)?.handoff, untrusted };
      const roles = run.roles.map((other) => (redo.includes(other.name) ? nextRound(other, event.at) : other));
      return { ...run, roles, returns: [...run.returns, sent] };
    }
    default:
      return { ...run, roles: run.roles.map((role) => applyToRole(role, event, run)) };
  }
}

/** The state of a run whose process died before it could record a stop. */
export function interrupted(run: RunState): RunState {
  return applyEvent(run, { type: "run-stopped", status: "interrupted", at: run.updatedAt });
}

function placeOf({ provider, addressFingerprint }: Service): string {
  return `${provider} ${addressFingerprint}`;
}

function applyToRole(role: RoleState, event: RoleEventBody & { at: string }, run: RunState): RoleState {
  if (event.type === "reply-read") {
    const draft = event.drafts.find((other) => other.role === role.name);
    const own = role.name === event.role ? withStatus(role, "running", event.at) : role;
    if (draft) return withDraft(own, draft, event.role);
  }
  if (role.name === event.role) {
    const isRemote = run.plan.roles.some(({ name, agent }) => name === role.name && agent);
    return applyOwn(role, event, isRemote);
  }
  return isOutdatedBy(role, event, run) ? nextRound(role, event.at) : role;
}

/** In `mode: single` the later roles were drafted from the handoff as it stood, so an edit voids their drafts. */
function isOutdatedBy(role: RoleState, event: RoleEventBody, run: RunState): boolean {
  if (run.mode !== "single" || event.type !== "gate-decided" || event.decision.kind !== "edit") return false;
  const edited = run.roles.find((other) => other.name === event.role);
  return role.status !== "done" && edited?.gates.at(-1)?.gate.kind !== "correction";
}

function applyOwn(role: RoleState, event: RoleEventBody & { at: string }, isRemote: boolean): RoleState {
  const { round } = role;
  const working = withStatus(role, "running", event.at);
  switch (event.type) {
    case "role-started":
      return {
        ...working,
        received: event.received,
        untrusted: isRemote || event.received.some((item) => item.untrusted),
      };
    case "request-sent":
      return withRequest(working, event.purpose, event.request);
    case "request-adapted":
      return { ...working, adaptations: [...(role.adaptations ?? []), event.adaptation] };
    case "reply-received":
      return withReply(working, event.reply, event.usd);
    case "reply-discarded":
      return { ...working, exchanges: updateLast(role.exchanges, { discarded: true }) };
    case "tool-started":
      return {
        ...working,
        toolUses: [...role.toolUses, { round, call: event.call, tool: event.tool, input: event.input }],
      };
    case "tool-finished": {
      const { call, tool, input, outcome, result } = event;
      const wasStarted = outcome === "done" || outcome === "error";
      const earlier = wasStarted ? role.toolUses.slice(0, -1) : role.toolUses;
      const toolUses = [...earlier, { round, call, tool, input, outcome, result }];
      return { ...working, toolUses, untrusted: role.untrusted || result.untrusted };
    }
    case "return-asked":
      return { ...working, returning: event.remarks };
    case "handoff-checked":
      return { ...working, checked: true, hasNewReply: undefined, findings: event.findings, proposed: event.proposed };
    case "gate-opened": {
      const gates = [...role.gates, { round, gate: event.gate, position: positionOf(role) }];
      return { ...withStatus(role, "waiting", event.at), gates };
    }
    case "gate-decided":
      return withDecision(working, event.decision, event.at);
    case "role-finished":
      return withStatus(role, "done", event.at);
    case "role-failed":
      return { ...withStatus(role, "failed", event.at), problem: event.problem };
    default:
      return role;
  }
}

function withRequest(role: RoleState, purpose: Purpose, request: ModelRequest): RoleState {
  const exchanges = [...role.exchanges, { round: role.round, purpose, request }];
  const sentBackFor = purpose === "mend" ? role.findings.filter(({ holds }) => holds) : role.sentBackFor;
  return { ...role, exchanges, sentBackFor, hasNewReply: undefined };
}

function withReply(role: RoleState, reply: ModelReply, usd: number | undefined): RoleState {
  const exchanges = updateLast(role.exchanges, { reply, usd });
  const purpose = exchanges.at(-1)?.purpose;
  const isFollowUp = purpose === "closure" || purpose === "mend";
  return { ...role, exchanges, ...(isFollowUp && { hasNewReply: true, retry: undefined, checked: false }) };
}

function withDraft(role: RoleState, draft: Draft, draftedBy: string): RoleState {
  const { handoff, summary, notes, setAside, account, unread, causes } = draft;
  const unchecked = { checked: false, edited: undefined, hasNewReply: undefined };
  return { ...role, handoff, summary, notes, setAside, account, unread, causes, draftedBy, ...unchecked };
}

function withDecision(before: RoleState, decision: Decision, at: string): RoleState {
  const role = { ...before, gates: updateLast(before.gates, { decision }) };
  const gate = role.gates.at(-1)?.gate;
  if (gate && endsRun(gate, decision)) return withStatus(role, "rejected", at);
  if (decision.kind === "edit") {
    // The role's account still holds for a result that has only had a value put back.
    const account = decision.isRestore ? role.account : undefined;
    return { ...role, handoff: decision.handoff, account, unread: undefined, edited: true, checked: false };
  }
  if (decision.kind === "retry") return { ...role, retry: { note: decision.note } };
  if (decision.kind === "answer" && gate?.kind === "question") {
    const answer = { kind: "answer" as const, name: gate.question, text: decision.text, untrusted: false, orders: [] };
    return { ...role, received: [...(role.received ?? []), answer] };
  }
  // A role that waited for consent has not begun.
  if (gate?.kind === "consent" && !role.received) return withStatus(role, "pending", at);
  return gate?.kind === "correction" ? { ...role, unread: undefined } : role;
}

function withStatus(role: RoleState, status: RoleStatus, at: string): RoleState {
  if (status === role.status) return role;
  const elapsedMs = role.elapsedMs + (role.since ? Math.max(0, Date.parse(at) - Date.parse(role.since)) : 0);
  return { ...role, status, elapsedMs, since: status === "running" ? at : undefined };
}

function stopRoles(roles: RoleState[], at: string): RoleState[] {
  return roles.map((role) => (role.status === "running" ? withStatus(role, "stopped", at) : role));
}

function newRole(name: string): RoleState {
  const history = { exchanges: [], toolUses: [], gates: [], elapsedMs: 0 };
  return {
    name,
    status: "pending",
    round: 0,
    ...history,
    untrusted: false,
    checked: false,
    findings: [],
    proposed: [],
  };
}

function carriedRole({ role, ...result }: CarriedRole): RoleState {
  return { ...newRole(role), ...result, status: "done", checked: true, carried: true };
}

function nextRound(role: RoleState, at: string): RoleState {
  const { exchanges, toolUses, gates, adaptations, elapsedMs } = withStatus(role, "pending", at);
  return { ...newRole(role.name), round: role.round + 1, exchanges, toolUses, gates, adaptations, elapsedMs };
}

function updateLast<Item>(items: Item[], change: Partial<NoInfer<Item>>): Item[] {
  return items.map((item, index) => (index === items.length - 1 ? { ...item, ...change } : item));
}
