// A repository's files cannot start a command or reach an address until the person has agreed to exactly that.
import type { Plan, PlanRole } from "#compiler";
import type { Consent } from "./gates.ts";
import type { Services } from "./session.ts";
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

function agentConsent(address: string, { file }: Plan, { project }: Services): Consent {
  const fingerprint = JSON.stringify(["agent", project, file, address]);
  return { kind: "agent", name: address, detail: address, fingerprint };
}
