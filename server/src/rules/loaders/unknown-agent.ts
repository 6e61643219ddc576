import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { taskExample } from "./examples.ts";

export const unknownAgent: Rule = {
  id: "unknown-agent",
  severity: "error",
  docs: () => ({
    summary: t("A crew, a task or a handoff names an agent that does not exist."),
    why: t(
      "CrewAI stops before the first task. In VS Code it is only a warning, because the agent may be installed elsewhere.",
    ),
    fix: t("Writes the nearest name, or offers the agents that exist."),
  }),
  example: taskExample({ agent: "auditer" }),
};
