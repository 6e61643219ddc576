// What a worker lets a run do. Only its own flags agree to anything: no decision, event or saved consent does.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import {
  type ConsentStore,
  type Decision,
  type Gate,
  isGivenByFlag,
  RunError,
  type ServiceOptions,
  type Toolbox,
  usableTools,
} from "#runtime";

export function flagConsents(flags: ServiceOptions): ConsentStore {
  return { has: (consent) => isGivenByFlag(consent, flags), grant: () => {} };
}

/** Only the allowed servers, and only by name: their commands stay out of the history, and every worker asks alike. */
export function allowedServers(toolbox: Toolbox, flags: ServiceOptions): Toolbox {
  const servers = toolbox.servers.filter((server) => isGivenByFlag(server, flags));
  const named = servers.map(({ kind, name }) => ({ kind, name, detail: name, fingerprint: name }));
  return { ...toolbox, servers: named };
}

/** The whole plan is judged, however far the run has come, because its events could claim anything. */
export function checkPlan({ roles }: Plan, flags: ServiceOptions): void {
  const { allowServer = [], allowAgent = [] } = flags;
  for (const role of roles) {
    if (role.agent && !allowAgent.includes(role.agent)) throw notAllowed(role.name, `--allow-agent ${role.agent}`);
    for (const { name } of usableTools(role)) {
      const server = name.includes("/") ? name.slice(0, name.lastIndexOf("/")) : allowServer[0];
      if (server === undefined || !allowServer.includes(server))
        throw notAllowed(role.name, `--allow-server ${server ?? "NAME"}`);
    }
  }
}

/** A sender may approve one call of a tool that the worker's flags name, and nothing beyond that call. */
export function checkApproval(gate: Gate, decision: Decision, flags: ServiceOptions): void {
  if (decision.kind !== "approve" || (gate.kind !== "tool" && gate.kind !== "consent")) return;
  if (gate.kind === "consent" || decision.always)
    throw new RunError("usage", t("A sender cannot give a consent on a worker. Only the worker's own flags can."));
  const { allowTool = [], waiveUntrusted = [] } = flags;
  if (![...allowTool, ...waiveUntrusted].includes(gate.tool))
    throw new RunError("usage", notAllowed(gate.role, `--allow-tool ${gate.tool}`).message);
}

function notAllowed(role: string, flag: string): RunError {
  return new RunError(
    "workers",
    t('The role "{0}" needs what the worker does not allow. Only its owner can, by starting it with: {1}', role, flag),
  );
}
