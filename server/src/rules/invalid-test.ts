import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

const CHAIN = `Role 1: Refund accountant
Price the damage at $30 a plate.
Pass to the next role:
Refund: [amount]

Role 2: Head of support
Decide on the refund, and write the final reply.
`;

export const invalidTest: Rule = {
  id: "invalid-test",
  severity: "error",
  docs: () => ({
    summary: t("A test names a field, an input or a role that its chain lacks, or is written so that it cannot run."),
    why: t(
      "An expectation that nothing can meet would be found only after the runs are paid for, and one that is ignored would pass for ever. So `rolechain test` runs no case of the file.",
    ),
    fix: t("Corrects a misspelt key or value to the nearest valid one."),
  }),
  example: {
    path: "refund.tests.yaml",
    beside: { "refund.roles.md": CHAIN },
    flagged: "cases:\n  - name: two plates\n    expect: { Refnud: 60 }\n",
    clean: "cases:\n  - name: two plates\n    expect: { Refund: 60 }\n",
  },
};
