import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { startEditor } from "../support/lsp.ts";
import { HEDGED } from "../support/prompts.ts";

const RUSSIAN = { LANG: "ru_RU.UTF-8" };
const isRussian = (text: string) => /[а-я]{4}/.test(text);

test.each([
  [RUSSIAN, true],
  [{ LC_MESSAGES: "ru_UA" }, true],
  [{ ...RUSSIAN, LC_ALL: "C" }, false],
  [{ LANG: "de_DE.UTF-8" }, false],
])("with %j, a finding and the summary are in Russian: %s", async (env, expected) => {
  const lines = (await runCli(["lint", "-"], { env, input: HEDGED })).stdout.split("\n");
  expect(lines[0]).toMatch(/^stdin:4:1: warning: .*Maybe.* \[hedging\]$/);
  expect([lines[0], lines[4]].map(isRussian)).toEqual([expected, expected]);
});

test("explains a rule in Russian", async () => {
  const { stdout } = await runCli(["explain", "unknown-task"], { env: RUSSIAN });
  expect(isRussian(stdout.split("\n")[2])).toBe(true);
});

test.each([
  [["lint", "--fx"], "There is no flag --fx. Did you mean --fix?"],
  [["lnit"], 'There is no command "lnit". Did you mean lint?'],
  [["plan"], "The argument <file> is missing."],
  [["lint", "--format"], "--format needs a value."],
  [["plan", "a", "b"], "There are too many arguments. Put a value that has spaces in quotes."],
  [["plan", "a", "--format", "xml"], '--format cannot be "xml". Use one of: text, json.'],
  [["resume", "a", "--approve", "--from", "b"], "--approve cannot be used with --from."],
])("words the wrong usage %j in both languages", async (args, english) => {
  const [own, translated] = await Promise.all([runCli(args), runCli(args, { env: RUSSIAN })]);
  expect([own.code, own.stderr.split("\n")[0]]).toEqual([2, english]);
  expect(isRussian(translated.stderr.split("\n")[0])).toBe(true);
});

test.each([
  ["ru", {}, true],
  ["en", RUSSIAN, false],
  [undefined, RUSSIAN, true],
])("the server for an editor in %s, on a system with %j, speaks Russian: %s", async (locale, env, expected) => {
  const editor = await startEditor({}, { locale }, env);
  editor.open("a.roles.md", HEDGED);
  expect(isRussian((await editor.diagnostics("a.roles.md"))[0].message)).toBe(expected);
});
