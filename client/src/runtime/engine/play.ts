// Takes a run as far as it can go without a person. It is the same for a new run, a resume and a run after a crash.
import { t } from "@vscode/l10n";
import { consentsFor, obtain } from "./consent.ts";
import { converse } from "./converse.ts";
import type { RunEventBody } from "./events.ts";
import { dependenciesOf, receivedBy, withDependants } from "./flow.ts";
import { messageOf, type Problem, PromptError, RunError } from "./problem.ts";
import { review } from "./review.ts";
import { type Session, type Turn, turnsOf } from "./session.ts";
import type { RoleStatus } from "./state.ts";

const MOST_AT_ONCE = 4;

type EndStatus = Extract<RunEventBody, { type: "run-stopped" }>["status"];

/** Rejects only when an event cannot be stored. */
export async function playRun(session: Session): Promise<void> {
  const atWork = new Map<string, Promise<void>>();
  // A role that already waits takes one step too: its reason to wait may have gone since.
  const toRevisit = new Set(session.state.roles.filter(({ status }) => status === "waiting").map(({ name }) => name));
  // Every consent that is sure to be needed is asked for before the first token is spent.
  const mayPlay = await obtainConsents(session, turnsOf(session));
  try {
    while (mayPlay) {
      if (atWork.size === 0) returnWork(session);
      for (const { spec } of readyTurns(session, toRevisit)) {
        // Under a budget, each request has to know what the one before it cost.
        if (atWork.has(spec.name) || atWork.size >= (session.state.plan.budget ? 1 : MOST_AT_ONCE)) continue;
        toRevisit.delete(spec.name);
        atWork.set(
          spec.name,
          playRole(session, spec.name).finally(() => atWork.delete(spec.name)),
        );
      }
      if (atWork.size === 0) break;
      await Promise.race([...atWork.values(), session.nextDecision()]);
    }
    session.record({ type: "run-stopped", status: endStatus(session) });
  } finally {
    await Promise.allSettled(atWork.values());
  }
}

async function obtainConsents(session: Session, turns: Turn[]): Promise<boolean> {
  // A run that has just been ended must not open another gate.
  if (session.signal.aborted) return false;
  const specs = turns.filter(mayNeedConsent).map(({ spec }) => spec);
  try {
    for (const need of await consentsFor(session.state.plan, specs, session.services)) {
      if (!(await obtain(turnOf(session, need.role), need.consent))) return false;
    }
    return true;
  } catch (error) {
    fail(session, specs[0]?.name ?? "", error);
    return false;
  }
}

/** A role with a draft calls no more tools, but an agent may still be sent the follow-up to its answer. */
function mayNeedConsent({ spec, role }: Turn): boolean {
  return !role.handoff || (spec.agent !== undefined && !role.checked && !role.edited);
}

function readyTurns(session: Session, toRevisit: Set<string>): Turn[] {
  const { plan, mode, roles } = session.state;
  // Roles at work when another fails are left to finish, as their requests are paid for. No new one starts.
  if (session.signal.aborted || has(session, "failed") || has(session, "rejected")) return [];
  const done = new Set(roles.filter(({ status }) => status === "done").map(({ name }) => name));
  return turnsOf(session).filter(
    ({ spec, role }) =>
      !done.has(role.name) &&
      (role.status !== "waiting" || toRevisit.has(role.name)) &&
      role.returning === undefined &&
      dependenciesOf(plan, mode, spec).every((name) => done.has(name)),
  );
}

async function playRole(session: Session, name: string): Promise<void> {
  // Asked again, because a finished role is skipped at the start and may since have had its work sent back.
  if (!(await obtainConsents(session, [turnOf(session, name)]))) return;
  try {
    let turn = turnOf(session, name);
    do {
      await step(turn);
      turn = turnOf(session, name);
    } while (turn.role.status === "running" && turn.role.returning === undefined && !session.signal.aborted);
  } catch (error) {
    fail(session, name, error);
  }
}

async function step(turn: Turn): Promise<void> {
  const { session, spec, role } = turn;
  if (!role.received)
    session.record({ type: "role-started", role: role.name, received: receivedBy(session.state, spec) });
  else if (!role.handoff) await converse(turn);
  else await review(turn);
}

/** Called only while no role is running, because it discards drafts that a role could be working from. */
function returnWork(session: Session): void {
  const { plan, mode } = session.state;
  const reviewer = turnsOf(session).find(({ role }) => role.returning !== undefined);
  const to = reviewer?.spec.returnsTo;
  if (!reviewer || !to) return;
  const { name, returning = "" } = reviewer.role;
  session.record({ type: "work-returned", role: name, to, remarks: returning, redo: withDependants(plan, mode, [to]) });
}

function fail(session: Session, role: string, error: unknown): void {
  if (error instanceof RunError && error.code === "run-file") throw error;
  if (session.signal.aborted) return;
  const problem: Problem =
    error instanceof RunError
      ? { code: error.code, message: error.message, ...(error instanceof PromptError && { needsRerun: true }) }
      : { code: "internal", message: t("Rolechain failed unexpectedly: {0}. Please report this.", messageOf(error)) };
  const event = { type: "role-failed" as const, role, problem };
  const message = (error instanceof RunError && error.storedMessage) || problem.message;
  session.record(event, { ...event, problem: { ...problem, message } });
}

function endStatus(session: Session): EndStatus {
  if (session.state.roles.every(({ status }) => status === "done")) return "completed";
  if (has(session, "rejected")) return "cancelled";
  if (session.signal.aborted) return session.signal.reason === "interrupted" ? "interrupted" : "cancelled";
  return has(session, "failed") ? "failed" : "waiting";
}

function has({ state }: Session, status: RoleStatus): boolean {
  return state.roles.some((role) => role.status === status);
}

function turnOf(session: Session, name: string): Turn {
  return turnsOf(session).find(({ spec }) => spec.name === name) as Turn;
}
