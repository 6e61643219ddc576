import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const unreadableFile: Rule = {
  id: "unreadable-file",
  severity: "error",
  docs: () => ({
    summary: t("The file cannot be opened, is not text, or is past a limit."),
    why: t(
      "A file that was not read must never pass as clean. The limits are 4 MB a file, 128 KB for a front matter or a crew's file, 200 roles and 10,000 placeholders. The other files are still linted.",
    ),
  }),
};
