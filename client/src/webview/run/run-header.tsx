import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { RoleState, RunState } from "#runtime";
import { roleStatusText, runStatusText, spendingTexts, warningsText } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { Button, IconButton, LinkButton } from "../parts/button.tsx";
import { Icon, STATUS_LOOKS, StatusIcon, type Tone } from "../parts/icon.tsx";

export function scrollToStep(id: string, takeFocus: boolean): void {
  const step = document.getElementById(id);
  // In a card taller than the panel, the part that needs the person is at the end.
  step?.scrollIntoView({ block: "nearest" });
  step?.querySelector(".gate")?.scrollIntoView({ block: "nearest" });
  if (!takeFocus || !step) return;
  // The card and not its first button, so that a second Enter approves nothing unseen.
  const target = step.querySelector<HTMLElement>(".gate") ?? step;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function RunHeader({ run }: { run: RunState }): JSX.Element {
  const warnings = run.roles.reduce((total, role) => total + role.findings.length, 0);
  const firstWarned = run.roles.findIndex((role) => role.findings.length > 0);
  const isRejected = run.roles.some((role) => role.status === "rejected");
  const canResume = (run.status === "interrupted" || run.status === "cancelled") && !isRejected;
  return (
    <div class="summary">
      <div class="summary-head">
        <StatusIcon status={isRejected ? "rejected" : run.status} />
        <strong role="status">{isRejected ? roleStatusText("rejected") : runStatusText(run.status)}</strong>
        {run.status === "running" ? (
          <Button icon="debug-stop" onClick={() => send({ type: "stop" })}>
            {t("Stop")}
          </Button>
        ) : (
          <>
            {canResume && (
              <Button primary onClick={() => send({ type: "resume" })}>
                {t("Resume")}
              </Button>
            )}
            <IconButton icon="debug-restart" label={t("New run")} onClick={() => send({ type: "new-run" })} />
            <IconButton
              icon="save"
              label={t("Save as a Markdown report")}
              onClick={() => send({ type: "save-report" })}
            />
          </>
        )}
      </div>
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
        {warnings > 0 && (
          <LinkButton onClick={() => scrollToStep(`role-${firstWarned}`, true)}>
            <Icon name="warning" tone="warning" />
            {warningsText(warnings)}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

function toneOf(role: RoleState): Tone {
  return role.status === "done" && role.findings.length > 0 ? "warning" : STATUS_LOOKS[role.status][1];
}
