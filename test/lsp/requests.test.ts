import { expect, test } from "vitest";
import { CREW } from "../support/chains.ts";
import { startEditor } from "../support/lsp.ts";
import { CLEAN, HEDGED, SUBAGENT } from "../support/prompts.ts";

const FILE = "trip.roles.md";

async function openChain(text: string, name = FILE) {
  const editor = await startEditor({ [FILE]: "saved long ago" });
  editor.open(name, text, "rolechain");
  const uri = editor.uriOf(name);
  return {
    editor,
    plan: () => editor.connection.sendRequest("rolechain/plan", { uri }),
    edit: async (edit: object) =>
      editor.applyEdits(name, await editor.connection.sendRequest("rolechain/edit", { uri, edit })),
  };
}

test("plans the unsaved text, and names an untitled document by its URI", async () => {
  expect(await (await openChain(CLEAN)).plan()).toMatchObject({ plan: { roles: { length: 2 } }, blockers: [] });
  expect((await (await openChain(CLEAN, "untitled:Untitled-1")).plan()).plan.file).toBe("untitled:Untitled-1");
});

test("has no plan for a closed document or another tool's file", async () => {
  const editor = await startEditor();
  editor.open(".claude/agents/a.md", SUBAGENT);
  for (const name of [FILE, ".claude/agents/a.md"]) {
    expect(await editor.connection.sendRequest("rolechain/plan", { uri: editor.uriOf(name) })).toBeNull();
  }
});

test("draws a crew with places in both of its files, and has no plan for it", async () => {
  const editor = await startEditor(CREW);
  editor.open("config/tasks.yaml", CREW["config/tasks.yaml"], "yaml");
  const params = { uri: editor.uriOf("config/tasks.yaml") };
  const { roles, places } = await editor.connection.sendRequest("rolechain/diagram", params);
  expect(places[roles[0].name.place].uri).toBe(params.uri);
  expect(places[roles[0].actors[0].source.place].uri).toBe(editor.uriOf("config/agents.yaml"));
  expect(await editor.connection.sendRequest("rolechain/plan", params)).toBeNull();
});

test("switches keep and approve on and off again", async () => {
  const { editor, plan, edit } = await openChain(CLEAN);
  const distance = { role: "Freight dispatcher", field: "Distance" };
  const set = async (on: boolean) => {
    await edit({ kind: "keep", value: { input: "address" }, on });
    await edit({ kind: "keep", value: distance, on });
    await edit({ kind: "approve", role: "Fleet cost accountant", on });
  };
  await set(true);
  expect((await plan()).plan).toMatchObject({
    keep: [{ input: "address" }, distance],
    roles: [{ approve: false }, { approve: true }],
  });
  await set(false);
  expect(editor.text(FILE)).toBe(CLEAN);
});

test("stops keeping a field that is listed under its full name", async () => {
  const { editor, edit } = await openChain(`---\nkeep: [Freight dispatcher.Distance]\n---\n${CLEAN}`);
  await edit({ kind: "keep", value: { role: "Freight dispatcher", field: "Distance" }, on: false });
  expect(editor.text(FILE)).toBe(CLEAN);
});

test("applies what a model proposed", async () => {
  const { editor, plan, edit } = await openChain(HEDGED.replace(/Pass to.*\[number\]\n/s, ""));
  await edit({
    kind: "replace",
    range: editor.rangeOf(FILE, "Maybe pick the van and the route."),
    text: "Book a van.",
  });
  await edit({ kind: "add-handoff", role: "Freight dispatcher", fields: [{ name: "Van" }, { name: "Distance" }] });
  await edit({ kind: "rename-role", role: "Freight dispatcher", name: "Van fleet planner" });

  expect(editor.text(FILE)).toContain("\nBook a van.\n");
  expect((await plan()).plan.roles[0]).toMatchObject({
    name: "Van fleet planner",
    handoff: [{ name: "Van" }, { name: "Distance" }],
  });
  expect(await editor.rules(FILE)).toEqual([]);
});

test("says why an edit cannot be made", async () => {
  const { edit } = await openChain(`---\nkeep: [address\n---\n${CLEAN}`);
  await expect(edit({ kind: "approve", role: "Pilot", on: true })).rejects.toThrow(
    'no longer has a role named "Pilot"',
  );
  await expect(edit({ kind: "approve", role: "Freight dispatcher", on: true })).rejects.toThrow("Mend any errors");
});

test("mends a draft", async () => {
  const { connection } = await startEditor();
  expect(await connection.sendRequest("rolechain/mend", { text: HEDGED })).toEqual({ text: CLEAN, findings: [] });
});

test("adds the closing order that a model worded", async () => {
  const { editor, edit } = await openChain(HEDGED.replace(/Price the trip.*/s, "Think it over.\n"));
  expect(await editor.rules(FILE)).toContain("missing-closure");
  await edit({ kind: "add-closure", role: "Fleet cost accountant", order: "Write the final quote." });
  expect(editor.text(FILE)).toMatch(/Think it over\.\nWrite the final quote\.\n$/);
  expect(await editor.rules(FILE)).not.toContain("missing-closure");
});
