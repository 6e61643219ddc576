import { expect, test } from "vitest";
import { eventually, startEditor } from "../support/lsp.ts";
import { CLEAN, HEDGED, IDLE_COMMENT } from "../support/prompts.ts";

const FILE = "trip.roles.md";
const WITH_ASSIST = { initializationOptions: { commands: ["rolechain.assist"] } };

test("a quick-fix clears its finding, and is tied to the version that it was made for", async () => {
  const editor = await startEditor();
  editor.open(FILE, HEDGED);
  const [fix] = await editor.actions(FILE, "May‸be");
  expect(fix).toMatchObject({ kind: "quickfix", isPreferred: true, diagnostics: [{ code: "hedging" }] });

  editor.apply(fix.edit);
  expect(editor.text(FILE)).toBe(CLEAN);
  expect(await editor.rules(FILE)).toEqual([]);
  expect(() => editor.apply(fix.edit)).toThrow("out of date");
});

test("an editor that knows no versions gets plain changes", async () => {
  const editor = await startEditor({}, { capabilities: {} });
  editor.open(FILE, HEDGED);
  const [fix] = await editor.actions(FILE, "Maybe");
  editor.applyEdits(FILE, fix.edit.changes[editor.uriOf(FILE)]);
  expect(editor.text(FILE)).toBe(CLEAN);
});

test("a fix that needs a value selects the place to type it", async () => {
  const editor = await startEditor();
  editor.open(FILE, CLEAN.replace("Pick the van and the route.", "Keep the fuel cost within a reasonable budget."));
  const fix = (await editor.actions(FILE, "reason‸able", ["quickfix"])).find(({ command }) => command);
  editor.apply(fix.edit);
  await editor.connection.sendRequest("workspace/executeCommand", fix.command);

  const { uri, selection } = editor.asked.find(({ method }) => method === "window/showDocument").params;
  expect(editor.textAt(uri, selection)).toMatch(/\S/);
  editor.change(FILE, { range: selection, text: "$90" });
  expect(await editor.rules(FILE)).toEqual([]);
});

test("fix-all runs only when asked for, and leaves the wording alone", async () => {
  const editor = await startEditor();
  const hedge = (text: string) => text.replace("Price the", "Maybe price the").replaceAll("\n", "\r\n");
  editor.open(FILE, hedge(IDLE_COMMENT));
  expect((await editor.actions(FILE, "‸Plan")).map(({ kind }) => kind)).not.toContain("source.fixAll.rolechain");

  const [fixAll] = await editor.actions(FILE, "‸Plan", ["source.fixAll"]);
  editor.apply(fixAll.edit);
  expect(editor.text(FILE)).toBe(hedge(CLEAN));
  expect(await editor.actions(FILE, "‸Plan", ["source.fixAll.rolechain"])).toEqual([]);
});

test.each(["on this line", "in this file"])("silences a finding %s", async (where) => {
  const editor = await startEditor();
  editor.open(FILE, HEDGED);
  editor.apply((await editor.actions(FILE, "Maybe")).find(({ title }) => title.endsWith(where)).edit);
  expect(await editor.rules(FILE)).toEqual([]);
});

test("offers a model's help only to an editor that has the command", async () => {
  const [plain, assisted] = [await startEditor(), await startEditor({}, WITH_ASSIST)];
  const tasksOf = async (editor: typeof plain) => {
    editor.open(FILE, HEDGED);
    return (await editor.actions(FILE, "Maybe")).flatMap(({ command }) => command?.arguments ?? []);
  };
  expect(await tasksOf(plain)).toEqual([]);

  const [task] = await tasksOf(assisted);
  expect(task).toMatchObject({ kind: "reword-hedge", uri: assisted.uriOf(FILE), role: "Freight dispatcher" });
  expect(assisted.textAt(FILE, task.range)).toBe("Maybe pick the van and the route.");
  expect(task.context).toMatch(/Maybe pick.*Price the trip/s);
});

test.each(["Maybe price", "**Maybe** price"])(
  "in a later role, %s is reworded, with only that role's text",
  async (words) => {
    const editor = await startEditor({}, WITH_ASSIST);
    editor.open(FILE, CLEAN.replace("Price", words));
    const [task] = (await editor.actions(FILE, "May‸be")).flatMap(({ command }) => command?.arguments ?? []);
    expect(editor.textAt(FILE, task.range)).toBe(`${words} the trip from {{Distance}} at $2 a mile.`);
    expect(task.context).toMatch(/^Fleet cost accountant\n.*finish the task\.$/s);
    expect(task.context).not.toContain("Pick the van");
  },
);

test.each([
  ["name-role", CLEAN.replace("Freight dispatcher", "Assistant"), "Assistant"],
  [
    "propose-fields",
    CLEAN.replace(/Pass to.*\[number\]\n/s, "").replace("{{Distance}}", "the route"),
    "Freight dispatcher",
  ],
  ["propose-closure", CLEAN.replace(/Price the trip.*/s, "Think it over.\n"), "Fleet cost accountant"],
])("asks a model to %s", async (kind, text, role) => {
  const editor = await startEditor({}, WITH_ASSIST);
  editor.open(FILE, text);
  const tasks = (await editor.actions(FILE, text)).flatMap(({ command }) => command?.arguments ?? []);
  expect(tasks).toContainEqual(expect.objectContaining({ kind, role, range: editor.rangeOf(FILE, role) }));
});

test("makes an input of the value under the cursor", async () => {
  const editor = await startEditor();
  editor.open(FILE, CLEAN.replace("Pick", "Cargo weight: 900 kg\nPick"));
  const [action] = await editor.actions(FILE, "9‸00", ["refactor"]);
  editor.apply(action.edit);

  expect(editor.text(FILE)).toContain("Cargo weight: {{cargo_weight}}\n");
  const { plan } = await editor.connection.sendRequest("rolechain/plan", { uri: editor.uriOf(FILE) });
  expect(plan.inputs).toContainEqual(expect.objectContaining({ name: "cargo_weight", default: "900 kg" }));
  expect(await editor.rules(FILE)).toEqual([]);
});

test("renames a generic VS Code agent in the handoffs that lead to it", async () => {
  const [helper, caller] = [".github/agents/helper.md", ".github/agents/team/clerk.agent.md"];
  const handingTo = (name: string) => `---\nhandoffs:\n  - { label: Go, agent: ${name}, prompt: Go }\n---\nFile it.\n`;
  const editor = await startEditor({
    [helper]: "---\nname: Helper\n---\nCheck the invoices against the ledger.\n",
    [caller]: handingTo("Helper"),
  });
  editor.open(helper);
  editor.open(caller);
  editor.apply((await editor.actions(helper, "Helper")).find(({ title }) => title.includes("Accountant")).edit);

  expect(editor.text(caller)).toBe(handingTo("Accountant"));
  await eventually(async () => expect([await editor.rules(helper), await editor.rules(caller)]).toEqual([[], []]));
});
