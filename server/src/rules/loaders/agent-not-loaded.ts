import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { subagentExample } from "./examples.ts";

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
  example: subagentExample(
    "name: tax-auditor\ndescription: Audits invoices.\nUse it before a payment.",
    "name: tax-auditor\ndescription: Audits invoices. Use it before a payment.",
  ),
};
