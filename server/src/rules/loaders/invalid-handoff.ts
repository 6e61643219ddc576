import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { handoffExample } from "./examples.ts";

export const invalidHandoff: Rule = {
  id: "invalid-handoff",
  severity: "error",
  docs: () => ({
    summary: t("A VS Code handoff lacks a required key, or has a label that VS Code refuses."),
    why: t(
      "VS Code drops a handoff that has no label, agent or prompt, so its button never shows. It also wants each label to be unique and to hold a Latin letter or a digit.",
    ),
    fix: t("Adds the missing key, or numbers the label."),
  }),
  example: handoffExample(["agent: Billing clerk"]),
};
