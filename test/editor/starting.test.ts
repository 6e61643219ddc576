// A new user's first sitting, with no key and no settings: each test goes on from where the one before it ended.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { asChatReply, QUESTIONS, TASK, VAGUE_OUTLINE } from "../support/outlines.ts";
import { CLEAN } from "../support/prompts.ts";
import { useWorkbench } from "./support/workbench.ts";

const DRAFT = readFileSync("examples/first-draft.roles.md", "utf8");
const GATED_OUTLINE = { ...VAGUE_OUTLINE, roles: VAGUE_OUTLINE.roles.map((role) => ({ ...role, approve: true })) };
const CHAIN = "parcel-refund.roles.md";

const models = await startModelServer();
afterAll(() => models.close());
const editor = useWorkbench(() => ({
  files: {},
  companion: resolve("test/editor/fixtures/agent-extension"),
  // The editor's MCP support is one of its AI features.
  settings: { "chat.disableAIFeatures": false },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url },
}));

const listRow = (text: string) => editor.page.locator(".quick-input-list .monaco-list-row", { hasText: text });
const relayBox = () => editor.page.getByPlaceholder("Paste the reply here");
const faults = () => editor.page.locator(".squiggly-warning");

/** Carries the message, which must hold `expected`, to a chat that gives `reply`. */
async function relay(expected: string, reply: unknown) {
  await expect.poll(() => editor.clipboard()).toContain(expected);
  await editor.copy(asChatReply(reply));
  await relayBox().click();
  await editor.page.keyboard.press("Control+v");
  await expect.poll(() => relayBox().inputValue()).toContain("Certainly");
  await editor.page.keyboard.press("Enter");
}

async function goToText(file: string, text: string) {
  const lines = editor.read(file).split("\n");
  const line = lines.findIndex((other) => other.includes(text));
  await editor.goTo(line + 1, (lines[line] as string).indexOf(text) + 2);
}

async function saved(file: string, expected: string) {
  const save = () => editor.page.keyboard.press("Control+s").then(() => editor.read(file));
  await expect.poll(save).toContain(expected);
}

async function previewed(text: string) {
  await listRow(text).waitFor();
  await editor.page.locator(".monaco-diff-editor .modified .view-line", { hasText: text }).first().waitFor();
}

test("the walkthrough opens an example, leads through its faults, and runs it with no key", async () => {
  await editor.command("Welcome: Open Walkthrough");
  await editor.quickInput.fill("Rolechain");
  await editor.pick("Get started with Rolechain");
  const press = (name: string) => editor.page.locator(".getting-started-step").getByText(name, { exact: true }).click();
  await press("Open the example");
  await faults().first().waitFor({ state: "attached" });
  await editor.screenshot("walkthrough-open");

  await press("Fix its faults");
  const fixes = editor.page.locator(".action-widget .monaco-list-row.focused");
  for (let left = 5; left > 0; left--) {
    await expect.poll(() => editor.page.locator("#status\\.problems").innerText()).toMatch(new RegExp(`0\\s+${left}`));
    await editor.retry(async () => {
      await press("Fix the next fault");
      await fixes.waitFor({ timeout: 10_000 });
    });
    const title = await fixes.innerText();
    await editor.page.keyboard.press("Enter");
    if (/type/i.test(title)) {
      await editor.page.getByText(/\(\d+ selected\)/).waitFor();
      await editor.page.keyboard.type("15%");
    }
  }
  await editor.page.locator("[data-step-id$='#fix'] .codicon.complete").waitFor();

  await press("Run it with no key");
  await press("Run the example");
  await editor.pick("No key needed");
  await editor.button("Copy message").click();
  await expect.poll(() => editor.clipboard()).toContain("The rye loaf was stale");
  await editor.screenshot("walkthrough-run");
  await editor.command("View: Revert and Close Editor");
  await editor.command("View: Close All Editors");
});

test("New chain interviews through any chat, and opens the draft with the fault that is left", async () => {
  await editor.button("New chain").click();
  await listRow("Refund decision").waitFor();
  await editor.screenshot("new-chain");
  await editor.quickInput.fill(TASK);
  await editor.pick("Describe a task");
  await editor.page.locator(".quick-input-widget", { hasText: "what it should produce" }).waitFor();
  await editor.page.keyboard.press("Enter");

  await relayBox().press("Enter");
  await editor.page.locator(".quick-input-widget", { hasText: "still holds the message" }).waitFor();
  await editor.screenshot("new-chain-relay");
  await relay(TASK, QUESTIONS);
  await editor.page.locator(".quick-input-widget", { hasText: "largest refund" }).waitFor();
  await editor.screenshot("new-chain-question");
  await editor.answer("largest refund", "Two hundred dollars");
  await editor.answer("Who signs", "");
  await relay("Two hundred dollars", GATED_OUTLINE);
  await editor.page.locator(".quick-input-title", { hasText: "Mending" }).waitFor();
  await editor.page.keyboard.press("Escape");

  await faults().first().waitFor({ state: "attached" });
  expect(await editor.card("Claims analyst").innerText()).toContain("Refund");
  await editor.screenshot("new-chain-drafted");
});

