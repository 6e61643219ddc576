// An editor like Cursor: it starts no ES module, and gives extensions no secondary side bar and no MCP API.
import { afterAll, expect, test } from "vitest";
import { condaEnvironment } from "../programs/conda.mjs";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { REFUND, scriptRefund } from "./support/refund.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  program: condaEnvironment("old-code-server"),
  files: { "refund.roles.md": REFUND },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));
const keyOffer = () => editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "Enter an API key" });

test("in VS Code 1.99 the panel has a place of its own in the activity bar", async () => {
  await editor.pressLens("Run chain", editor.card("Refund accountant"));
  expect(await editor.page.locator(".part.sidebar .title-label").innerText()).toBe("ROLECHAIN");
});

test("a chain runs there on a model service", async () => {
  scriptRefund(models);
  await editor.button("Run chain").click();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", TEST_KEY);
  await editor.button("Approve").click();
  await editor.waitForStatus("Done");
  expect(await editor.card("Answer").innerText()).toContain("$78");
  await editor.screenshot("old-editor");
});

test("the keys can be forgotten, though this editor cannot list them", async () => {
  await editor.command("Rolechain: Forget API keys");
  await editor.notification("forgotten").waitFor();
  await editor.showTab("Chain");
  await editor.button("Run chain").click();
  await expect.poll(() => keyOffer().isVisible()).toBe(true);
});
