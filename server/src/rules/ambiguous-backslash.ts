import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const ambiguousBackslash: Rule = {
  id: "ambiguous-backslash",
  severity: "warning",
  docs: () => ({
    summary: t("A backslash before a slot may belong to a path, or may make the slot plain text."),
    why: t(
      "One reading asks for an input and the other sends the braces to the model. Until you choose, the backslash and the input are both kept.",
    ),
    fix: t("Doubles the backslash to keep the input, or escapes the second brace too to make plain text."),
  }),
  example: {
    flagged: "Role 1: Network administrator\nUnlock the account OFFICE\\{{login}}.\n",
    clean: "Role 1: Network administrator\nUnlock the account OFFICE\\\\{{login}}.\n",
  },
};
