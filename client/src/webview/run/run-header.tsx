import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { openGates, type RoleState, type RunState } from "#runtime";
import type { Destination } from "../../panel/messages.ts";
import { roleStatusText, runStatusText, spendingTexts, warningsText } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { Button, IconButton, LinkButton } from "../parts/button.tsx";
import { RunDestination } from "../parts/destination.tsx";
import { Icon, STATUS_LOOKS, StatusIcon, type Tone } from "../parts/icon.tsx";
import { scrollToStep } from "./scroll.ts";

interface Props {
  run: RunState;
  destination?: Destination;
  isElsewhere: boolean;
  isSettled: boolean;
}

export function RunHeader({ run, destination, isElsewhere, isSettled }: Props): JSX.Element {
  const warnings = run.roles.reduce((total, role) => total + role.findings.length, 0);
  const proposals = run.roles.reduce((total, role) => total + role.proposed.length, 0);
  const firstWarned = run.roles.findIndex((role) => role.findings.length > 0);
  const firstProposing = run.roles.findIndex((role) => role.proposed.length > 0);
  // A finished run has the last role's findings, and all that is to be confirmed, below its answer.
  const isFinished = run.status === "completed";
  const warned = isFinished && firstWarned === run.roles.length - 1 ? "answer" : `role-${firstWarned}`;
  const proposing = isFinished ? "answer" : `role-${firstProposing}`;
  const isRejected = run.roles.some((role) => role.status === "rejected");
  // A failure has its own button, and a gate its own decisions. A model can take over from a chat, though.
  const isHeld = run.roles.some(({ problem }) => problem) || isRejected;
  const isStopped = run.status === "interrupted" || run.status === "cancelled";
  const leavesChat = destination?.isMoved && openGates(run).some(({ kind }) => kind === "paste");
  const canResume = !isHeld && (isStopped || leavesChat);
  return (
    <div class="summary" data-settling={!isSettled || undefined}>
      <div class="summary-head">
        <StatusIcon status={isRejected ? "rejected" : run.status} />
        <strong role="status">{isRejected ? roleStatusText("rejected") : runStatusText(run.status)}</strong>
        {run.status === "running" && !isElsewhere && (
          <Button icon="debug-stop" onClick={() => send({ type: "stop" })}>
            {t("Stop")}
          </Button>
        )}
        {run.status !== "running" && (
          <>
            {canResume && (
              <Button primary onClick={() => send({ type: "resume" })}>
                {t("Resume")}
              </Button>
            )}
            <IconButton icon="debug-restart" label={t("New run")} onClick={() => send({ type: "new-run" })} />
            {run.status !== "waiting" && !canResume && (
              <IconButton icon="beaker" label={t("Save as test")} onClick={() => send({ type: "save-test" })} />
            )}
            <IconButton
              icon="save"
              label={t("Save as a Markdown report")}
              onClick={() => send({ type: "save-report" })}
            />
          </>
        )}
      </div>
      {canResume && <RunDestination />}
      {isElsewhere && <p class="hint">{t("This run is at work in another window or in a terminal. Stop it there.")}</p>}
      {run.status === "running" && destination && !destination.isUnknown && (
        <p class="meta destination">
          <span>{destination.label}</span>
          <span>{destination.place}</span>
        </p>
      )}
      <div class="progress">
        {run.roles.map((role, index) => (
          <button
            key={role.name}
            type="button"
            data-tone={toneOf(role)}
            title={`${role.name}: ${roleStatusText(role.status)}`}
            aria-label={`${role.name}: ${roleStatusText(role.status)}`}
            onClick={() => scrollToStep(`role-${index}`, true)}
          />
        ))}
      </div>
      <div class="meta spread">
        <span>{spendingTexts(run.roles).join(" · ")}</span>
        <span class="meta">
          {warnings > 0 && (
            <LinkButton onClick={() => scrollToStep(warned, true, ".finding")}>
              <Icon name="warning" tone="warning" />
              {warningsText(warnings)}
            </LinkButton>
          )}
          {proposals > 0 && (
            <LinkButton onClick={() => scrollToStep(proposing, true, ".proposals")}>
              <Icon name="checklist" />
              {t("{0} to confirm", proposals)}
            </LinkButton>
          )}
        </span>
      </div>
    </div>
  );
}

function toneOf(role: RoleState): Tone {
  return role.status === "done" && role.findings.length > 0 ? "warning" : STATUS_LOOKS[role.status][1];
}
