import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const unfilledPlaceholder: Rule = {
  id: "unfilled-placeholder",
  severity: "error",
  docs: () => ({
    summary: t("A crew has a placeholder that CrewAI never fills."),
    why: t(
      "CrewAI fills only names of Latin letters, digits, _ and -. Any other reaches the model as it is written, with no error.",
    ),
    fix: t("Respells the name. Pass the input under the new name too."),
  }),
  example: {
    path: "config/tasks.yaml",
    flagged: `audit:
  description: Audit the invoice of {клиент}.
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditor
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
