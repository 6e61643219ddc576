import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startModelServer } from "../support/model-server.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: {
    "draft.roles.md": readFileSync("examples/first-draft.roles.md", "utf8"),
    "draft.tests.yaml": "cases:\n  - name: anything\n",
  },
  restricted: true,
  settings: { "security.workspace.trust.startupPrompt": "never", "security.workspace.trust.untrustedFiles": "open" },
  machineSettings: { "rolechain.provider": "openai", "rolechain.openai.baseUrl": `${models.url}/v1` },
}));

test("in Restricted Mode a prompt is checked and not run", async () => {
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await editor.pressLens("Run chain", editor.button("Manage trust"));
  expect(await editor.panel.getByRole("alert").innerText()).toContain("Restricted Mode");
  expect(models.requests).toEqual([]);
  await editor.screenshot("restricted");
});

test("nor are its tests", async () => {
  await editor.command("Testing: Focus on Test Explorer View");
  await editor.page.locator(".test-explorer .monaco-list-row", { hasText: "draft.tests.yaml" }).waitFor();
  await editor.command("Test: Run All Tests");
  expect(await editor.confirm("Cancel")).toContain("Do you trust");
  expect(models.requests).toEqual([]);
});
