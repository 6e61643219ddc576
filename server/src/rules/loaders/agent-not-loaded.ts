import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const agentNotLoaded: Rule = {
  id: "agent-not-loaded",
  severity: "error",
  docs: () => ({
    summary: t("An agent file is skipped by its own tool, or loses its front matter."),
    why: t(
      "The tool says nothing, so the agent is simply never called. The usual causes are a description that goes on over unindented lines, a missing name or description, and a front matter that is not closed or not on line 1.",
    ),
    fix: t("Writes the value as valid YAML, adds the missing key, or closes or moves the front matter."),
  }),
  example: {
    path: ".claude/agents/tax-auditor.md",
    flagged: `---
name: tax-auditor
description: Audits invoices.
Use it before a payment.
---
You are a tax auditor. Return only the corrected invoice.
`,
    clean: `---
name: tax-auditor
description: Audits invoices. Use it before a payment.
---
You are a tax auditor. Return only the corrected invoice.
`,
  },
};
