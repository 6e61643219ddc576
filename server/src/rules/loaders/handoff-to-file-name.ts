import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { handoffExample } from "./examples.ts";

export const handoffToFileName: Rule = {
  id: "handoff-to-file-name",
  severity: "error",
  docs: () => ({
    summary: t("A VS Code handoff names its target by the file and not by its name."),
    why: t("Once an agent has a name, VS Code knows it by that name alone, and the handoff leads nowhere."),
    fix: t("Writes the name of the agent in that file."),
  }),
  example: handoffExample(["agent: clerk", "prompt: Send it."]),
};
