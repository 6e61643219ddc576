import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const notChecked: Rule = {
  id: "not-checked",
  severity: "warning",
  docs: () => ({
    summary: t("A limit of Rolechain left a part of the file unread."),
    why: t(
      "A fault in that part would go unseen. The message says which part it is and how to have it read. Where that part may hold a role, the file does not run.",
    ),
  }),
};
