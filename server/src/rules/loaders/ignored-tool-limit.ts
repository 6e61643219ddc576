import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { subagentExample } from "./examples.ts";

export const ignoredToolLimit: Rule = {
  id: "ignored-tool-limit",
  severity: "error",
  docs: () => ({
    summary: t("A subagent limits its tools under a key that Claude Code does not read."),
    why: t("allowed-tools belongs to commands and skills. A subagent that has it in place of tools keeps every tool."),
    fix: t("Renames the key."),
  }),
  example: subagentExample(
    "name: tax-auditor\ndescription: Audits invoices.\nallowed-tools: Read",
    "name: tax-auditor\ndescription: Audits invoices.\ntools: Read",
  ),
};
