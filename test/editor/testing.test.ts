// From a run in the panel to a test in the Testing view: each test goes on from where the one before it ended.
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { REFUND, scriptRefund } from "./support/refund.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: { "refund.roles.md": REFUND },
  settings: { "testing.automaticallyOpenTestResults": "neverOpen" },
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));
const TESTS = "refund.tests.yaml";
const row = (state: string) => editor.page.locator(`.test-explorer [aria-label^="two plates (${state})"]`).first();

test("a finished run is saved as a case, with its replies", async () => {
  scriptRefund(models);
  await editor.pressLens("Run chain", editor.card("Refund accountant"));
  await editor.button("Run chain").click();
  await editor.pick("Enter an API key");
  await editor.answer("API key for", TEST_KEY);
  await editor.button("Approve").click();
  await editor.button("Save as test").click();
  await editor.answer("Name the test", "two plates");
  await editor.notification("saved with its replies").waitFor();
  expect(editor.read(TESTS)).toMatch(/name: two plates.*order_total: 180.*At fault: carrier.*Refund: 78/s);
  await editor.screenshot("save-as-test");
});

test("the Testing view replays it with no request", async () => {
  const asked = models.requests.length;
  await editor.command("Testing: Focus on Test Explorer View");
  await editor.page.locator(".test-explorer .monaco-list-row", { hasText: TESTS }).click();
  await editor.page.keyboard.press("ArrowRight");
  await editor.command("Test: Run All Tests");
  await row("Passed").waitFor();
  expect(models.requests).toHaveLength(asked);
});

test("a miss shows its role, and expected against actual", async () => {
  editor.write(TESTS, editor.read(TESTS).replace("Refund: 78", "Refund: 60"));
  await editor.page.locator(".view-line", { hasText: /Refund:\s60/ }).waitFor();
  await editor.command("Test: Run All Tests");
  await row("Failed").waitFor();
  await editor.page.getByText('The first role that went wrong is "Refund accountant"').first().waitFor();
  await editor.page.getByText("$78 != 60").first().click();
  const diff = editor.page.locator(".monaco-diff-editor:visible");
  await expect.poll(() => diff.first().innerText()).toMatch(/60.*\$78/s);
  await editor.screenshot("test-failed");
  await editor.page.keyboard.press("Escape");
});

test("an edited prompt fails the replay, and the live profile records it anew on the panel's service", async () => {
  editor.write(TESTS, editor.read(TESTS).replace("Refund: 60", "Refund: 78"));
  editor.write("refund.roles.md", REFUND.replace("Price the damage", "Price all the damage"));
  await editor.retry(async () => {
    await editor.command("Test: Run All Tests");
    await row("Errored").waitFor({ timeout: 15_000 });
  });
  await editor.screenshot("test-stale");

  const [asked, recording] = [models.requests.length, editor.read("refund.recording.yaml")];
  scriptRefund(models);
  await row("Errored").click({ button: "right" });
  await editor.page.getByRole("menuitem", { name: /Execute Using Profile/ }).click({ delay: 300 });
  await editor.pick("Run live and record: Claude");
  await row("Passed").waitFor();
  expect(models.requests).toHaveLength(asked + 3);
  await expect.poll(() => editor.read("refund.recording.yaml")).not.toBe(recording);
  expect(editor.read("refund.recording.yaml")).not.toContain(TEST_KEY);
});

test("a misspelt field is marked, and the chain's fields are offered", async () => {
  editor.write("refund.tests.yaml", "cases:\n  - name: two plates\n    expect:\n      Refnud: 60\n      \n");
  await editor.open(TESTS);
  await editor.page.locator(".squiggly-error").first().waitFor({ state: "attached" });
  await editor.goTo(5, 7);
  await editor.page.keyboard.press("Control+Space");
  await editor.page.locator(".suggest-widget .monaco-list-row", { hasText: "At fault" }).first().waitFor();
  await expect.poll(() => editor.page.locator(".test-explorer").innerText()).toContain("refund.tests.yaml:4");
  await editor.screenshot("test-completion");
});