test("a quick-fix, a paste run, an edited handoff and an approval lead to the answer", async () => {
  await goToText(CHAIN, "reasonable discount");
  await editor.quickFix("as the input");
  await saved(CHAIN, "{{discount}}");
  await expect.poll(() => faults().count()).toBe(0);

  await editor.panel.getByLabel("complaint", { exact: true }).fill("Two plates, worth $60, arrived broken.");
  await editor.panel.getByLabel("discount", { exact: true }).fill("10%");
  await editor.button("Run chain").click();
  const chatReplies = async (expected: RegExp, reply: string) => {
    await editor.button("Copy message").click();
    await expect.poll(() => editor.clipboard()).toMatch(expected);
    await editor.copy(reply);
    await editor.button("Paste reply").click();
  };
  await chatReplies(/Two plates/, "Damage: Two broken plates\nRefund: $60");

  const analyst = editor.card("Claims analyst");
  await analyst.getByRole("button", { name: "Edit" }).click();
  await analyst.getByLabel("Refund", { exact: true }).fill("$75");
  await editor.page.keyboard.press("Control+Enter");
  await chatReplies(/\$75/, "We are refunding $75 for the two plates. Your ticket is closed.");

  await editor.card("Head of support").getByText("needs your approval").waitFor();
  await editor.button("Approve").click();
  await editor.waitForStatus("Done");
  expect(await editor.card("Answer").innerText()).toContain("refunding $75");
  await editor.screenshot("new-chain-answer");
});

test("an example never takes the place of a file", async () => {
  editor.write("first-draft.roles.md", "Mine.");
  await editor.command("Rolechain: New chain");
  await editor.pick("First draft");
  await editor.card("Bakery manager").waitFor();
  expect([editor.read("first-draft.roles.md"), editor.read("first-draft-2.roles.md")]).toEqual(["Mine.", DRAFT]);
});

test("a name from a chat is previewed, and Escape leaves the file as it is", async () => {
  await goToText("first-draft-2.roles.md", "Assistant");
  await editor.quickFix("name this role");
  await relay("find each complaint", { names: ["Review analyst", "Complaints clerk"] });
  await previewed("Review analyst");
  await editor.page.keyboard.press("ArrowDown");
  await previewed("Complaints clerk");
  await editor.screenshot("assist-name");
  await editor.page.keyboard.press("Escape");

  await expect.poll(() => editor.page.locator(".monaco-diff-editor").count()).toBe(0);
  expect(await editor.page.locator(".tab.dirty").count()).toBe(0);
  expect(await editor.card("Assistant").count()).toBe(1);
});

test("a model service names a role, proposes its fields and rewords a hedge, each only when asked", async () => {
  const file = "first-draft-2.roles.md";
  await editor.command("Rolechain: Choose a model");
  await editor.pick("Anthropic API key");
  await editor.answer("API key for", TEST_KEY);
  await editor.pick("claude-opus-5-6");
  await editor.page.locator(".statusbar").getByText("claude-opus-5-6").waitFor();
  await goToText(file, "Assistant");
  expect(models.requests).toEqual([]);

  models.script({ status: 400, message: "Out of credit" }, { json: { names: ["Review analyst"] } });
  await editor.quickFix("name this role");
  expect(await editor.confirm("Try again")).toContain("Out of credit");
  await previewed("Review analyst");
  await editor.page.keyboard.press("Enter");
  await saved(file, "## Role 1: Review analyst");

  const fields = [
    { name: "Complaints", hint: "list" },
    { name: "Mood", hint: "calm / angry" },
  ];
  models.script({ json: { fields } });
  await goToText(file, "Review analyst");
  await editor.quickFix("propose the fields");
  await previewed("calm / angry");
  await editor.screenshot("assist-fields");
  await editor.pick("Mood");
  await editor.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await saved(file, "Complaints: [list]");
  expect(editor.read(file)).not.toContain("Mood");

  models.script({ json: { sentences: ["Name the complaint that matters most."] } });
  await goToText(file, "Maybe");
  await editor.quickFix("reword this sentence");
  await previewed("Name the complaint");
  await editor.page.keyboard.press("Enter");
  await saved(file, "\nName the complaint that matters most.\nOffer");
  expect(models.requests).toHaveLength(4);
});

test("the editor starts the MCP server, and an agent runs a chain through a gate on the stored key", async () => {
  editor.write("delivery.roles.md", `---\nroles:\n  Freight dispatcher: { approve: true }\n---\n${CLEAN}`);
  models.scriptRole("Fleet cost accountant", "The van comes today.");
  // First, since it waits for the tool, and a starting server takes the focus from the palette.
  await editor.command("Call the delivery tool");
  await editor.command("MCP: List Servers");
  await editor.pick("Rolechain");
  await editor.pick("Start Server");

  await editor.confirm("Yes");
  await editor.notification("needs your approval").getByRole("button", { name: "Respond" }).click();
  await editor.pick("approve");
  await editor.answer("To edit", "");
  await editor.page.locator(".monaco-dialog-box", { hasText: '"answer":"The van comes today."' }).waitFor();
  expect(models.requests.at(-1)).toMatchObject({
    body: { model: "claude-opus-5-6" },
    text: expect.stringContaining("Mill Lane"),
  });
});
