// The files that the examples of these rules are made from.
import type { Rule } from "../../lint/rule.ts";

type Example = NonNullable<Rule["example"]>;

/** A subagent, before and after, by the lines of its front matter. */
export function subagentExample(flagged: string, clean: string): Example {
  const file = (settings: string): string =>
    `---\n${settings}\n---\nYou are a tax auditor. Return only the corrected invoice.\n`;
  return { path: ".claude/agents/tax-auditor.md", flagged: file(flagged), clean: file(clean) };
}

/** A command, before and after, in a project that has one agent and one other command. */
export function commandExample(flagged: string, clean: string): Example {
  return {
    path: ".claude/commands/audit.md",
    flagged: `${flagged}\n`,
    clean: `${clean}\n`,
    beside: {
      ".claude/agents/tax-auditor.md":
        "---\nname: tax-auditor\ndescription: Audits invoices.\ntools: Read\n---\nReturn a verdict: CORRECT or FAULTY.\n",
      ".claude/commands/send-invoice.md": "Send the invoice.\n",
    },
  };
}

/** A VS Code agent whose handoff has one fault, by the lines below the handoff's label. */
export function handoffExample(flagged: string[]): Example {
  const file = (lines: string[]): string =>
    `---\nname: Tax auditor\nhandoffs:\n  - ${["label: Send", ...lines].join("\n    ")}\n---\nAudit the invoice. Return only the corrected invoice.\n`;
  return {
    path: ".github/agents/auditor.agent.md",
    flagged: file(flagged),
    clean: file(["agent: Billing clerk", "prompt: Send it."]),
    beside: { ".github/agents/clerk.agent.md": "---\nname: Billing clerk\n---\nSend the invoice.\n" },
  };
}

type Settings = Record<string, string>;

/** A crew's task, before and after, by the settings in which it differs from a sound one. */
export function taskExample(flagged: Settings, clean: Settings = {}): Example {
  const sound = {
    description: "Audit the invoice of {client}.",
    expected_output: "A table with the columns Item, Amount and Tax.",
    agent: "auditor",
  };
  const file = (settings: Settings): string =>
    `audit:\n${Object.entries({ ...sound, ...settings })
      .map(([key, value]) => `  ${key}: ${value}\n`)
      .join("")}`;
  const agents = "auditor:\n  role: Tax auditor\n  goal: Find errors in invoices.\n  backstory: You audit invoices.\n";
  return {
    path: "config/tasks.yaml",
    flagged: file(flagged),
    clean: file(clean),
    beside: { "config/agents.yaml": agents },
  };
}
