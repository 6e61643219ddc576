// A repository's files cannot start a command or reach an address until the person has agreed to exactly that.
import type { Plan, PlanRole } from "#compiler";
import type { Consent } from "./gates.ts";
import { askPerson, type Services, type Turn } from "./session.ts";
import { openGateOf } from "./state.ts";
import { serversFor, usableTools } from "./tools/offer.ts";

export interface Need {
  role: string;
  consent: Consent;
}

/** Throws when a role names a server that the project does not have. */
export async function consentsFor(plan: Plan, roles: PlanRole[], services: Services): Promise<Need[]> {
  const needs: Need[] = [];
  for (const role of roles) {
    const servers = usableTools(role).length > 0 ? serversFor(role, await services.toolbox()) : [];
    const agents = role.agent ? [agentConsent(role.agent, plan, services)] : [];
    for (const consent of [...servers, ...agents]) {
      if (!needs.some((need) => need.consent.fingerprint === consent.fingerprint))
        needs.push({ role: role.name, consent });
    }
  }
  return needs;
}

/** False when the role now waits for the person's word. */
export async function obtain(turn: Turn, consent: Consent): Promise<boolean> {
  const { session } = turn;
  const role = turn.role.name;
  const { consents } = session.services;
  if (consents.has(consent)) {
    // The consent was granted elsewhere, as by a flag, so its open gate is closed as approved.
    const gate = openGateOf(turn.role);
    const isAlreadyGranted = gate?.kind === "consent" && gate.consent.fingerprint === consent.fingerprint;
    if (isAlreadyGranted) session.record({ type: "gate-decided", role, gate: gate.id, decision: { kind: "approve" } });
    return true;
  }
  if (askPerson(turn, { kind: "consent", consent })?.kind !== "approve") return false;
  await consents.grant(consent);
  return true;
}

export function agentConsent(address: string, { file }: Plan, { project }: Services): Consent {
  const fingerprint = JSON.stringify(["agent", project, file, address]);
  return { kind: "agent", name: address, detail: address, fingerprint };
}
