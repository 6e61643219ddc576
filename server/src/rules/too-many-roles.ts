import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";

const MOST_ROLES = 5;

const chainOf = (...names: string[]): string =>
  names
    .map((name, index) => {
      const task = index < names.length - 1 ? "Pass on: risk, cost." : "Approve or reject the plan.";
      return `Role ${index + 1}: ${name}\n${task}\n`;
    })
    .join("\n");

export const tooManyRoles: Rule = {
  id: "too-many-roles",
  severity: "warning",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("A chain has more than five roles."),
    why: t(
      "Each handoff is a chance to lose a value. Three roles suit most jobs, and past five the values start to drift.",
    ),
  }),
  example: {
    flagged: chainOf("Surveyor", "Architect", "Lawyer", "Accountant", "Insurer", "Director"),
    clean: chainOf("Surveyor", "Accountant", "Director"),
  },

  *check({ roles }) {
    const surplus = roles[MOST_ROLES];
    if (!surplus) return;
    yield {
      span: surplus.header,
      message: t(
        "Roles in this chain: {0}. Past five, values start to drift. Split the job into two chains.",
        roles.length,
      ),
    };
  },
};
