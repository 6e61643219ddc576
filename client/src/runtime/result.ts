// A run as JSON, for a script, a program or an MCP client.
import { t } from "@vscode/l10n";
import { describeProposal } from "./checkpoint/describe.ts";
import type { Proposal } from "./checkpoint/types.ts";
import type { RunFinding, SetAside } from "./engine/events.ts";
import type { Gate } from "./engine/gates.ts";
import type { Handoff } from "./engine/handoff.ts";
import type { Problem } from "./engine/problem.ts";
import {
  answerOf,
  cutShortCalls,
  openGates,
  type RoleState,
  type RoleStatus,
  type RunState,
  type RunStatus,
  type Spending,
  spendingOf,
} from "./engine/state.ts";
import { describeGate, describeRunFinding } from "./engine/wording.ts";

export interface RunResult {
  id: string;
  status: RunStatus;
  roles: RoleResult[];
  waiting: WaitingGate[];
  /** Null until the run is completed. */
  answer: string | null;
  usage: Spending;
}

export interface RoleResult {
  name: string;
  status: RoleStatus;
  handoff: Handoff | null;
  /** How the role sums up its work, where it was asked for JSON. */
  summary?: string;
  /** What the role wrote beside its fields, such as a warning. Later roles get it too. */
  notes?: string;
  /** Reasoning, small talk and replaced versions, which no later role gets. */
  setAside: SetAside[];
  findings: (RunFinding & { message: string })[];
  /** What the role was free to choose or to know, for a person to confirm. */
  proposed: (Proposal & { message: string })[];
  usage: Spending;
  /** What the service refused in this role's requests, and what was sent instead. */
  adaptations?: string[];
  /** Tool calls that gave no result, and may have taken effect. */
  cutShort?: { tool: string; input: unknown }[];
  error?: Problem;
}

export type WaitingGate = Gate & { description: string };

export function runResult(run: RunState): RunResult {
  return {
    id: run.id,
    status: run.status,
    roles: run.roles.map(roleResult),
    waiting: openGates(run).map((gate) => ({ ...gate, description: describeGate(gate) })),
    answer: answerOf(run) ?? null,
    usage: spendingOf(run.roles),
  };
}

/** With the plan, the inputs, and each role's requests, replies, tool calls and decisions. */
export function fullResult(run: RunState): object {
  const { plan, inputs, mode, service, origin, startedAt, updatedAt } = run;
  const roles = run.roles.map((role) => {
    const { received, exchanges, toolUses } = role;
    const gates = role.gates.map(({ gate, decision }) => ({ ...gate, decision }));
    return { ...roleResult(role), received, exchanges, toolUses, gates };
  });
  return { ...runResult(run), roles, startedAt, updatedAt, mode, service, origin, inputs, plan };
}

function roleResult(role: RoleState): RoleResult {
  const cutShort = cutShortCalls(role).map(({ tool, input }) => ({ tool, input }));
  return {
    name: role.name,
    status: role.status,
    handoff: role.handoff ?? null,
    summary: role.summary,
    notes: role.notes,
    setAside: role.setAside ?? [],
    findings: role.findings.map((finding) => ({ ...finding, message: describeRunFinding(finding) })),
    proposed: role.proposed.map((proposal) => ({ ...proposal, message: describeProposal(proposal) })),
    usage: spendingOf([role]),
    adaptations: role.adaptations?.map(({ message }) => message),
    cutShort: cutShort.length > 0 ? cutShort : undefined,
    error: role.problem,
  };
}

export function statusText(status: RunStatus): string {
  const texts = {
    running: t("running"),
    waiting: t("waiting"),
    interrupted: t("interrupted"),
    completed: t("completed"),
    failed: t("failed"),
    cancelled: t("cancelled"),
  };
  return texts[status];
}
