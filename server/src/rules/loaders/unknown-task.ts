import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { taskExample } from "./examples.ts";

export const unknownTask: Rule = {
  id: "unknown-task",
  severity: "error",
  docs: () => ({
    summary: t(
      "The context of a crew task, or the crew's Python class, names a task that does not exist or comes later.",
    ),
    why: t("CrewAI stops before the first task."),
    fix: t("Writes the nearest name, or takes the entry out."),
  }),
  example: taskExample({ context: "[collect]" }),
};
