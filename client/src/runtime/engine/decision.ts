import { t } from "@vscode/l10n";
import type { PlanRole } from "#compiler";
import { nameKey } from "#language";
import type { RunEventBody } from "./events.ts";
import { type Decision, decisionsFor, type Gate } from "./gates.ts";
import { RunError } from "./problem.ts";
import { validEdit } from "./reply/edit.ts";
import { restorationOf } from "./restoration.ts";
import { openGates, type RoleState, type RunState } from "./state.ts";

export type GateDecided = Extract<RunEventBody, { type: "gate-decided" }>;

/** The event for a person's decision. Throws when it does not fit the gate, which then stays open. */
export function decide(run: RunState, decision: Decision, gateId?: string): GateDecided {
  const gate = chosenGate(run, gateId);
  const allowed = decisionsFor(gate);
  if (decision.kind === "end" && !allowed.includes("end")) return decide(run, { kind: "reject" }, gate.id);
  if (!allowed.includes(decision.kind)) {
    throw new RunError(
      "usage",
      t('The gate {0} does not take "{1}". It takes: {2}.', gate.id, decision.kind, allowed.join(", ")),
    );
  }
  if (decision.kind === "approve" && decision.always && !(gate.kind === "tool" && gate.consent)) {
    throw new RunError("usage", t("Only a tool that is set to `allow` can be approved for good. Approve this once."));
  }
  if (decision.kind === "answer") checkAnswer(gate, decision.text);
  return { type: "gate-decided", role: gate.role, gate: gate.id, decision: recorded(decision, run, gate) };
}

function recorded(decision: Decision, run: RunState, gate: Gate): Decision {
  const index = run.roles.findIndex(({ name }) => name === gate.role);
  const [spec, { handoff, findings }] = [run.plan.roles[index] as PlanRole, run.roles[index] as RoleState];
  if (decision.kind === "edit") return { kind: "edit", handoff: validEdit(decision.handoff, spec, run.plan, handoff) };
  if (decision.kind !== "restore") return decision;
  const restoration = handoff && restorationOf(run.plan, spec, handoff, findings);
  if (!restoration) throw new RunError("usage", t("No value can be put back here. Edit the result instead."));
  return { kind: "edit", handoff: restoration.handoff, isRestore: true };
}

export function chosenGate(run: RunState, id?: string): Gate {
  const gates = openGates(run);
  const [gate, another] = id === undefined ? gates : gates.filter((other) => other.id === id);
  if (gate && !another) return gate;
  if (gates.length === 0) throw new RunError("usage", t("The run {0} waits for no decision.", run.id));
  const open = gates.map((other) => `${other.id} (${other.role})`).join(", ");
  throw new RunError("usage", t("Name the gate that the decision is for. These are open: {0}.", open));
}

function checkAnswer(gate: Gate, text: string): void {
  if (!text.trim()) throw new RunError("usage", t("The answer is empty. Give it again."));
  if (gate.kind === "paste" && nameKey(text) === nameKey(gate.message)) {
    throw new RunError(
      "usage",
      t("That is the message itself. Send it to a chat, copy the chat's reply, and paste that."),
    );
  }
}
