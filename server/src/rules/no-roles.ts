import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

export const noRoles: Rule = {
  id: "no-roles",
  severity: "error",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("No role header was found in a role file."),
    why: t(
      "With no roles there is nothing to run, and the joints cannot be checked. Start each role on a line of its own, with its number and its name.",
    ),
  }),
  example: {
    flagged: "Check the totals and write the report.\n",
    clean: "Role 1: Bookkeeper\nCheck the totals and write the report.\n",
  },

  *check(chain) {
    if (chain.roles.length > 0 || !chain.isNative) return;
    const [prose] = chain.shared;
    const line = prose?.lines.find(({ kind }) => kind !== "blank");
    yield {
      span: prose && line ? prose.passage.locate(line) : { file: chain.file, start: 0, end: 0 },
      message: t('No roles were found. Start each role with a header such as "Role 1: Claims analyst".'),
      blocksRun: true,
    };
  },
};
