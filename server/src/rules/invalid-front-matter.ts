import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const invalidFrontMatter: Rule = {
  id: "invalid-front-matter",
  severity: "error",
  docs: () => ({
    summary: t("The front matter is not valid YAML, or holds a setting that cannot be honoured."),
    why: t(
      "A misspelt safeguard would otherwise vanish without a word, so these errors block the run. A top-level key that only resembles one of ours is a warning.",
    ),
    fix: t("Corrects a misspelt key or value to the nearest valid one."),
  }),
  example: {
    flagged: "---\nroles:\n  Treasurer: { aprove: true }\n---\nRole 1: Treasurer\nDecide on the payment.\n",
    clean: "---\nroles:\n  Treasurer: { approve: true }\n---\nRole 1: Treasurer\nDecide on the payment.\n",
  },
};
