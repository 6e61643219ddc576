import { t } from "@vscode/l10n";
import { nameKey } from "../language/names.ts";
import type { Rule } from "../lint/rule.ts";
import type { Role } from "../model/chain.ts";

export const duplicateName: Rule = {
  id: "duplicate-name",
  severity: "warning",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("Two roles have one name or one number, or a handoff names a field twice."),
    why: t(
      "A setting or a reference reaches only the first of them. A role that comes back later under its own name, and that nothing refers to, is only noted.",
    ),
  }),
  example: {
    flagged: "Role 1: Editor\nPass on: title, text.\n\nRole 2: Editor\nWrite the final text.\n",
    clean: "Role 1: Writer\nPass on: title, text.\n\nRole 2: Editor\nWrite the final text.\n",
  },

  *check({ roles, references }) {
    const byName = new Map<string, Role>();
    const numbers = new Set<number>();
    for (const [index, role] of roles.entries()) {
      const { name, number } = role;
      const namesake = byName.get(nameKey(name.text));
      if (namesake) {
        const isNamed = references.some(
          ({ form, target }) => form === "setting" && target?.kind === "role" && target.role === namesake,
        );
        // One actor may well be given several steps.
        if (isNamed || !(role.actor || role.step))
          yield {
            span: name.span,
            message: t('Another role is already named "{0}". Give each its own name.', name.text),
            atMost: isNamed || namesake === roles[index - 1] ? undefined : "info",
          };
      } else if (number !== undefined && numbers.has(number) && numbers.size > 1) {
        yield { span: role.header, message: t("Another role already has the number {0}. Renumber the roles.", number) };
      }
      if (!namesake) byName.set(nameKey(name.text), role);
      if (number !== undefined) numbers.add(number);
      for (const field of role.handoff?.repeated ?? []) {
        yield {
          span: field.span,
          message: t('This handoff already has a field named "{0}". Rename or remove one.', field.text),
        };
      }
    }
  },
};
