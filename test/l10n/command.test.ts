import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";

const input = JSON.stringify({ inputs: { бюджет: "80 000 ₽" }, keep: ["бюджет"], output: { Бюджет: "8 000 ₽" } });

test.each([
  ["ru_RU.UTF-8", "Роль заменила «80 000 ₽» на «8 000 ₽» (бюджет)."],
  ["de_DE.UTF-8", 'The role changed "80 000 ₽" to "8 000 ₽" (бюджет).'],
])("under %s the message follows the locale, and the JSON keys do not", async (LANG, message) => {
  const { stdout } = await runCli(["check", "--format", "json", "-"], { input, env: { LANG } });
  expect(JSON.parse(stdout).findings).toMatchObject([{ kind: "changed", input: "бюджет", message }]);
});
