import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/cli.ts";
import { eventually, startEditor } from "../support/lsp.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";

const [AUDITOR, AUDIT] = [".claude/agents/auditor.md", ".claude/commands/audit.md"];
const agent = (name: string) =>
  `---\nname: ${name}\ndescription: Audits tax returns.\n---\nYou audit tax returns. Return a list of errors.\n`;
const PROJECT = {
  ".git/HEAD": "",
  [AUDITOR]: agent("auditor"),
  ".claude/agents/clerk.md": agent("clerk"),
  [AUDIT]: '---\ndescription: Audit a return.\n---\nCall Task with subagent_type: "auditor" and show its list.\n',
  "trip.roles.md": HEDGED,
};
const TRIP = { "trip.roles.md": ["hedging"] };
const UNKNOWN = { ...TRIP, [AUDIT]: ["unknown-agent"] };

async function openProject(files: Record<string, string> = PROJECT, initialize = {}) {
  const editor = await startEditor(files, initialize);
  const at = (name: string) => join(editor.folder, name);
  const report = (...names: string[]) =>
    editor.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: names.map((name) => ({ uri: editor.uriOf(name), type: 2 })),
    });
  const listed = () =>
    Object.fromEntries(
      [...editor.published]
        .filter(([, { diagnostics }]) => diagnostics.length > 0)
        .map(([uri, { diagnostics }]) => [
          relative(editor.folder, fileURLToPath(uri)).replaceAll("\\", "/"),
          diagnostics.map(({ code }) => code ?? "config"),
        ]),
    );
  return {
    ...editor,
    at,
    report,
    lists: (expected: object) => eventually(() => expect(listed()).toEqual(expected)),
    write(name: string, text: string) {
      mkdirSync(dirname(at(name)), { recursive: true });
      writeFileSync(at(name), text);
      report(name);
    },
    remove(name: string) {
      rmSync(at(name), { recursive: true });
      report(name);
    },
    move(from: string, to: string) {
      renameSync(at(from), at(to));
      report(from, to);
    },
  };
}

test("lists what a plain lint finds, with no file open", async () => {
  const editor = await openProject({
    ...PROJECT,
    [AUDITOR]: agent("inspector-general"),
    ".gitignore": "build/\n",
    ".rolechain.json": '{ "include": ["prompts"], "exclude": ["old"] }',
    "build/a.roles.md": HEDGED,
    "node_modules/kit/a.roles.md": HEDGED,
    "old/a.roles.md": HEDGED,
    "notes.md": HEDGED,
    "prompts/a.txt": HEDGED,
    "binary.roles.md": "\0\0\0\0\0\0\0\0\0",
    "team/.rolechain.json": '{ "rules": { "hedging": "off" } }',
    "team/a.roles.md": HEDGED,
  });
  symlinkSync(editor.at("prompts"), editor.at("shared"), "junction");
  editor.report("shared");
  const { findings } = JSON.parse((await runCli(["lint", "--format", "json"], { cwd: editor.folder })).stdout);
  expect(findings.map(({ file }) => file)).toEqual([AUDIT, "binary.roles.md", "prompts/a.txt", "trip.roles.md"]);
  await editor.lists(Object.fromEntries(findings.map(({ file, rule }) => [file, [rule]])));
});

test("marks the step whose agent is deleted or renamed, until it is back", async () => {
  const editor = await openProject();
  await editor.lists(TRIP);
  editor.remove(AUDITOR);
  await editor.lists(UNKNOWN);
  editor.write(".claude/agents/tax/new.md", agent("auditor"));
  await editor.lists(TRIP);
  editor.write(".claude/agents/tax/new.md", agent("inspector"));
  await editor.lists(UNKNOWN);
});

test("takes an agent for deleted though it is still open", async () => {
  const plan = ".github/agents/plan.agent.md";
  const editor = await openProject({
    "trip.roles.md": HEDGED,
    [plan]: "---\nhandoffs:\n  - { label: Go, agent: auditor, prompt: Go. }\n---\nYou plan tax audits.\n",
    ".github/agents/audit.agent.md": agent("auditor"),
  });
  editor.open(".github/agents/audit.agent.md");
  await editor.lists(TRIP);
  editor.remove(".github/agents/audit.agent.md");
  await editor.lists({ ...TRIP, [plan]: ["unknown-agent"] });
  editor.write(".github/agents/audit.agent.md", agent("auditor"));
  await editor.lists(TRIP);
});

