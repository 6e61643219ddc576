import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { describeRunFinding, type Handoff, openGates, type RoleState, type RunFinding, type RunState } from "#runtime";
import type { Recovery, Trace } from "../../panel/messages.ts";
import { keptOf, roleStatusText, spendingTexts } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { LinkButton } from "../parts/button.tsx";
import { Icon, StatusIcon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { RoleLink, Step } from "../parts/step.tsx";
import { Failure } from "./failure.tsx";
import { GateBox } from "./gate.tsx";
import { HandoffTable } from "./handoff-table.tsx";
import { LiveReply, Stopwatch } from "./live.tsx";
import { RoleDetails } from "./role-details.tsx";
import { ToolCalls } from "./tool-calls.tsx";

interface Props {
  run: RunState;
  role: RoleState;
  index: number;
  before?: Handoff;
  trace?: Trace;
  recovery?: Recovery;
}

export function RoleCard({ run, role, index, before, trace, recovery }: Props): JSX.Element | null {
  const planned = run.plan.roles[index];
  if (!planned) return null;
  const gate = openGates(run).find((open) => open.role === role.name);
  const isDoubtful = role.status === "done" && role.findings.length > 0;
  // The last role's text moves down to "Answer" once it is final.
  const isAnswer = index === run.roles.length - 1 && run.status === "completed";
  const returned = run.returns.filter((sent) => sent.role === role.name);
  return (
    <Step
      id={`role-${index}`}
      status={role.status}
      node={isDoubtful ? <Icon name="warning" tone="warning" /> : <StatusIcon status={role.status} />}
      title={<RoleLink role={role.name} />}
    >
      <Meta role={role} agent={planned.agent} />
      {role.adaptations?.map(({ message }, position) => (
        <Notice key={position} tone="quiet">
          {message}
        </Notice>
      ))}
      <ToolCalls role={role} />
      {returned.map(({ to, remarks }, round) => (
        <Notice key={round} tone="quiet" icon="reply">
          {t("Sent the work back to {0}.", to)}
          <p class="hint lines">{remarks}</p>
        </Notice>
      ))}
      {role.status === "running" && <LiveReply role={role.name} />}
      {role.handoff && !isAnswer && <HandoffTable role={role} handoff={role.handoff} before={before} trace={trace} />}
      {role.findings.map((finding, position) => (
        <FindingNotice key={position} role={role.name} finding={finding} />
      ))}
      {role.problem && (
        <Failure problem={role.problem} recovery={recovery?.role === role.name ? recovery : undefined} />
      )}
      {gate && <GateBox key={gate.id} run={run} role={role} planned={planned} gate={gate} />}
      {role.status !== "pending" && <RoleDetails run={run} role={role} planned={planned} />}
    </Step>
  );
}

function Meta({ role, agent }: { role: RoleState; agent?: string }): JSX.Element {
  const notes = [
    roleStatusText(role.status),
    ...(role.status === "running" ? [] : spendingTexts([role])),
    role.carried && t("From the original run"),
    role.edited && t("Edited by you"),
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

function FindingNotice({ role, finding }: { role: string; finding: RunFinding }): JSX.Element {
  const field = "field" in finding ? finding.field : undefined;
  const source = "source" in finding ? keptOf(finding) : undefined;
  return (
    <Notice tone="warning">
      {describeRunFinding(finding)}
      <div class="links">
        {source && (
          <LinkButton onClick={() => send({ type: "trace", value: source })}>{t("Follow the value")}</LinkButton>
        )}
        <LinkButton onClick={() => send({ type: "reveal", target: { role, field } })}>
          {t("Show in the file")}
        </LinkButton>
      </div>
    </Notice>
  );
}
