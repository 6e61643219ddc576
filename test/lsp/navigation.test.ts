import { expect, test } from "vitest";
import { startEditor } from "../support/lsp.ts";
import { CLEAN } from "../support/prompts.ts";

const FILE = "trip.roles.md";
const CHAIN = `---
inputs:
  address: { description: Where the van goes }
keep: [Distance, address]
roles:
  Fleet cost accountant: { returns_to: Freight dispatcher, receives: [Freight dispatcher.Distance] }
---
${CLEAN}`;

async function openChain() {
  const editor = await startEditor();
  editor.open(FILE, CHAIN);
  return editor;
}

test("goes from a slot or a setting to the field, role or input", async () => {
  const editor = await openChain();
  const lineOf = async (needle: string) =>
    CHAIN.split("\n")[(await editor.ask("definition", FILE, needle)).range.start.line];
  expect(await lineOf("{{Dis‸tance}}")).toBe("Distance: [number]");
  expect(await lineOf("returns_to: Fr‸eight")).toBe("## Role 1: Freight dispatcher");
  expect(await lineOf("{‸{address}}")).toContain("Where the van goes");
  expect(await editor.ask("definition", FILE, "Pi‸ck")).toBeNull();
});

test("goes from a crew's task to its agent and its context", async () => {
  const editor = await startEditor({
    "config/agents.yaml":
      "# The crew\nauditor:\n  role: Tax auditor\n  goal: Find errors\n  backstory: Ten years of audits\n",
    "config/tasks.yaml":
      "audit:\n  description: Audit it.\n  expected_output: A list\n  agent: auditor\nreport:\n  description: Report it.\n  expected_output: A memo\n  context: [audit]\n",
  });
  editor.open("config/tasks.yaml", undefined, "yaml");
  expect(await editor.ask("definition", "config/tasks.yaml", "agent: aud‸itor")).toMatchObject({
    uri: editor.uriOf("config/agents.yaml"),
    range: { start: { line: 1 } },
  });
  expect(await editor.ask("definition", "config/tasks.yaml", "[au‸dit]")).toMatchObject({
    range: { start: { line: 0 } },
  });
});

test("goes from a handoff to the agent's file", async () => {
  const editor = await startEditor({ ".github/agents/b.agent.md": "---\nname: Auditor\n---\nAudit it.\n" });
  editor.open(
    ".github/agents/a.agent.md",
    "---\nhandoffs:\n  - { label: Go, agent: Auditor, prompt: Go }\n---\nPlan it.\n",
  );
  const { uri } = await editor.ask("definition", ".github/agents/a.agent.md", "Aud‸itor");
  expect(uri).toBe(editor.uriOf(".github/agents/b.agent.md"));
});

test("finds every mention of a field, front matter included", async () => {
  const editor = await openChain();
  const linesOf = async (includeDeclaration: boolean) =>
    (await editor.ask("references", FILE, "Dis‸tance: [", { context: { includeDeclaration } })).map(
      ({ range }) => range.start.line,
    );
  expect(await linesOf(false)).toEqual([3, 5, 16]);
  expect(await linesOf(true)).toEqual([13, 3, 5, 16]);
});

test("renames over the connection, and gives the reason when it will not", async () => {
  const editor = await openChain();
  expect(await editor.ask("prepareRename", FILE, "{{Dis‸tance}}")).toMatchObject({ placeholder: "Distance" });
  await expect(editor.ask("rename", FILE, "{{Dis‸tance}}", { newName: "van" })).rejects.toThrow("is taken");
  editor.apply(await editor.ask("rename", FILE, "{{Dis‸tance}}", { newName: "Mileage" }));
  expect(editor.text(FILE)).toBe(CHAIN.replaceAll("Distance", "Mileage"));
});

test("completes and explains over the connection", async () => {
  const editor = await openChain();
  const [first] = await editor.ask("completion", FILE, "{{Dis‸tance}}");
  expect(first).toMatchObject({ label: "Distance", textEdit: { newText: "Distance" } });
  expect((await editor.ask("hover", FILE, "{{Dis‸tance}}")).contents.value).toContain("Freight dispatcher");
});

test("outlines and folds the roles", async () => {
  const editor = await openChain();
  const tree = (symbols) =>
    symbols.map(({ name, children }) => (children.length > 0 ? { [name]: tree(children) } : name));
  expect(tree(await editor.ask("documentSymbol", FILE))).toEqual([
    "address",
    { "Freight dispatcher": ["Van", "Distance"] },
    "Fleet cost accountant",
  ]);
  const folds = (await editor.ask("foldingRange", FILE)).map(({ startLine, endLine }) => `${startLine}-${endLine}`);
  expect(folds).toEqual(["0-6", "9-13", "11-13", "15-17"]);
});

const DOUBTFUL = CLEAN.replace("Pick the van", "Measure the distance. Pick the van");

test("asks about a doubtful mention in the editor's preview", async () => {
  const workspaceEdit = { documentChanges: true, changeAnnotationSupport: {} };
  const editor = await startEditor({}, { capabilities: { workspace: { workspaceEdit } } });
  editor.open(FILE, DOUBTFUL);
  const { documentChanges, changeAnnotations } = await editor.ask("rename", FILE, "{{Dis‸tance}}", {
    newName: "Mileage",
  });
  const asked = documentChanges[0].edits.filter(
    ({ annotationId }) => changeAnnotations[annotationId].needsConfirmation,
  );
  expect(asked.map(({ newText }) => newText)).toEqual(["mileage"]);
});

test("tells an editor with no preview which lines it has left", async () => {
  const editor = await startEditor();
  const told = new Promise((resolve) => editor.connection.onNotification("window/showMessage", resolve));
  editor.open(FILE, DOUBTFUL);
  editor.apply(await editor.ask("rename", FILE, "{{Dis‸tance}}", { newName: "Mileage" }));
  expect(editor.text(FILE)).toBe(DOUBTFUL.replaceAll("Distance", "Mileage"));
  expect(await told).toMatchObject({ message: expect.stringContaining("lines: 4.") });
});

test("completes the first key of a new subagent, and explains its tools", async () => {
  const editor = await startEditor();
  const file = ".claude/agents/new.md";
  editor.open(file, "---\nna\n---\n");
  expect(await editor.ask("completion", file, "na‸")).toContainEqual(expect.objectContaining({ label: "name" }));
  editor.change(file, { text: "---\nname: new\ntools: Glob\n---\n" });
  expect((await editor.ask("hover", file, "Glob")).contents.value).toContain("Finds files");
});
