import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";
import type { Leftover } from "../model/chain.ts";

export const templateLeftover: Rule = {
  id: "template-leftover",
  severity: "warning",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("A template's slot still stands as a role name, a field name or an instruction."),
    why: t("The model would take the slot for the text itself, and invent a role or a task to match it."),
  }),
  example: {
    flagged: "Role 1: [ROLE NAME]\nCheck the totals.\n",
    clean: "Role 1: Bookkeeper\nCheck the totals.\n",
  },

  *check({ leftovers = [] }) {
    for (const leftover of leftovers) yield { span: leftover.slot.span, message: messageOf(leftover) };
  },
};

function messageOf({ slot, place }: Leftover): string {
  if (place === "role-name") return t("{0} is left from a template. Name the role's speciality.", slot.text);
  if (place === "field-name") return t("{0} is left from a template. Name the field.", slot.text);
  return t("{0} is left from a template. Write the instruction in its place.", slot.text);
}
