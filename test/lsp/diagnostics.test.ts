import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TASKS, task } from "../rules/loaders/samples.ts";
import { eventually, startEditor } from "../support/lsp.ts";
import { CLEAN, HEDGED, SUBAGENT } from "../support/prompts.ts";

const FILE = "trip.roles.md";
const agent = (name: string, rest = "") =>
  `---\nname: ${name}\n${rest}---\nYou audit tax returns. Return a list of errors.\n`;
const PLANNER = agent("Planner", "handoffs:\n  - { label: Go, agent: Auditor, prompt: Audit it. }\n");

test("follows typing, and clears the findings when the document closes", async () => {
  const editor = await startEditor();
  editor.open(FILE, CLEAN);
  expect(await editor.diagnostics(FILE)).toEqual([]);

  editor.change(FILE, { range: editor.rangeOf(FILE, "Pick"), text: "🚚 Maybe pick" });
  const [finding] = await editor.diagnostics(FILE);
  expect(finding).toMatchObject({ code: "hedging", source: "rolechain", severity: 2 });
  expect(editor.textAt(FILE, finding.range)).toBe("Maybe");

  editor.close(FILE);
  await eventually(async () => expect(await editor.rules(FILE)).toEqual([]));
});

test("links a finding to its section of the reference on disk", async () => {
  const editor = await startEditor();
  editor.open(FILE, HEDGED);
  const link = new URL((await editor.diagnostics(FILE))[0].codeDescription.href);
  expect(readFileSync(link, "utf8").split("\n")[Number(link.hash.slice(2)) - 1]).toBe("## hedging");
});

test("says nothing of other Markdown and YAML, or of a file's old versions", async () => {
  const editor = await startEditor();
  editor.open("notes.md", HEDGED);
  editor.open("deploy/agents.yaml", "agents: [maybe]\n", "yaml");
  editor.open("git:/project/trip.roles.md?HEAD", HEDGED, "rolechain");
  editor.open(".claude/agents/auditor.md", SUBAGENT);

  expect(await editor.diagnostics(".claude/agents/auditor.md")).toMatchObject([{ code: "hedging", severity: 3 }]);
  expect([...editor.published.keys()]).toEqual([editor.uriOf(".claude/agents/auditor.md")]);
  expect(await editor.ask("hover", "notes.md", "Maybe")).toBeNull();
  expect(await editor.actions("notes.md", "Maybe")).toBeNull();
});

test.each(["untitled:Untitled-1", "memfs:/drafts/a.txt"])(
  "lints %s by its language, under the project's config",
  async (uri) => {
    const editor = await startEditor({ ".rolechain.json": '{ "rules": { "hedging": "error" } }' });
    editor.open(uri, HEDGED, "rolechain");
    expect(await editor.diagnostics(uri)).toMatchObject([{ code: "hedging", severity: 1 }]);
  },
);

test("updates a file when its neighbour is edited, closed unsaved, or changed on disk", async () => {
  const [planner, auditor] = [".github/agents/planner.agent.md", ".github/agents/second.agent.md"];
  const editor = await startEditor({ [planner]: PLANNER, [auditor]: agent("Auditor") });
  const expectUnknown = (isUnknown: boolean) =>
    eventually(async () => expect((await editor.rules(planner)).includes("unknown-agent")).toBe(isUnknown));
  editor.open(planner);
  await expectUnknown(false);

  editor.open(auditor, agent("Inspector"));
  await expectUnknown(true);
  editor.close(auditor);
  await expectUnknown(false);

  rmSync(join(editor.folder, auditor));
  editor.connection.sendNotification("workspace/didChangeWatchedFiles", {
    changes: [{ uri: editor.uriOf(auditor), type: 3 }],
  });
  await expectUnknown(true);
  expect(editor.asked.map(({ method }) => method)).toContain("client/registerCapability");
});

test("updates a crew's tasks as its agents are edited", async () => {
  const editor = await startEditor({ ...TASKS.neighbours, [TASKS.path]: task("mix", "agent: miller") });
  editor.open(TASKS.path, undefined, "yaml");
  editor.open("config/agents.yaml", undefined, "yaml");
  expect(await editor.rules(TASKS.path)).toEqual([]);

  editor.change("config/agents.yaml", { range: editor.rangeOf("config/agents.yaml", "miller"), text: "grinder" });
  await eventually(async () => expect(await editor.rules(TASKS.path)).toEqual(["unknown-agent"]));
});

test("reloads the config, and shows its errors until they are mended", async () => {
  const editor = await startEditor();
  const saveConfig = (text: string) => {
    writeFileSync(join(editor.folder, ".rolechain.json"), text);
    const changes = [{ uri: editor.uriOf(".rolechain.json"), type: 2 }];
    editor.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
  };
  editor.open(FILE, HEDGED);
  expect(await editor.rules(FILE)).toEqual(["hedging"]);

  saveConfig('{ "rules": { "hedgng": "off" } }');
  const [problem] = await editor.diagnostics(".rolechain.json");
  expect(problem).toMatchObject({
    message: expect.stringContaining('Did you mean "hedging"'),
    range: { start: { character: 13 } },
  });
  expect((await editor.diagnostics(FILE)).map(({ message }) => message)).toEqual([
    expect.stringContaining("linted without it"),
    expect.stringContaining("Maybe"),
  ]);

  saveConfig('{ "rules": { "hedging": "off" } }');
  await eventually(async () =>
    expect([await editor.rules(FILE), await editor.rules(".rolechain.json")]).toEqual([[], []]),
  );
});

test("lints what the config includes, and not what it excludes", async () => {
  const editor = await startEditor({ ".rolechain.json": '{ "include": ["prompts"], "exclude": ["old"] }' });
  editor.open("old/a.roles.md", HEDGED);
  editor.open("prompts/a.txt", HEDGED, "plaintext");
  expect([await editor.rules("old/a.roles.md"), await editor.rules("prompts/a.txt")]).toEqual([[], ["hedging"]]);
});

test("refuses a text that the editor decoded wrongly", async () => {
  const editor = await startEditor();
  editor.open(FILE, "\ufffd\ufffd\ufffd\ufffd 1: \ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\n");
  expect(await editor.rules(FILE)).toEqual(["unreadable-file"]);
});

test("ends with code 0 when it is shut down", async () => {
  const { connection, ended } = await startEditor();
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});
