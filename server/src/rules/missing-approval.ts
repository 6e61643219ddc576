import { t } from "@vscode/l10n";
import { hasPhrase } from "../language/phrases.ts";
import { rangeOf } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Fix, Role } from "../model/chain.ts";
import { sentencesOf } from "../model/sentences.ts";
import { ordersWith, verbEnd } from "../prose/orders.ts";
import { excerpt } from "./support/excerpt.ts";

const BODY =
  "Role 1: Claims analyst\nPass on: payee, amount.\n\nRole 2: Cashier\nPay the amount and close the claim.\n";

export const missingApproval: Rule = {
  id: "missing-approval",
  severity: "warning",
  docs: () => ({
    summary: t("A role that has tools pays, sends, deletes, signs or prescribes, and no person approves."),
    why: t(
      "Such a call cannot be taken back. A person approves when the tool is set to ask, or when an earlier role has a gate. A gate on the acting role itself opens only after its calls, so that case is noted.",
    ),
    fix: t("Puts a gate on the role before it."),
  }),
  example: {
    flagged: `---\nroles:\n  Cashier:\n    tools: { bank/transfer: allow }\n---\n${BODY}`,
    clean: `---\nroles:\n  Cashier:\n    tools: { bank/transfer: ask }\n---\n${BODY}`,
  },

  *check({ roles }) {
    for (const [index, role] of roles.entries()) {
      const tool = role.settings?.tools?.find(
        ({ name, permission }) => permission === "allow" && !onlyReads(name.text),
      );
      if (!tool || roles.slice(0, index).some(({ settings }) => settings?.approve)) continue;
      for (const sentence of sentencesOf(role)) {
        const { tokens, lexicon, passage } = sentence;
        const [order] = ordersWith(sentence, lexicon.flow.consequentialVerbs);
        // "Send it to the next role" is a handoff.
        if (!order || hasPhrase(tokens, lexicon.results.recipients, order.at)) continue;
        const range = rangeOf(tokens, {
          from: order.at,
          to: verbEnd(sentence, order, lexicon.flow.consequentialVerbs),
        });
        const [verb, name] = [excerpt(sentence, range), tool.name.text];
        yield {
          span: passage.locate(range),
          message: role.settings?.approve
            ? t('"{0}" can happen through {1} before this role\'s gate opens. Set the tool to "ask".', verb, name)
            : t(
                '"{0}" can happen through {1} with no person approving. Set the tool to "ask", or gate an earlier role.',
                verb,
                name,
              ),
          atMost: role.settings?.approve ? "info" : undefined,
          fixes: gateOn(roles[index - 1]),
        };
        break;
      }
    }
  },
};

/** Tools are named in English whatever the prompt's language. */
function onlyReads(tool: string): boolean {
  return /(?:^|\/)(?:read|get|list|search|find|fetch|lookup|view|show|describe)(?![a-z])[^/]*$/.test(tool);
}

function gateOn(role: Role | undefined): Fix[] {
  if (!role) return [];
  const title = t('Have a person approve the result of "{0}"', role.name.text);
  return [{ title, safety: "manual", intents: [{ kind: "set-approve", role, on: true }] }];
}
