import { t } from "@vscode/l10n";
import type { Rule } from "../../lint/rule.ts";
import { commandExample } from "./examples.ts";

export const misreadArgument: Rule = {
  id: "misread-argument",
  severity: "warning",
  docs: () => ({
    summary: t(
      'Claude Code will put an argument in place of an amount or a piece of code, or "$1" is taken for the first argument.',
    ),
    why: t(
      'In a command or a skill "$0" is the first word typed and "$1" the second, in code blocks too. So "$1,200" reaches the model as the second word and ",200". A skill that takes no arguments is not reported.',
    ),
    fix: t('Escapes the dollar sign, or counts the arguments from "$0".'),
  }),
  example: commandExample(
    "Audit $ARGUMENTS. Flag any sum over $1,200.",
    "Audit $ARGUMENTS. Flag any sum over \\$1,200.",
  ),
};
