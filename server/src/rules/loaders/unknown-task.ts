import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const unknownTask: Rule = {
  id: "unknown-task",
  severity: "error",
  docs: () => ({
    summary: t("The context of a crew task names a task that does not exist or comes later."),
    why: t("CrewAI stops before the first task."),
    fix: t("Writes the nearest name, or takes the entry out."),
  }),
  example: {
    path: "config/tasks.yaml",
    flagged: `audit:
  description: Audit the invoice of {client}.
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditor
  context: [collect]
`,
    clean: `audit:
  description: Audit the invoice of {client}.
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditor
`,
    beside: {
      "config/agents.yaml": `auditor:
  role: Tax auditor
  goal: Find errors in invoices.
  backstory: You audit invoices.
`,
    },
  },
};
