import assert from "node:assert/strict";
import * as vscode from "vscode";
import { open, serverProcess, until, write } from "./workspace.ts";

const HEDGE = "Maybe check the totals.";
const ORDER = "Check the totals.";
const CHAIN = `## Role 1: Invoice auditor
${HEDGE}
Pass to the next role:
Total: [amount]

## Role 2: Head of accounts payable
Decide on one exact amount, write the final reply and close the task.
`;

function findings({ uri }: vscode.TextDocument) {
  return vscode.languages.getDiagnostics(uri).filter(({ source }) => source?.toLowerCase() === "rolechain");
}

function finding(document: vscode.TextDocument, rule: string) {
  return findings(document).find(({ code }) => (typeof code === "object" ? code.value : code) === rule);
}

/** Waits for the finding, applies its first quick-fix, and waits for the finding to go. */
async function fix(document: vscode.TextDocument, rule: string) {
  const { range } = await until(`${rule} in ${document.fileName}`, () => finding(document, rule));
  const edit = await until(`a fix for ${rule}`, async () => {
    const actions = await vscode.commands.executeCommand<vscode.CodeAction[]>(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      "quickfix",
      10,
    );
    const { message } = finding(document, rule) ?? {};
    const own = actions.filter(
      (action) => action.edit && !action.diagnostics?.every((other) => other.message !== message),
    );
    return (own.find((action) => action.isPreferred) ?? own[0])?.edit;
  });
  assert.ok(await vscode.workspace.applyEdit(edit));
  await until(`${rule} to clear`, () => !finding(document, rule));
}

const AGENT = `---\nname: invoice-auditor\ndescription: Audits supplier invoices.\n---\nYou audit supplier invoices.\n${HEDGE}\n`;

const FORMATS = [
  { format: "a role file", name: "audit.roles.md", text: CHAIN, languages: ["rolechain"] },
  {
    format: "a Claude Code subagent",
    name: ".claude/agents/auditor.md",
    text: AGENT,
    languages: ["chatagent", "markdown"],
  },
  {
    format: "a VS Code custom agent",
    name: ".github/agents/auditor.agent.md",
    text: AGENT,
    languages: ["chatagent", "markdown"],
  },
  {
    format: "a prompt file",
    name: "audit.prompt.md",
    text: `You audit supplier invoices.\n${HEDGE}\n`,
    languages: ["prompt", "markdown"],
  },
  {
    format: "a plugin's agent",
    name: "plugin/agents/auditor.md",
    text: AGENT,
    languages: ["markdown"],
    beside: { "plugin/.claude-plugin/plugin.json": '{ "name": "audit" }' },
  },
  {
    format: "a crew in YAML",
    name: "crew/config/tasks.yaml",
    text: `audit:\n  description: >\n    ${HEDGE}\n  expected_output: A table of totals. # kept\n  agent: auditor\n`,
    languages: ["yaml"],
    beside: {
      "crew/config/agents.yaml":
        "auditor:\n  role: Invoice auditor\n  goal: Find wrong totals\n  backstory: You audit supplier invoices.\n",
    },
  },
  {
    format: "a crew in JSONC",
    name: "json-crew/crew.jsonc",
    text: `{\n  // kept\n  "name": "Audit",\n  "agents": ["auditor"],\n  "tasks": [{ "name": "audit", "description": "${HEDGE}", "expected_output": "A table of totals.", "agent": "auditor" }]\n}\n`,
    languages: ["jsonc"],
    beside: {
      "json-crew/agents/auditor.jsonc":
        '{ "role": "Invoice auditor", "goal": "Find wrong totals", "backstory": "You audit supplier invoices." }',
    },
  },
  {
    format: "a file that the config includes",
    name: "team/texts/audit.txt",
    text: CHAIN,
    languages: ["plaintext"],
    beside: { "team/.rolechain.json": '{ "include": ["texts/*.txt"] }' },
  },
];

describe("a finding and its fix", () => {
  for (const { format, name, text, languages, beside = {} } of FORMATS) {
    it(`in ${format}`, async () => {
      for (const [path, content] of Object.entries<string | undefined>(beside)) write(path, content ?? "");
      const document = await open(name, text);
      await fix(document, "hedging");
      assert.equal(document.getText(), text.replace(HEDGE, ORDER));
      assert.ok(languages.includes(document.languageId), document.languageId);
      await document.save();
    });
  }

  it("in a prompt pasted into an untitled file", async () => {
    const pasted = await vscode.workspace.openTextDocument({ content: CHAIN, language: "plaintext" });
    await vscode.window.showTextDocument(pasted);
    const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>(
      "vscode.executeCodeLensProvider",
      pasted.uri,
    );
    const offer = lenses.find(({ command }) => command?.command === "rolechain.useAsPrompt")?.command;
    assert.ok(offer);
    await vscode.commands.executeCommand(offer.command, pasted.uri);
    await fix(pasted, "hedging");
    await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  });
});

describe("the language server", () => {
  it("says nothing about other Markdown", async () => {
    const notes = await open("docs/agents/notes.md", CHAIN);
    const later = await open("later.roles.md", CHAIN);
    await until("a finding in the file opened later", () => finding(later, "hedging"));
    assert.deepEqual(findings(notes), []);
  });

  it("comes back after a crash", async () => {
    const document = await open("crash.roles.md", CHAIN.replace(HEDGE, ORDER));
    process.kill(await until("the server's process", serverProcess), "SIGKILL");
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(1, 0), "Maybe list the suppliers.\n");
    await vscode.workspace.applyEdit(edit);
    await until("a finding from the new server", () => finding(document, "hedging"));
    await document.save();
  });
});
