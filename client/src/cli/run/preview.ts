import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { styled } from "#host";
import { dollars, indented, type Line, listed, type Mode, type Preview, type RolePreview } from "#runtime";

export function previewLines(plan: Plan, preview: Preview): Line[] {
  const { provider, mode, tokens, usd, budget, consents } = preview;
  const limits = listed(budget?.tokens && t("tokens: {0}", budget.tokens), budget?.usd && dollars(budget.usd));
  const estimate = t("Estimated tokens: {0} in, {1} out", tokens.input, tokens.output);
  const notes = [
    usd === undefined ? estimate : `${estimate} (${dollars(usd)})`,
    ...(limits ? [t("Budget: {0}", limits)] : []),
    ...consents.map(({ name, detail, granted }) => {
      const heading = granted ? t("Agreed to: {0}", name) : t("Needs your consent: {0}", name);
      return detail === name ? heading : `${heading}\n${indented(detail)}`;
    }),
  ];
  return [
    [styled("bold", plan.name), styled("dim", `  ${t("provider: {0}, mode: {1}", provider, mode)}`)],
    ...preview.roles.flatMap((role, index) => roleLines(role, index, mode)),
    ...notes.map((note) => [note]),
  ];
}

function roleLines(role: RolePreview, index: number, mode: Mode): Line[] {
  const handoffs = role.receives.roles.map((source) =>
    source.fields ? `${source.role} (${source.fields.join(", ")})` : source.role,
  );
  const received = [...role.receives.inputs, ...handoffs];
  const tools = role.tools.map(({ name, permission }) => `${name} (${permission})`);
  const details = [
    received.length > 0 && t("receives: {0}", received.join(", ")),
    tools.length > 0 && t("tools: {0}", tools.join(", ")),
    role.tools.some(({ permission }) => permission === "allow") &&
      t("once it has read untrusted text or a tool's result, it asks before each call that you have not waived"),
    role.gates.length > 0 && t("gates: {0}", role.gates.join(", ")),
    role.returnsTo && t("may send the work back to: {0}", role.returnsTo),
    mode === "chain" && t("tokens: about {0} in, {1} out", role.tokens.input, role.tokens.output),
  ];
  return [
    [`${index + 1}. ${role.name}`, styled("dim", `  ${role.agent ?? role.model ?? ""}`.trimEnd())],
    ...details.flatMap((detail) => (detail ? [[styled("dim", `   ${detail}`)]] : [])),
  ];
}
