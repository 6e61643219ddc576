import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { taskExample } from "./examples.ts";

export const unfilledPlaceholder: Rule = {
  id: "unfilled-placeholder",
  severity: "error",
  docs: () => ({
    summary: t(
      "A placeholder is never filled: by CrewAI in a crew, or by Rolechain in a role file that has another engine's slot.",
    ),
    why: t(
      "CrewAI fills only names of Latin letters, digits, _ and -. Any other, such as {order.total} or {items[0]}, reaches the model as it is written, with no error.",
    ),
    fix: t(
      "In a crew, respells the name: pass the input under the new name too. In a role file, makes the slot an input or plain text.",
    ),
  }),
  example: taskExample({ description: "Audit the invoice of {société}." }),
};
