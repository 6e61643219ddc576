import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { subagentExample } from "./examples.ts";

export const cutDescription: Rule = {
  id: "cut-description",
  severity: "error",
  docs: () => ({
    summary: t("An agent loads with only the start of its description."),
    why: t(
      "YAML ends an unquoted value at a # that follows a space. Claude Code ends the whole front matter at the first ---, even inside a value, so a later list of tools is lost and the agent gets every tool.",
    ),
    fix: t("Puts the description in quotes, or writes the dashes another way."),
  }),
  example: subagentExample(
    "name: tax-auditor\ndescription: Audits form #12 of an invoice.",
    'name: tax-auditor\ndescription: "Audits form #12 of an invoice."',
  ),
};
