import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { subagentExample } from "./examples.ts";

export const unknownTool: Rule = {
  id: "unknown-tool",
  severity: "error",
  docs: () => ({
    summary: t('A name in an agent\'s "tools" grants nothing.'),
    why: t(
      "The agent lacks a tool that its author believes it has. When no name is right, Claude Code does not start the agent, which is an error. Tools that earlier versions had are let be, and so is any name that a VS Code extension may supply.",
    ),
    fix: t("Writes the tool's name as its host spells it."),
  }),
  example: subagentExample(
    "name: tax-auditor\ndescription: Audits invoices.\ntools: Read, Greb",
    "name: tax-auditor\ndescription: Audits invoices.\ntools: Read, Grep",
  ),
};