test("follows files and whole folders that are added, changed, moved and deleted", async () => {
  const editor = await openProject({ "trip.roles.md": HEDGED });
  await editor.lists(TRIP);
  editor.write("trip.roles.md", CLEAN);
  editor.write("a/b/новый #1.roles.md", HEDGED);
  await editor.lists({ "a/b/новый #1.roles.md": ["hedging"] });
  editor.move("a", "c");
  await editor.lists({ "c/b/новый #1.roles.md": ["hedging"] });
  editor.remove("c");
  await editor.lists({});
});

test("follows the config and what git ignores", async () => {
  const editor = await openProject({ ...PROJECT, "notes.md": HEDGED });
  await editor.lists(TRIP);
  editor.write(".rolechain.json", '{ "include": ["notes.md"] }');
  await editor.lists({ ...TRIP, "notes.md": ["hedging"] });
  editor.write(".gitignore", "trip.*\n");
  await editor.lists({ "notes.md": ["hedging"] });
  editor.write(".rolechain.json", '{ "inclde": [] }');
  await editor.lists({ ".rolechain.json": ["config"] });
  editor.remove(".rolechain.json");
  await editor.lists({});
});

test("follows unsaved text, and goes back to the disk when the document closes", async () => {
  const editor = await openProject();
  await editor.lists(TRIP);
  editor.open(AUDITOR, agent("inspector-general"));
  editor.open("trip.roles.md", CLEAN);
  await editor.lists({ [AUDIT]: ["unknown-agent"] });
  editor.change(AUDITOR, { text: agent("auditor") });
  await editor.lists({});
  editor.change(AUDITOR, { text: agent("inspector-general") });
  await editor.lists({ [AUDIT]: ["unknown-agent"] });
  editor.close(AUDITOR);
  editor.close("trip.roles.md");
  await editor.lists(TRIP);
});

test("lists a file once, when the editor spells its URI in another way", async () => {
  const editor = await openProject({ "a@b.roles.md": HEDGED });
  await editor.lists({ "a@b.roles.md": ["hedging"] });
  const uri = editor.uriOf("a@b.roles.md").replace("@", "%40");
  editor.open(uri, HEDGED, "rolechain");
  expect([await editor.rules(uri), await editor.rules("a@b.roles.md")]).toEqual([["hedging"], []]);
});

test("looks at the disk by itself for an editor that reports no changes", async () => {
  const editor = await openProject(PROJECT, { capabilities: {} });
  await editor.lists(TRIP);
  rmSync(editor.at(AUDITOR));
  await editor.lists(UNKNOWN);
});

test("finds a change that the editor's watcher has missed, in a folder that is no repository", async () => {
  const { ".git/HEAD": _, ...files } = PROJECT;
  const editor = await openProject({ ...files, ".github/agents/review.agent.md": agent("Reviewer") });
  await editor.lists(TRIP);
  rmSync(editor.at(AUDITOR));
  await editor.lists(UNKNOWN);
});

test("follows the folders of the workspace", async () => {
  const editor = await openProject(PROJECT, { capabilities: { workspace: { workspaceFolders: true } } });
  await editor.lists(TRIP);
  const other = tempFolder({ "b.roles.md": HEDGED });
  const [added, removed] = [other, editor.folder].map((path) => [{ uri: pathToFileURL(path).href, name: "x" }]);
  editor.connection.sendNotification("workspace/didChangeWorkspaceFolders", { event: { added, removed } });
  await editor.lists({ [relative(editor.folder, join(other, "b.roles.md")).replaceAll("\\", "/")]: ["hedging"] });
});

test("lists a file that the person chose as a role file, until that is undone", async () => {
  const editor = await openProject({ ...PROJECT, "notes.txt": HEDGED });
  const choose = (...uris: string[]) => editor.connection.sendNotification("rolechain/roleFiles", { uris });
  const elsewhere = pathToFileURL(join(tempFolder({ "a.md": HEDGED }), "a.md")).href;
  choose(editor.uriOf("notes.txt"), editor.uriOf("gone.md"), elsewhere);
  await editor.lists({ ...TRIP, "notes.txt": ["hedging"] });
  expect(await editor.diagnostics("notes.txt")).toEqual(await editor.diagnostics("trip.roles.md"));
  choose();
  await editor.lists(TRIP);
});

test("lists only the open files when asked to", async () => {
  const editor = await openProject(PROJECT, { initializationOptions: { problems: "openFiles" } });
  editor.open("trip.roles.md");
  await editor.lists(TRIP);
  editor.close("trip.roles.md");
  await editor.lists({});
});
