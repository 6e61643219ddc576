import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const unknownAgent: Rule = {
  id: "unknown-agent",
  severity: "error",
  docs: () => ({
    summary: t("A crew, a task or a handoff names an agent that does not exist."),
    why: t(
      "CrewAI stops before the first task. In VS Code it is only a warning, because the agent may be installed elsewhere.",
    ),
    fix: t("Writes the nearest name, or offers the agents that exist."),
  }),
  example: {
    path: "config/tasks.yaml",
    flagged: `audit:
  description: Audit the invoice of {client}.
  expected_output: A table with the columns Item, Amount and Tax.
  agent: auditer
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
