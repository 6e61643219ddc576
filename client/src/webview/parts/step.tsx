import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import { send } from "../host.ts";

interface StepProps {
  /** What stands on the rail. */
  node: ComponentChildren;
  title: ComponentChildren;
  /** Beside the title. */
  aside?: ComponentChildren;
  id?: string;
  status?: string;
  /** Its place among the roles of a drawing, by which arcs find it. */
  index?: number;
  /** The arrow to the next step is broken, or carries nothing. */
  arrow?: "error" | "warning" | "empty";
  children?: ComponentChildren;
}

/** One stop on the rail that both the chain and a run are drawn along. */
export function Step({ node, title, aside, id, status, index, arrow, children }: StepProps): JSX.Element {
  return (
    <li class="step" id={id} data-status={status} data-role={index} data-arrow={arrow}>
      <span class="node">{node}</span>
      <div class="step-head">
        <h2>{title}</h2>
        {aside}
      </div>
      <div class="step-body">{children}</div>
    </li>
  );
}

export function RoleLink({ role }: { role: string }): JSX.Element {
  return (
    <button
      type="button"
      class="plain"
      title={t("Show in the file")}
      onClick={() => send({ type: "reveal", target: { role } })}
    >
      {role}
    </button>
  );
}
