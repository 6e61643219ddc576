import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const unusedSuppression: Rule = {
  id: "unused-suppression",
  severity: "warning",
  docs: () => ({
    summary: t("A suppression comment silences nothing."),
    why: t("Left in place, it would hide the next real finding there. A misspelt rule id is reported too."),
    fix: t("Removes the suppression."),
  }),
  example: {
    flagged: "Role 1: Bookkeeper\n<!-- rolechain-disable-next-line hedging -->\nCheck the totals.\n",
    clean: "Role 1: Bookkeeper\n<!-- rolechain-disable-next-line hedging -->\nCheck the totals if you can.\n",
  },
};
