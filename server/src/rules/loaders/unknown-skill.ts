import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const unknownSkill: Rule = {
  id: "unknown-skill",
  severity: "error",
  docs: () => ({
    summary: t("A skill or a command that is preloaded or called does not exist."),
    why: t(
      "A missing skill is skipped without a word, and the agent works on without it. One that may be installed elsewhere is a warning, or info when it is optional or its name is a single word. The tools' own commands, and those of other people's plugins, are not reported.",
    ),
    fix: t("Writes the nearest name."),
  }),
  example: commandExample(
    "Audit the invoice, then run `/send-invoise`.",
    "Audit the invoice, then run `/send-invoice`.",
  ),
};
