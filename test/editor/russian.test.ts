// The extension, its server and its panel are three programs, and each has to follow the editor's language.
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startModelServer, TEST_KEY } from "../support/model-server.ts";
import { reviewLooks } from "./support/looks.ts";
import { RUSSIAN_REFUND, scriptRussianRefund } from "./support/refund.ts";
import { inRussian } from "./support/russian.ts";
import { useWorkbench } from "./support/workbench.ts";

const models = await startModelServer();
afterAll(() => models.close());

const editor = useWorkbench(() => ({
  files: {
    "draft.roles.md": readFileSync("examples/first-draft.roles.md", "utf8"),
    "возврат.roles.md": RUSSIAN_REFUND,
  },
  language: "ru",
  machineSettings: { "rolechain.anthropic.baseUrl": models.url, "rolechain.provider": "anthropic" },
}));

/** The first Latin word in the panel, other than the name of a model. */
async function english() {
  return /[a-z]+/i.exec((await editor.panel.locator("body").innerText()).replace(/claude[\w-]+/g, ""));
}

test("a finding in an English prompt is explained in Russian", async () => {
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await editor.page.keyboard.press("F8");
  expect(await editor.page.locator(".marker-widget .message").innerText()).toMatch(/[а-я]{4}/);
  await editor.codeLens(inRussian("Run chain")).waitFor();
});

test("a chain runs from its Russian command, in a panel with no English left", async () => {
  scriptRussianRefund(models, 7500);
  await editor.open("возврат.roles.md");
  await editor.command(`Rolechain: ${JSON.parse(readFileSync("package.nls.ru.json", "utf8"))["command.run"]}`);
  await editor.button(inRussian("Run chain")).waitFor();
  await reviewLooks(editor, "russian-plan");
  await editor.button(inRussian("Run chain")).click();
  await editor.pick(inRussian("Enter an API key"));
  await editor.answer(models.url, TEST_KEY);
  await editor.button(inRussian("Show both places")).click();
  await reviewLooks(editor, "russian-fault");
  expect(await english()).toBeNull();
  await editor.button(inRussian("Put back {0}").replace("{0}", "9000 ₽")).click();
  await editor.button(inRussian("Approve")).waitFor();
  await reviewLooks(editor, "russian-waiting");
  await editor.button(inRussian("Approve")).click();
  await editor.waitForStatus(inRussian("Done"));

  expect(await editor.panel.locator("html").getAttribute("lang")).toBe("ru");
  expect(await english()).toBeNull();
  await reviewLooks(editor, "russian-done");
});

test("a failure names its button in Russian, and a chat takes the run over", async () => {
  models.script({ status: 404, message: "—" });
  await editor.showTab(inRussian("Chain"));
  await editor.button(inRussian("Run chain")).click();
  await editor.waitForStatus(inRussian("Failed"));
  await reviewLooks(editor, "russian-failed");
  const stem = inRussian("Resume").slice(0, -2).toLowerCase();
  expect(await editor.panel.locator(".gate > p").first().innerText()).toContain(stem);

  await editor.panel.getByTitle(inRussian("Choose a model")).click();
  await editor.page.locator(".quick-input-list", { hasText: inRussian("in use") }).waitFor();
  await editor.screenshot("window-russian-picker");
  await editor.page.keyboard.press("Enter");
  await editor.panel.getByText(inRussian("Any chat, by copy and paste")).waitFor();
  await editor.button(inRussian("Resume")).click();
  await editor.button(inRussian("Copy message")).waitFor();
  await reviewLooks(editor, "russian-paste");
  expect(await english()).toBeNull();
});

test("the history is in Russian, and its tab is whole in the narrowest panel", async () => {
  await editor.showTab(inRussian("History"));
  await reviewLooks(editor, "russian-history");
  expect(await english()).toBeNull();
  await editor.resizePanel(175);
  const edges = () =>
    editor.panel
      .getByRole("tab")
      .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().right <= innerWidth));
  await expect.poll(edges).not.toContain(false);
  await editor.screenshot("window-russian-narrow");
});
