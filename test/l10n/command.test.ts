import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";

const input = JSON.stringify({ inputs: { бюджет: "80 000 ₽" }, keep: ["бюджет"], output: { Бюджет: "8 000 ₽" } });

test.each([
  ["ru_RU.UTF-8", "Значение «бюджет» изменилось: было «80 000 ₽», стало «8 000 ₽»."],
  ["de_DE.UTF-8", 'бюджет changed from "80 000 ₽" to "8 000 ₽".'],
])("under %s the message follows the locale, and the JSON keys do not", async (LANG, message) => {
  const { stdout } = await runCli(["check", "--format", "json", "-"], { input, env: { LANG } });
  expect(JSON.parse(stdout).findings).toMatchObject([{ kind: "changed", input: "бюджет", message }]);
});
