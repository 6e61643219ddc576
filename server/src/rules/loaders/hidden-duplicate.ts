import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { subagentExample } from "./examples.ts";

export const hiddenDuplicate: Rule = {
  id: "hidden-duplicate",
  severity: "error",
  docs: () => ({
    summary: t("Two subagents, or two agents or tasks of a crew, have the same name."),
    why: t("The loader keeps one of them and drops the other without a word."),
    fix: t("Gives this one a name of its own."),
  }),
  example: {
    ...subagentExample(
      "name: auditor\ndescription: Audits invoices.",
      "name: tax-auditor\ndescription: Audits invoices.",
    ),
    beside: { ".claude/agents/auditor.md": "---\nname: auditor\ndescription: Audits code.\n---\n" },
  },
};
