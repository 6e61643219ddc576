import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { taskExample } from "./examples.ts";

export const crewNotLoaded: Rule = {
  id: "crew-not-loaded",
  severity: "error",
  docs: () => ({
    summary: t("A file of a crew is invalid, or lacks a required key."),
    why: t(
      "CrewAI repairs nothing, so the whole crew fails to start. The usual cause is an unquoted value that starts with a placeholder or holds a colon.",
    ),
    fix: t("Writes the value as text, or adds the missing comma or key."),
  }),
  example: taskExample({ description: "Audit this: {invoice}" }, { description: '"Audit this: {invoice}"' }),
};
