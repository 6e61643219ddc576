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

test("a finding in an English prompt is explained in Russian", async () => {
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await editor.page.keyboard.press("F8");
  expect(await editor.page.locator(".marker-widget .message").innerText()).toMatch(/[а-я]{4}/);
  await editor.codeLens(inRussian("Run chain")).waitFor();
});

test("a chain runs from its Russian command, in a panel with no English left", async () => {
  scriptRussianRefund(models);
  await editor.open("возврат.roles.md");
  await editor.command(`Rolechain: ${JSON.parse(readFileSync("package.nls.ru.json", "utf8"))["command.run"]}`);
  await editor.button(inRussian("Run chain")).waitFor();
  await reviewLooks(editor, "russian-plan");
  await editor.button(inRussian("Run chain")).click();
  await editor.pick(inRussian("Enter an API key"));
  await editor.answer(models.url, TEST_KEY);
  await editor.button(inRussian("Approve")).waitFor();
  await reviewLooks(editor, "russian-waiting");
  await editor.button(inRussian("Approve")).click();
  await editor.waitForStatus(inRussian("Done"));

  expect(await editor.panel.locator("html").getAttribute("lang")).toBe("ru");
  expect(await editor.panel.locator("body").innerText()).not.toMatch(/[a-z]/i);
});
