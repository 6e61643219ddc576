// A gate as a form that the client shows to its person, and their reply as a decision.
import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import { printable } from "#host";
import {
  type Decision,
  decisionLabels,
  decisionsFor,
  editFromText,
  type Gate,
  gateLines,
  RunError,
  type RunState,
  roleAt,
  roleNamed,
  withoutLinks,
} from "#runtime";

/** `fault` is what was wrong with the person's last reply to this form. */
export function gateForm(run: RunState, gate: Gate, fault?: string): ElicitRequestFormParams {
  const lines = gateLines(gate, roleAt(run, gate)).map((line) =>
    line.map((piece) => (typeof piece === "string" ? piece : piece.text)).join(""),
  );
  const parts = [
    fault,
    `${run.plan.name} (${run.id})`,
    lines.join("\n"),
    gate.kind === "paste" && gate.message,
    t("Close this form to decide later, in the Rolechain panel or at a terminal."),
  ];
  const kinds = decisionsFor(gate);
  const labels = decisionLabels(gate);
  const title = textTitle(run, gate);
  return {
    message: withoutLinks(printable(parts.filter(Boolean).join("\n\n"))),
    requestedSchema: {
      type: "object",
      properties: {
        // With no default, so that a hasty Enter approves nothing.
        decision: { type: "string", title: t("Decision"), enum: kinds, enumNames: kinds.map((kind) => labels[kind]) },
        ...(title && { text: { type: "string", title } }),
      },
      required: ["decision"],
    },
  };
}

/** Throws a `RunError` when the reply does not fit the gate. */
export function decisionIn({ decision, text }: Record<string, unknown>, run: RunState, gate: Gate): Decision {
  const kind = decisionsFor(gate).find((allowed) => allowed === decision);
  if (!kind) throw new RunError("usage", t("Choose one of the decisions."));
  if (kind !== "answer" && kind !== "edit") return { kind };
  if (typeof text !== "string" || !text.trim()) throw new RunError("usage", t("That decision needs a text."));
  if (kind === "answer") return { kind, text };
  return { kind, handoff: editFromText(text, roleNamed(run.plan, gate.role), run.plan, roleAt(run, gate).handoff) };
}

function textTitle({ plan }: RunState, gate: Gate): string | undefined {
  if (gate.kind === "paste") return t("The chat's reply");
  if (gate.kind === "question") return t("Your answer");
  if (!decisionsFor(gate).includes("edit")) return undefined;
  return roleNamed(plan, gate.role).handoff.length > 0
    ? t("To edit: the fields that change, each as `Field: value`")
    : t("To edit: the new text");
}
