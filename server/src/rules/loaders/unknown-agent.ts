import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const unknownAgent: Rule = {
  id: "unknown-agent",
  severity: "error",
  docs: () => ({
    summary: t("A step, a handoff or a crew names an agent that does not exist, or by a name that will not resolve."),
    why: t(
      "The call fails, and the model either gives up or does the step without that agent's instructions. It is an error in a crew, where it also reports a key that the Python class reads and the YAML lacks, and for a plugin of this project. Any other agent may be installed elsewhere, so there it is a warning, or info when the prompt only speaks of it or can do without it.",
    ),
    fix: t("Writes the nearest name or the plugin's prefix, or offers the agents that exist."),
  }),
  example: commandExample(
    "Launch the `tax-auditer` agent on the invoice.",
    "Launch the `tax-auditor` agent on the invoice.",
  ),
};
