import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";

export const hiddenDuplicate: Rule = {
  id: "hidden-duplicate",
  severity: "error",
  docs: () => ({
    summary: t("Two subagents, or two agents or tasks of a crew, have the same name."),
    why: t("The loader keeps one of them and drops the other without a word."),
    fix: t("Gives this one a name of its own."),
  }),
  example: {
    path: ".claude/agents/tax-auditor.md",
    flagged: `---
name: auditor
description: Audits invoices.
---
You are a tax auditor. Return only the corrected invoice.
`,
    clean: `---
name: tax-auditor
description: Audits invoices.
---
You are a tax auditor. Return only the corrected invoice.
`,
    beside: {
      ".claude/agents/auditor.md": `---
name: auditor
description: Audits code.
---
`,
    },
  },
};
