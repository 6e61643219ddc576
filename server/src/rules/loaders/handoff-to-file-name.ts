import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const handoffToFileName: Rule = {
  id: "handoff-to-file-name",
  severity: "error",
  docs: () => ({
    summary: t("A VS Code handoff names its target by the file and not by its name."),
    why: t("Once an agent has a name, VS Code knows it by that name alone, and the handoff leads nowhere."),
    fix: t("Writes the name of the agent in that file."),
  }),
  example: {
    path: ".github/agents/auditor.agent.md",
    flagged: `---
name: Tax auditor
handoffs:
  - label: Send
    agent: clerk
    prompt: Send it.
---
Audit the invoice. Return only the corrected invoice.
`,
    clean: `---
name: Tax auditor
handoffs:
  - label: Send
    agent: Billing clerk
    prompt: Send it.
---
Audit the invoice. Return only the corrected invoice.
`,
    beside: {
      ".github/agents/clerk.agent.md": `---
name: Billing clerk
---
Send the invoice.
`,
    },
  },
};
