import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const missingTool: Rule = {
  id: "missing-tool",
  severity: "warning",
  docs: () => ({
    summary: t('An agent is told to write, run or delegate, and its "tools" cannot.'),
    why: t(
      "It then skips the step, or says that it has done it. The order may stand in the agent's own file or in the step that starts it. A shell counts as a way to write.",
    ),
    fix: t('Offers to add the tool. Since that widens what the agent may do, "--fix" never does it.'),
  }),
  example: commandExample(
    "Ask the `tax-auditor` agent to write `audit.md`.",
    "Launch the `tax-auditor` agent. Save its reply as `audit.md`.",
  ),
};
