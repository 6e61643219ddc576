import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { runCli } from "../support/cli.ts";

const folder = new URL("../../examples/", import.meta.url);
const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".roles.md"))
  .map((name) => name.replaceAll("\\", "/"));
const isDraft = (name) => name.endsWith("first-draft.roles.md");
const fileOf = (name) => ({ path: `/examples/${name}`, text: readFileSync(new URL(name, folder), "utf8") });

test("every example is there in both languages", () => {
  const english = names.filter((name) => !name.startsWith("ru/"));
  expect(english).not.toEqual([]);
  expect(names.toSorted()).toEqual([...english, ...english.map((name) => `ru/${name}`)].sort());
});

test.each(names.filter((name) => !isDraft(name)))("%s lints clean, and runs with no typing", (name) => {
  expect(lint(fileOf(name)).map(({ message }) => message)).toEqual([]);
  const { inputs } = plan(fileOf(name)).plan;
  expect(inputs).not.toEqual([]);
  expect(inputs.filter((input) => input.default === undefined)).toEqual([]);
});

test.each(names.filter(isDraft))("%s shows each of the five faults once", (name) => {
  const rules = lint(fileOf(name)).map(({ rule }) => rule);
  expect(rules.sort()).toEqual(["abstract-parameter", "generic-role", "hedging", "missing-closure", "missing-handoff"]);
});

test("the examples' tests lint clean, and replay with no key", async () => {
  const cwd = fileURLToPath(folder);
  expect(await runCli(["lint", "refund.tests.yaml", "ru/refund.tests.yaml"], { cwd })).toMatchObject({ code: 0 });
  const { code, stdout } = await runCli(["test", "--replay"], { cwd });
  expect(stdout).toMatch(/Replayed the replies of: scripted\n\nPassed: 8\. Failed: 0\./);
  expect(code).toBe(0);
});
