import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";
import type { Input, Role } from "../model/chain.ts";
import { receivedBy } from "../model/flow.ts";

const chainWith = (permission: string): string => `---
inputs:
  email: { untrusted: true }
roles:
  Filing clerk:
    tools: { files/write_file: ${permission} }
---
Role 1: Filing clerk
File this email under its sender: {{email}}
`;

export const untrustedToTool: Rule = {
  id: "untrusted-to-tool",
  severity: "warning",
  docs: () => ({
    summary: t("Untrusted input can reach a role whose tools run without asking."),
    why: t(
      "Whoever wrote that input can hide orders in it, and they travel on through every handoff. Set the tool to ask, or narrow the role's receives so that the input does not reach it.",
    ),
  }),
  example: { flagged: chainWith("allow"), clean: chainWith("ask") },

  *check(chain) {
    if (!chain.inputs.some(({ settings }) => settings?.untrusted)) return;
    const tainted = new Map<Role, Input>();
    for (const role of chain.roles) {
      const { inputs, roles } = receivedBy(chain, role);
      const input =
        inputs.find(({ settings }) => settings?.untrusted) ??
        roles.flatMap((source) => tainted.get(source.role) ?? [])[0];
      if (!input) continue;
      tainted.set(role, input);
      for (const { name, permission } of role.settings?.tools ?? []) {
        if (permission !== "allow") continue;
        yield {
          span: name.span,
          message: t(
            'The untrusted input "{0}" reaches "{1}", where {2} is allowed. Set the tool to "ask".',
            input.name.text,
            role.name.text,
            name.text,
          ),
        };
      }
    }
  },
};
