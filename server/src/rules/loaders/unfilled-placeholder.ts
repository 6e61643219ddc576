import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { taskExample } from "./examples.ts";

export const unfilledPlaceholder: Rule = {
  id: "unfilled-placeholder",
  severity: "error",
  docs: () => ({
    summary: t("A crew has a placeholder that CrewAI never fills."),
    why: t(
      "CrewAI fills only names of Latin letters, digits, _ and -. Any other reaches the model as it is written, with no error.",
    ),
    fix: t("Respells the name. Pass the input under the new name too."),
  }),
  example: taskExample({ description: "Audit the invoice of {клиент}." }),
};
