// The sentences that every view shows for a finding or a gate.
import { t } from "@vscode/l10n";
import { describeFinding } from "../checkpoint/index.ts";
import type { RunFinding } from "./events.ts";
import type { Consent, GateSubject } from "./gates.ts";
import { describeFaults } from "./reply/faults.ts";

export function describeRunFinding(finding: RunFinding): string {
  switch (finding.kind) {
    case "hedge":
      return t('The answer hedges: "{0}".', finding.text);
    case "missing-part":
      return t('The answer lacks a required part: "{0}".', finding.text);
    case "announcement":
      return t('The answer only says that its result exists, and does not give it: "{0}".', finding.text);
    case "unsupported":
      return t('No source supports "{0}". {1}', finding.text, finding.reason).trim();
    default:
      return describeFinding(finding);
  }
}

/** Why the run waits. The question, message, arguments or command line that goes with it is for the view to show. */
export function describeGate(gate: GateSubject): string {
  switch (gate.kind) {
    case "approve":
      return t("This result needs your approval.");
    case "checkpoint":
      return t("This result does not agree with what the role received.");
    case "verify":
      return t("This result has claims that its sources do not support.");
    case "correction":
      return describeCorrection(gate);
    case "question":
      return t("The role has a question.");
    case "paste":
      return gate.optional
        ? t(
            "The answer falls short. Send this follow-up to the same chat and paste its reply, or approve the answer as it is.",
          )
        : t("Send this message to any chat, and paste its reply.");
    case "tool":
      return describeToolGate(gate);
    case "consent":
      return describeConsent(gate.consent);
  }
}

function describeCorrection({ fields, causes = [] }: Extract<GateSubject, { kind: "correction" }>): string {
  if (causes.some(({ kind }) => kind !== "no-text"))
    return t("The reply cannot be passed on as it is. {0}", describeFaults(causes));
  return fields.length > 0
    ? t("These fields could not be read from the reply: {0}.", fields.join(", "))
    : t("This role's text could not be found in the reply.");
}

function describeToolGate({ tool, reason }: Extract<GateSubject, { kind: "tool" }>): string {
  switch (reason) {
    case "ask":
      return t("The role wants to call {0}.", tool);
    case "not-agreed":
      return t(
        "The role wants to call {0}. The prompt lets it run unasked, and you have not agreed to that yet.",
        tool,
      );
    case "untrusted":
      return t("The role wants to call {0}, after it has read untrusted text.", tool);
    case "interrupted":
      return t("A call to {0} was cut short, and may or may not have taken effect. Approving makes it again.", tool);
  }
}

function describeConsent({ kind, name }: Consent): string {
  return kind === "agent"
    ? t("This prompt sends what the role receives to the agent at {0}. Approve only an address that you trust.", name)
    : t('This project wants to use the MCP server "{0}". Approve only a command or an address that you trust.', name);
}
