// From a role's draft to its finished result: correction, closure, the checkpoint, `verify`, and a person's word.
import { checkTurn, isSameValue, type ValueFinding } from "../checkpoint/index.ts";
import { close, closureFaults } from "./closure.ts";
import type { RunFinding } from "./events.ts";
import { adoptFollowUp } from "./follow-up.ts";
import type { GateSubject } from "./gates.ts";
import { goesBack, mend } from "./mend.ts";
import { restorationOf } from "./restoration.ts";
import { askPerson, type Turn } from "./session.ts";
import { checkedTurn } from "./sources.ts";
import { type RoleState, type RunState, thisRound } from "./state.ts";
import { verify } from "./verify.ts";

export async function review(turn: Turn): Promise<void> {
  const { session, role } = turn;
  if (role.hasNewReply && adoptFollowUp(turn)) return;
  if (role.unread) askPerson(turn, { kind: "correction", fields: role.unread, causes: role.causes });
  else if (!role.checked) await check(turn);
  else if (isSettled(role)) session.record({ type: "role-finished", role: role.name });
  else if (!((role.retry || goesBack(turn, role.findings)) && (await mend(turn)))) {
    const hold = holdOf(turn);
    if (hold) askPerson(turn, hold);
    else session.record({ type: "role-finished", role: role.name });
  }
}

async function check(turn: Turn): Promise<void> {
  const { session, spec, role } = turn;
  const unclosed = closureFaults(turn);
  // A person's own wording is checked, and is not sent to a model for another try.
  if (!role.edited && (await close(turn, unclosed))) return;

  const { findings, proposed: free } = checkTurn(checkedTurn(session.state, spec, role));
  // What a person wrote in is not the role's to propose.
  const proposed = free.filter(({ text }) => !role.edited || role.proposed.some((earlier) => earlier.text === text));
  const faults: RunFinding[] = [
    ...findings.map((finding) => (wasAccepted(finding, session.state) ? { ...finding, holds: false } : finding)),
    ...unclosed,
  ];
  // The claims of a draft that is about to go back are not worth a request.
  const claims = spec.verify && !isSettled(role) && !goesBack(turn, faults) ? await verify(turn) : [];
  if (claims) session.record({ type: "handoff-checked", role: role.name, findings: [...faults, ...claims], proposed });
}

/** A role gets at most one gate here. It shows every finding, and takes its kind from the most serious reason. */
function holdOf({ session, spec, role }: Turn): GateSubject | undefined {
  const holding = role.findings.filter(({ holds }) => holds);
  if (holding.some(({ kind }) => kind !== "unsupported")) {
    return {
      kind: "checkpoint",
      restores: role.handoff && restorationOf(session.state.plan, spec, role.handoff, holding)?.values,
    };
  }
  if (holding.length > 0) return { kind: "verify" };
  return spec.approve ? { kind: "approve" } : undefined;
}

/** A person has approved or edited this round's result. Restoring a value says nothing of the other faults. */
function isSettled(role: RoleState): boolean {
  return thisRound(role, role.gates).some(
    ({ gate, decision }) =>
      ["approve", "checkpoint", "verify"].includes(gate.kind) &&
      (decision?.kind === "approve" || (decision?.kind === "edit" && !decision.isRestore)),
  );
}

/** A change that a person let through at an earlier role is still reported, but does not stop every role after. */
function wasAccepted({ kind, source, found }: ValueFinding, run: RunState): boolean {
  const passed = run.roles.filter(({ status }) => status === "done").flatMap(({ findings }) => findings);
  return passed.some(
    (other) =>
      kind === "changed" &&
      other.kind === "changed" &&
      other.holds &&
      JSON.stringify(other.source) === JSON.stringify(source) &&
      isSameValue(other.found ?? "", found ?? ""),
  );
}
