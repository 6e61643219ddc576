import { t } from "@vscode/l10n";
import { type Rule, ruleById, rules, severityOf } from "#compiler";
import { styled, UsageError } from "#host";
import { nearestName } from "#language";
import { print } from "./terminal.ts";

export function explainCommand(id: string | undefined): void {
  if (id === undefined) listRules();
  else explain(ruleNamed(id));
}

function listRules(): void {
  const width = Math.max(...rules.map(({ id }) => id.length));
  for (const { id, docs } of rules) print(styled("bold", id.padEnd(width)), "  ", docs().summary);
}

function ruleNamed(id: string): Rule {
  const rule = ruleById(id);
  if (rule) return rule;
  const ids = rules.map((each) => each.id);
  const nearest = nearestName(id, ids);
  if (nearest) throw new UsageError(t('No rule is named "{0}". Did you mean "{1}"?', id, nearest));
  throw new UsageError(t('No rule is named "{0}". Use one of: {1}.', id, ids.join(", ")));
}

function explain(rule: Rule): void {
  const { summary, why, fix } = rule.docs();
  print(styled("bold", rule.id), " ", styled("dim", `(${severityOf(rule)})`), `\n\n${summary} ${why}`);
  if (fix) print("\n", t("Fix: {0}", fix));
  if (!rule.example) return;
  const { flagged, clean, path, beside = {} } = rule.example;
  for (const [name, text] of Object.entries(beside)) printSample(t("Given {0}:", name), text);
  printSample(path ? t("Reported, in {0}:", path) : t("Reported:"), flagged);
  printSample(t("Not reported:"), clean);
}

function printSample(title: string, text: string): void {
  print("\n", styled("bold", title), "\n", text.trimEnd().replace(/^(?=.)/gm, "  "));
}
