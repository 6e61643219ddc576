// The controls that write the file's settings, so that nobody has to.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Kept, Plan, PlanRole } from "#compiler";
import { isSameKept } from "../../panel/wording.ts";
import { send } from "../host.ts";
import { IconButton } from "./button.tsx";

export function isKept(plan: Plan, value: Kept): boolean {
  return plan.keep.some((kept) => isSameKept(kept, value));
}

export function toggleKeep(plan: Plan, value: Kept): void {
  send({ type: "edit-file", edit: { kind: "keep", value, on: !isKept(plan, value) } });
}

export function ApprovalToggle({ role }: { role: PlanRole }): JSX.Element {
  return (
    <IconButton
      icon="debug-pause"
      label={t("Wait for my approval after {0}", role.name)}
      pressed={role.approve}
      onClick={() => send({ type: "edit-file", edit: { kind: "approve", role: role.name, on: !role.approve } })}
    />
  );
}
