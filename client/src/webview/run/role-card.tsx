import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { type Handoff, openGates, type RoleState, type RunState } from "#runtime";
import type { Recovery, Trace } from "../../panel/messages.ts";
import { decisionText, roleStatusText, spendingTexts } from "../../panel/wording.ts";
import { Icon, StatusIcon } from "../parts/icon.tsx";
import { RoleLink, Step } from "../parts/step.tsx";
import { Failure } from "./failure.tsx";
import { Findings } from "./findings.tsx";
import { GateBox, isDoubting } from "./gate.tsx";
import { HandoffTable } from "./handoff-table.tsx";
import { LiveReply, Stopwatch } from "./live.tsx";
import { Proposals } from "./proposals.tsx";
import { Incidents, Notes } from "./remarks.tsx";
import { RoleDetails } from "./role-details.tsx";
import { ToolCalls } from "./tool-calls.tsx";

interface Props {
  run: RunState;
  role: RoleState;
  index: number;
  before?: Handoff;
  trace?: Trace;
  recovery?: Recovery;
  isElsewhere: boolean;
}

export function RoleCard({ run, role, index, before, trace, recovery, isElsewhere }: Props): JSX.Element | null {
  const planned = run.plan.roles[index];
  if (!planned) return null;
  const gate = openGates(run).find((open) => open.role === role.name);
  const isDoubtful = role.status === "done" && role.findings.length > 0;
  const isFinished = run.status === "completed";
  // The last role's result moves up to "Answer" once it is final.
  const isAnswer = isFinished && index === run.roles.length - 1;
  // The findings that hold the run stand in its gate, beside the choices, and come before what is only to be confirmed.
  const isHeld = gate !== undefined && isDoubting(gate);
  const findings = role.findings.filter(({ holds }) => !(holds && isHeld));
  const proposals = !isFinished && <Proposals run={run} roles={[role]} />;
  return (
    <Step
      id={`role-${index}`}
      status={role.status}
      node={isDoubtful ? <Icon name="warning" tone="warning" /> : <StatusIcon status={role.status} />}
      title={<RoleLink role={role.name} />}
    >
      <Meta role={role} agent={planned.agent} />
      <ToolCalls role={role} />
      <Incidents run={run} role={role} />
      {role.status === "running" && !isElsewhere && <LiveReply role={role.name} />}
      {!isAnswer && (
        <>
          {role.handoff && <HandoffTable role={role} handoff={role.handoff} before={before} trace={trace} />}
          <Notes role={role} />
          <Findings run={run} role={role} findings={findings} />
        </>
      )}
      {!isHeld && proposals}
      {role.problem && (
        <Failure problem={role.problem} recovery={recovery?.role === role.name ? recovery : undefined} />
      )}
      {gate && <GateBox key={gate.id} run={run} role={role} planned={planned} gate={gate} />}
      {isHeld && proposals}
      {role.status !== "pending" && <RoleDetails run={run} role={role} planned={planned} />}
    </Step>
  );
}

function Meta({ role, agent }: { role: RoleState; agent?: string }): JSX.Element {
  const notes = [
    roleStatusText(role.status),
    ...(role.status === "running" ? [] : spendingTexts([role])),
    role.carried && t("From the original run"),
    decisionText(role),
    role.round > 0 && t("Round {0}", role.round + 1),
    agent,
  ];
  return (
    <p class="meta dotted">
      {notes.map((note) => note && <span key={note}>{note}</span>)}
      {role.status === "running" && <Stopwatch role={role} />}
    </p>
  );
}
