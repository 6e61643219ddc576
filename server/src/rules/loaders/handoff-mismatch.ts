import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const handoffMismatch: Rule = {
  id: "handoff-mismatch",
  severity: "warning",
  docs: () => ({
    summary: t(
      "A step waits for a verdict, a field or a file that its agent, or the command before it, is never told to give.",
    ),
    why: t(
      "The branch that waits for it is never taken, or the model guesses which was meant. The agent's skills, the documents that it names and the step's own prompt all count as telling it.",
    ),
    fix: t("Writes the name under which the file is written."),
  }),
  example: commandExample(
    "Launch the `tax-auditor` agent. If it returns CLEARED, send the invoice.",
    "Launch the `tax-auditor` agent. If it returns CORRECT, send the invoice.",
  ),
};
